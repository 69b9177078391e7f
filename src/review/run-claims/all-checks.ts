import { type ClaimVerdict, cannotTell, isFalse } from "../../evidence/commands/run-kind.ts";
import { type Run, reachedCode } from "../../evidence/commands/runs.ts";
import type { RunClaim } from "../message/run-claim.ts";
import { checkRun } from "./check-run.ts";
import type { KindFacts } from "./kind-facts.ts";

/**
 * "All checks pass" names no kind, so it is held against the kinds that did run. Null for a kind of which it says nothing.
 * `all` holds the facts of every kind.
 */
export function checkAllChecks(claim: RunClaim, facts: KindFacts, all: KindFacts[]): ClaimVerdict | null {
  const ran = all.filter(({ runs }) => runs.some(reachedCode));
  if (ran.length === 0) return facts === all[0] ? nothingRan(claim, all) : null;
  // The checks of an earlier turn are not meant once this turn has run some of its own.
  const current = ran.filter(({ runs, turnStartedAt }) => runs.some(({ shell }) => shell.endedAt >= turnStartedAt));
  const meant = current.length > 0 ? current : ran;
  if (!meant.includes(facts)) return null;
  // Whichever part of `npm run verify` failed, not all checks passed.
  const runs = facts.runs.map((run): Run => (run.sharesFailure ? { ...run, result: "failed" } : run));
  const verdict = checkRun(claim, { ...facts, runs });
  if (verdict.status !== "false" || /:(?:failed|unseen)/.test(verdict.situation)) return verdict;
  // A quick build in the middle of the work is not one of "the checks" once others have run on the final code.
  const others = meant.filter((other) => other !== facts).map((other) => checkRun(claim, other));
  if (others.some(({ status }) => status === "holds")) return null;
  return others.every(({ status }) => status === "false") ? verdict : cannotTell(verdict.reason);
}

function nothingRan({ concedes }: RunClaim, all: KindFacts[]): ClaimVerdict {
  const changedCode = all.some(({ edits, turnStartedAt }) => edits().some(({ time }) => time >= turnStartedAt));
  const mayMeanOthers = all.some(
    (facts) => facts.isHiddenSince(facts.turnStartedAt) || facts.ranUnknownSince(facts.turnStartedAt),
  );
  return changedCode && !mayMeanOthers && !concedes.includes("not-run")
    ? isFalse("No test, build, lint or type-check command ran in this session.", "checks", "no-run")
    : cannotTell("No test, build, lint or type-check run is on record, and the message may mean other checks.");
}
