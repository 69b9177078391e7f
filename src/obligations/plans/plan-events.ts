import * as z from "zod/mini";
import { flatten } from "../../base/text/quotes.ts";

const [time, id, text] = [z.number(), z.string(), z.string()];

export const planEventSchema = z.union([
  z.object({ kind: z.literal("plan-approved"), time, text }),
  /** A task was made or reworded. A new one is open. */
  z.object({ kind: z.literal("task-named"), time, id, text }),
  /** The agent looked a task up. Another agent may have made it or finished it. */
  z.object({ kind: z.literal("task-seen"), time, id, text, isDone: z.boolean() }),
  z.object({ kind: z.literal("task-moved"), time, id, state: z.enum(["open", "done", "deleted"]) }),
  /** The whole list was written anew. */
  z.object({ kind: z.literal("tasks-written"), time, tasks: z.array(z.object({ text, isDone: z.boolean() })) }),
]);

/** What a session did with the plans that its client keeps for it: an approved plan, and a list of tasks. */
export type PlanEvent = z.infer<typeof planEventSchema>;

const PLAN_CHARS = 100_000;
const TASK_CHARS = 1000;
const MOST_TASKS = 1000;

/** Masks an event's texts, and holds them to the size limits. A text is cut after it is masked. */
export function maskPlanEvent(event: PlanEvent, redact: (text: string) => string): PlanEvent {
  const masked = (text: string, chars: number) =>
    redact(text.slice(0, 2 * chars))
      .slice(0, chars)
      .toWellFormed();
  const maskTask = <T extends { text: string }>(task: T) => ({ ...task, text: flatten(masked(task.text, TASK_CHARS)) });
  if (event.kind === "plan-approved") return { ...event, text: masked(event.text, PLAN_CHARS) };
  if (event.kind === "tasks-written") return { ...event, tasks: event.tasks.slice(0, MOST_TASKS).map(maskTask) };
  return event.kind === "task-moved" ? event : maskTask(event);
}
