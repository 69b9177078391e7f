import { checklistLine, fieldValue, stateOfStatus } from "../checklist.ts";
import type { PlanSource } from "../plan-source.ts";

/** The criteria are boxes already. A move to Done claims the whole task, so the task is an item too. */
function asChecklist(text: string): string {
  const [id, status] = [fieldValue(text, "id"), fieldValue(text, "status")];
  if (status === null) return text;
  // A long title is folded onto the lines below its name.
  const title = fieldValue(text.replace(/^title: *[>|]-?\s+/m, "title: "), "title");
  return `${text}\n\n# The task\n${checklistLine(stateOfStatus(status), [id, title].join(" "))}`;
}

export const backlogMd: PlanSource = {
  name: "Backlog.md",
  markers: ["backlog/config.yml", ".backlog/config.yml", "backlog.config.yml"],
  plans: ["{backlog,.backlog}/{tasks,completed}/* - *.md"],
  alsoOwns: ["{backlog,.backlog}/{archive,drafts}/**/*.md"],
  usedBy: /(?:^|[\s;&|(])backlog\s+tasks?\s|^mcp__.*backlog.*__task_/,
  role: "backlog",
  countsUnused: "when-present",
  asChecklist,
  advice: {
    create: "Create a task for the work with `backlog task create`, and give it acceptance criteria.",
    reopen: "uncheck the criterion, set the task back to In Progress",
  },
};
