/** A way of keeping a plan in a project's files, such as Spec Kit or Taskmaster. Paths have forward slashes. */
export interface PlanSource {
  /** As the owner would call it. */
  name: string;
  /** Files or folders, any one of which shows that a project uses it. */
  markers: readonly string[];
  /** Where its plans lie, as globs with no `**`, so that finding them never walks the tree. */
  plans: readonly string[];
  /** Globs for its other bookkeeping, such as state files and archives. */
  alsoOwns?: readonly string[];
  /** Matches a shell command or a tool's name that shows the agent working from it. */
  usedBy?: RegExp;
  role: PlanRole;
  /** What satisfies the gate when the session has not touched one of its plans. */
  countsUnused: "when-present" | "with-open-items" | "never";
  /** Rewrites a plan as a plain Markdown checklist. Throws where the text is not in the shape that it should have. */
  asChecklist?(text: string): string;
  /** How the agent is told to make a plan, and to take back a tick. `afterReopening` is a sentence on what to expect. */
  advice: { create: string; reopen: string; afterReopening?: string };
}

/**
 * How far the agent is held to a plan.
 * - `commitment`: the list is one piece of work. Its ticks are judged, and its open items must be done or accounted for.
 * - `backlog`: its ticks are judged, but nobody expects one session to finish it.
 * - `outline`: its boxes do not say what is done, so it only satisfies the gate.
 */
export type PlanRole = "commitment" | "backlog" | "outline";

export const UNTICK = "untick the item";
