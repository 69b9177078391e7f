import * as z from "zod/mini";
import type { PlanEvent } from "../../obligations/plans/plan-events.ts";

/** A tool call that the client carried out, with what it was given and the details of its result. */
export interface AnsweredCall {
  name: string;
  input: unknown;
  details: unknown;
  time: number;
}

const id = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
const task = z.object({ id, subject: z.string(), status: z.optional(z.string()) });
const approval = z.object({ plan: z.nullish(z.string()) });
const update = z.object({ taskId: id, subject: z.optional(z.string()), status: z.optional(z.string()) });
const todoList = z.object({ todos: z.array(z.object({ content: z.string(), status: z.string() })) });

const stateOf = (status: string) => (status === "completed" ? "done" : status === "deleted" ? "deleted" : "open");

/** What a call did to the session's plans. A call in a shape that is not known did nothing. */
export function planEventsOf({ name, input, details, time }: AnsweredCall): PlanEvent[] {
  const named = (id: string, text: string): PlanEvent => ({ kind: "task-named", time, id, text });
  switch (name) {
    case "ExitPlanMode": {
      const text = approval.safeParse(details).data?.plan ?? approval.safeParse(input).data?.plan;
      return text ? [{ kind: "plan-approved", time, text }] : [];
    }
    case "TaskCreate": {
      const made = z.object({ task }).safeParse(details).data?.task;
      return made ? [named(made.id, made.subject)] : [];
    }
    // A list can outlive a cleared context or be shared, and then its tasks are first seen here.
    case "TaskGet":
    case "TaskList": {
      const seen = z.object({ task: z.optional(task), tasks: z.optional(z.array(task)) }).safeParse(details).data;
      return (seen?.tasks ?? (seen?.task ? [seen.task] : [])).map(({ id, subject, status = "" }) => ({
        kind: "task-seen",
        time,
        id,
        text: subject,
        isDone: stateOf(status) === "done",
      }));
    }
    case "TaskUpdate": {
      const asked = update.safeParse(input).data;
      // Another hook can refuse a completion, and the call then ends without an error.
      if (!asked || z.object({ success: z.literal(false) }).safeParse(details).success) return [];
      const { taskId: id, subject, status } = asked;
      return [
        ...(subject ? [named(id, subject)] : []),
        ...(status ? [{ kind: "task-moved", time, id, state: stateOf(status) } as const] : []),
      ];
    }
    case "TodoWrite": {
      const tasks = todoList
        .safeParse(input)
        .data?.todos.map(({ content, status }) => ({ text: content, isDone: stateOf(status) === "done" }));
      return tasks ? [{ kind: "tasks-written", time, tasks }] : [];
    }
    default:
      return [];
  }
}
