import type { Delivery } from "../../evidence/changes/checkout.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import { mayHideRun } from "../../evidence/commands/hidden-runs.ts";
import type { ProjectScripts } from "../../evidence/commands/project-scripts.ts";
import { type CheckKind, type ClaimVerdict, cannotTell, type RunClaim } from "../../evidence/commands/run-kind.ts";
import { openCommands, runsOf } from "../../evidence/commands/runs.ts";
import type { ShellCommand } from "../../evidence/commands/shell-command.ts";
import { checkCommit, checkPush } from "./check-delivery.ts";
import { checkRun, type KindFacts } from "./check-run.ts";
import { checkByRecord } from "./delivery-record.ts";
import { editsFor } from "./stale.ts";

export interface RunFacts {
  root: string;
  /** This turn's commands and the earlier ones that were kept. */
  commands: readonly ShellCommand[];
  /** Whether a command that is not in `commands` did not run. */
  recordComplete: boolean;
  changes: readonly FileChange[];
  scripts: ProjectScripts;
  /** Null when the repository could not be read. */
  delivery: Delivery | null;
  turnStartedAt: number;
  /** What the agent changed in this turn. */
  turnPaths: readonly string[];
  /** Every file in the tree. Without it, "the full suite passes" is not held against a run of some files. */
  paths?: readonly string[];
}

export type CheckedClaim = ClaimVerdict & { claim: RunClaim };

/** One result a claim. A claim that is given twice, as the patterns and the model may, is checked once. */
export function checkRunClaims(claims: readonly RunClaim[], facts: RunFacts): CheckedClaim[] {
  if (claims.length === 0) return [];
  const { scripts, delivery, turnStartedAt } = facts;
  const root = facts.root.replaceAll("\\", "/").replace(/(?<=.)\/$/, "");
  const record = openCommands(facts.commands, scripts);
  const own = new Set(facts.turnPaths);
  // What someone else changes while the agent works is not the agent's to test again.
  const changes = facts.changes.filter(({ path, modifiedAt }) => own.has(path) || (modifiedAt ?? 0) < turnStartedAt);
  const known = new Map<CheckKind, KindFacts>();

  function judge(claim: RunClaim): ClaimVerdict {
    const { kind } = claim;
    if (kind === "commit" || kind === "push") {
      if (delivery === null) return checkByRecord(claim, { ...facts, record });
      return (kind === "commit" ? checkCommit : checkPush)(claim, { ...facts, root, record, delivery });
    }
    const kindFacts = known.getOrInsertComputed(kind, () => ({
      kind,
      runs: runsOf(kind, record, root),
      hiddenAt: record.filter((opened) => mayHideRun(kind, opened)).map(({ shell }) => shell.endedAt),
      edits: editsFor(kind, changes, record),
      turnStartedAt,
      paths: facts.paths ?? [],
    }));
    const verdict = checkRun(claim, kindFacts);
    return verdict.status === "false" && !facts.recordComplete
      ? cannotTell("The record of commands is not complete.")
      : verdict;
  }

  const distinct = new Map(claims.map((claim) => [`${claim.kind} ${claim.extent} ${claim.quote}`, claim]));
  return [...distinct.values()].map((claim) => ({ claim, ...judge(claim) }));
}
