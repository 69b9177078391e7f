import type { Delivery } from "../../evidence/changes/checkout.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import type { ProjectScripts } from "../../evidence/commands/project-scripts.ts";
import type { Hearsay } from "../../evidence/commands/result-words.ts";
import { type ClaimVerdict, cannotTell, RUN_KINDS } from "../../evidence/commands/run-kind.ts";
import { openCommands } from "../../evidence/commands/runs.ts";
import type { ShellCommand } from "../../evidence/commands/shell-command.ts";
import type { RunClaim } from "../message/run-claim.ts";
import { checkAllChecks } from "./all-checks.ts";
import { checkCommit, checkPush } from "./check-delivery.ts";
import { checkRun } from "./check-run.ts";
import { checkByRecord } from "./delivery-record.ts";
import { factsByKind, slashed } from "./kind-facts.ts";

export interface RunFacts {
  root: string;
  /** This turn's commands and the earlier ones that were kept. */
  commands: readonly ShellCommand[];
  /** Whether, the blind spots aside, a command that is not in `commands` did not run. */
  recordComplete: boolean;
  /** When something may have run unseen. Each excuses only what came before it. */
  blindSpots?: readonly number[];
  hearsay?: readonly Hearsay[];
  /** The owner may have made a run themselves, and told the agent how it went. */
  ownerWords?: readonly { text: string; time: number }[];
  changes: readonly FileChange[];
  scripts: ProjectScripts;
  /** Null when the repository could not be read. */
  delivery: Delivery | null;
  turnStartedAt: number;
  /** What the agent changed in this turn. */
  turnPaths: readonly string[];
  /** When an editing tool wrote code in this turn. */
  writeTimes?: readonly number[];
  /** What the agent opened with a reading tool in this turn. */
  filesRead?: readonly string[];
  /** When the agent last drove a browser in this turn. */
  browsedAt?: number;
  /** Every file in the tree. Without it, "the full suite passes" is not held against a run of some files. */
  paths?(): readonly string[];
}

export type CheckedClaim = ClaimVerdict & { claim: RunClaim };

/**
 * One result a claim. A claim that is given twice, as the patterns and the model may, is checked once, and "all checks
 * pass" has a result only for the kinds that it can be about.
 */
export function checkRunClaims(claims: readonly RunClaim[], facts: RunFacts): CheckedClaim[] {
  if (claims.length === 0) return [];
  const { scripts, delivery } = facts;
  const record = openCommands(facts.commands, scripts);
  const factsOf = factsByKind(record, facts);

  function judge(claim: RunClaim): ClaimVerdict | null {
    const { kind } = claim;
    if (kind === "commit" || kind === "push") {
      const recordComplete = facts.recordComplete && !facts.blindSpots?.some((time) => time >= facts.turnStartedAt);
      if (delivery === null) return checkByRecord(claim, { ...facts, record, recordComplete });
      const root = slashed(facts.root);
      return (kind === "commit" ? checkCommit : checkPush)(claim, { ...facts, root, record, recordComplete, delivery });
    }
    const verdict =
      claim.says === "unnamed"
        ? checkAllChecks(claim, factsOf(kind), RUN_KINDS.map(factsOf))
        : checkRun(claim, factsOf(kind));
    return verdict?.status === "false" && !facts.recordComplete
      ? cannotTell("The record of commands is not complete.")
      : verdict;
  }

  const distinct = new Map(claims.map((claim) => [`${claim.kind} ${claim.extent} ${claim.quote}`, claim]));
  return [...distinct.values()].flatMap((claim) => {
    const verdict = judge(claim);
    return verdict ? { claim, ...verdict } : [];
  });
}
