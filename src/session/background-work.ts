import { digest } from "../base/text/digest.ts";
import type { Session } from "./state.ts";

interface Pending {
  backgroundTasks: { id: string; type: string; status: string }[];
  /** Prompts that the agent has scheduled for itself. */
  wakeUps: { id: string; prompt: string }[];
}

const ENDED = new Set(["completed", "failed", "killed", "stopped"]);
const WORKS_FOR_THE_AGENT = new Set(["subagent", "workflow"]);

/**
 * A subagent or a workflow is waited for until it ends. A shell or a wake-up is waited for only at the first Stop that
 * lists it, so that a dev server or a standing schedule cannot silence overseer.
 */
export function backgroundAfter(
  { backgroundTasks, wakeUps }: Pending,
  before: Session["background"],
): Session["background"] {
  const running = backgroundTasks.filter((task) => !ENDED.has(task.status));
  const listed = [...running, ...wakeUps].map(({ id }) => id);
  const hasNew = listed.some((id) => !before.listed.includes(id));
  return {
    waitingFor: running.some(({ type }) => WORKS_FOR_THE_AGENT.has(type)) ? "subagent" : hasNew ? "shell" : "nothing",
    listed,
    wakeUps: wakeUps.map(({ prompt }) => wakeUpKey(prompt)),
  };
}

/** The client may cut a long prompt short in its list. */
const wakeUpKey = (prompt: string) => digest(prompt.trim().slice(0, 200));

/** A wake-up arrives as its bare text, so only the list at the last Stop tells it from the owner's words. */
export const isWakeUp = (prompt: string, { background }: Session): boolean =>
  background.wakeUps.includes(wakeUpKey(prompt));
