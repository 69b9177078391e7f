import { readProjectScripts } from "../evidence/commands/project-scripts.ts";
import type { RunClaim } from "../evidence/commands/run-kind.ts";
import { claimsInTick, findRunClaims } from "../review/message/claims.ts";
import { type CheckedClaim, checkRunClaims } from "../review/run-claims/check-claims.ts";
import type { TreeEvidence } from "./gather.ts";
import { ticksToCheck } from "./plans/plan-evidence.ts";
import type { Workspace } from "./workspace.ts";

/** Gathers what the closing message's run claims, and those in new ticks, are checked against. */
export async function verifyRunClaims(
  workspace: Workspace,
  evidence: TreeEvidence,
  said: RunClaim[],
): Promise<CheckedClaim[]> {
  const { tree, plan, record } = evidence;
  const ticked = plan?.tickAge === "this-turn" ? ticksToCheck(plan).flatMap(({ text }) => claimsInTick(text)) : [];
  const claims = [...said, ...ticked];
  if (claims.length === 0) return [];

  const turnPaths = tree.own.map(({ path }) => path);
  const own = new Set(turnPaths);
  const earlier = (await tree.wide()).filter((change) => !own.has(change.path) && !tree.isAnothers(change));
  const isAboutGit = claims.some(({ kind }) => kind === "commit" || kind === "push");
  // A run from an unread part of the session would be stale anyway once this turn has changed code.
  const changedCode = turnPaths.some((path) => !/\.(md|mdx|txt|rst|adoc)$/i.test(path));
  return checkRunClaims(claims, {
    root: workspace.root,
    // The run that would settle a claim, either way, may be the one that is missing.
    commands: record.isReliable ? [...record.earlierCommands, ...record.commands] : [],
    recordComplete: record.coversTurn && (record.coversSession || changedCode),
    changes: [...tree.own, ...earlier],
    scripts: readProjectScripts(workspace.root),
    delivery: isAboutGit ? await tree.checkout.delivery().catch(() => null) : null,
    turnStartedAt: record.since,
    turnPaths,
    paths: tree.checkout.paths(),
  });
}

/** The run claims of an earlier message. The two are read as one, so that the later may take a claim back. */
export const claimsLeftStanding = (earlier: string, later: string): RunClaim[] =>
  earlier === "" ? [] : findRunClaims(`${earlier}\n\n${later}`).filter(({ quote }) => !later.includes(quote));
