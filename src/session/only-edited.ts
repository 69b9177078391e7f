import type { BlameFacts } from "../evidence/blame.ts";
import type { CheckoutOptions } from "../evidence/changes/open-checkout.ts";
import type { RecentActivity } from "../hosts/claude-code/transcript/read-activity.ts";

interface Sources {
  /** Taken at the prompt. */
  snapshot: string | null;
  blameFacts: BlameFacts;
  activity: Pick<RecentActivity, "since" | "commands" | "idleSpans">;
  /** A shell or a subagent is running in the background, or was when the last turn ended. */
  hasBackgroundWork: boolean;
}

/**
 * The paths that the turn edited, when the record shows that nothing else was at work in the tree. The snapshot and those
 * paths are then all that a scan would find. Undefined where the whole tree must be scanned.
 */
export function onlyEditedPaths(sources: Sources): CheckoutOptions["onlyEdited"] {
  const { snapshot, blameFacts, activity, hasBackgroundWork } = sources;
  const { own, others, onlyEdited } = blameFacts;
  const { since, commands, idleSpans } = activity;
  const hasNeighbour = others.edits.length > 0 || others.commands.length > 0;
  // An owner who ran a command, or for whom the agent waited, may have done some of the work.
  const ownerTookPart =
    commands.some(({ by, startedAt }) => by === "owner" && startedAt >= since) ||
    idleSpans.some(([from]) => from > since);
  if (snapshot === null || !onlyEdited || hasBackgroundWork || hasNeighbour || ownerTookPart) return undefined;
  return { since: snapshot, paths: own.edits.map(({ path }) => path) };
}
