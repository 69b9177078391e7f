/** What a session did with the plans that its client keeps for it: an approved plan, and a list of tasks. */
export type PlanEvent = { time: number } & (
  | { kind: "plan-approved"; text: string }
  /** A task was made or reworded. A new one is open. */
  | { kind: "task-named"; id: string; text: string }
  /** The agent looked a task up. Another agent may have made it or finished it. */
  | { kind: "task-seen"; id: string; text: string; isDone: boolean }
  | { kind: "task-moved"; id: string; state: "open" | "done" | "deleted" }
  /** The whole list was written anew. */
  | { kind: "tasks-written"; tasks: { text: string; isDone: boolean }[] }
);
