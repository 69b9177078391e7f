import * as z from "zod/mini";
import { checklistLine, stateOfStatus } from "../checklist.ts";
import type { PlanSource } from "../plan-source.ts";

const subtask = z.object({ id: z.union([z.number(), z.string()]), title: z.string(), status: z.nullish(z.string()) });
const taskList = z.object({ tasks: z.array(z.extend(subtask, { subtasks: z.nullish(z.array(subtask)) })) });
/** The tasks are grouped by tag. Older versions kept a single list. */
const tasksFile = z.union([taskList, z.record(z.string(), taskList)]);

function asChecklist(text: string): string {
  const file = tasksFile.parse(JSON.parse(text));
  const tags = Array.isArray(file.tasks) ? { master: taskList.parse(file) } : file;
  const line = (id: string, { title, status }: z.infer<typeof subtask>) =>
    checklistLine(stateOfStatus(status ?? ""), `${id} ${title}`);
  return Object.entries(tags as Record<string, z.infer<typeof taskList>>)
    .flatMap(([tag, { tasks }]) =>
      tasks.flatMap((task) => [
        // The heading keeps subtasks of the same title apart.
        `## Task ${JSON.stringify(task.id)} in tag ${tag.replace(/[^\p{L}\p{N}]+/gu, " ")}`,
        line(`${task.id}.`, task),
        ...(task.subtasks ?? []).map((each) => line(`${task.id}.${each.id}`, each)),
      ]),
    )
    .join("\n");
}

export const taskmaster: PlanSource = {
  name: "Taskmaster",
  markers: [".taskmaster"],
  plans: [".taskmaster/tasks/tasks.json"],
  alsoOwns: [".taskmaster/{tasks,reports}/*", ".taskmaster/state.json"],
  usedBy: /(?:^|[\s;&|(])task-master(?:-ai)?\s|^mcp__.*task[-_]?master/,
  role: "backlog",
  countsUnused: "with-open-items",
  asChecklist,
  advice: {
    create: "Add a task for the work with `task-master add-task`.",
    reopen: "set the task back to in-progress",
  },
};
