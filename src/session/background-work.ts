import type { Session } from "./state.ts";

interface Task {
  id: string;
  type: string;
  status: string;
}

const ENDED = new Set(["completed", "failed", "killed", "stopped"]);

/** A subagent is waited for until it ends. Anything else only once, so that a dev server cannot silence overseer. */
export function backgroundAfter(tasks: Task[], before: Session["background"]): Session["background"] {
  const running = tasks.filter((task) => !ENDED.has(task.status));
  const hasNew = running.some((task) => !before.listed.includes(task.id));
  return {
    waitingFor: running.some((task) => task.type === "subagent") ? "subagent" : hasNew ? "shell" : "nothing",
    listed: running.map((task) => task.id),
  };
}
