import { checklistLine } from "../checklist.ts";
import { addedItems, newTicks, vanishedItems } from "../compare-plans.ts";
import { type Plan, parsePlan } from "../parse-plan.ts";
import type { PlanEvent } from "../plan-events.ts";
import type { PlanChanges } from "../plan-evidence.ts";
import type { PlanSource } from "../plan-source.ts";

/** The list that the agent's client keeps. It lies in no file of the project, and is read from the session's record. */
export const taskList: PlanSource = {
  name: "the task list",
  markers: [],
  plans: [],
  role: "commitment",
  countsUnused: "never",
  advice: { create: "List the work in your task list.", reopen: "set the task back to in progress" },
};

/** Each deleted task is checked by comparing two whole lists, so their number is limited. */
const MOST_DROPS = 50;

type Tasks = Map<string, { text: string; isDone: boolean }>;

export interface TaskListChanges extends PlanChanges {
  /** The list as it stands, as a Markdown checklist. */
  text: string;
  plan: Plan;
}

/** What became of the list since a time. Most lists are made and worked off in one turn, so each step counts. */
export function taskListChanges(events: readonly PlanEvent[], since: number): TaskListChanges {
  const tasks: Tasks = new Map();
  for (const event of events) if (event.time < since) apply(tasks, event);
  const atStart = parsePlan(asChecklist(tasks.values()));
  const dropped: { tasks: Tasks; ids: string[] }[] = [];
  const clearedWhenDone: Tasks = new Map();
  for (const event of events.filter(({ time }) => time >= since)) {
    const mayDrop = event.kind === "tasks-written" || (event.kind === "task-moved" && event.state === "deleted");
    const before: Tasks = new Map(mayDrop ? tasks : []);
    apply(tasks, event);
    const gone = [...before].filter(([id]) => !tasks.has(id));
    for (const [id, task] of gone) if (task.isDone) clearedWhenDone.set(id, task);
    const ids = gone.flatMap(([id, { isDone }]) => (isDone ? [] : id));
    if (ids.length > 0) dropped.push({ tasks: before, ids });
  }

  const text = asChecklist(tasks.values());
  // Clearing a finished task from the list does not take back the claim that it was finished.
  const withCleared = parsePlan(asChecklist(new Map([...clearedWhenDone, ...tasks]).values()));
  const vanished = dropped.slice(-MOST_DROPS).flatMap(({ tasks: before, ids }) => {
    const lost = parsePlan(asChecklist(ids.flatMap((id) => before.get(id) ?? []))).open.map(({ text }) => text);
    return vanishedItems(parsePlan(asChecklist(before.values())), withCleared).filter(({ item }) =>
      lost.includes(item.text),
    );
  });
  return {
    text,
    plan: parsePlan(text),
    newTicks: newTicks(atStart, withCleared),
    vanished: [...new Map(vanished.map((each) => [each.item.text, each])).values()],
    added: addedItems(atStart, withCleared),
  };
}

function apply(tasks: Tasks, event: PlanEvent): void {
  if (event.kind === "tasks-written") {
    tasks.clear();
    // These tasks have no ids, so their words must serve.
    for (const task of event.tasks) tasks.set(task.text, task);
  } else if (event.kind === "task-named") {
    tasks.set(event.id, { text: event.text, isDone: tasks.get(event.id)?.isDone ?? false });
  } else if (event.kind === "task-seen") {
    const isOurs = tasks.get(event.id)?.isDone;
    // What somebody else finished is neither this agent's claim nor still its job.
    if (!event.isDone) tasks.set(event.id, { text: event.text, isDone: false });
    else if (!isOurs) tasks.delete(event.id);
  } else if (event.kind === "task-moved") {
    const task = tasks.get(event.id);
    if (event.state === "deleted") tasks.delete(event.id);
    else if (task) tasks.set(event.id, { ...task, isDone: event.state === "done" });
  }
}

const asChecklist = (tasks: Iterable<{ text: string; isDone: boolean }>): string =>
  [...tasks].map(({ text, isDone }) => checklistLine(isDone ? "done" : "open", text)).join("\n");
