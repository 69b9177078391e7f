import { mayHideRun } from "../../evidence/commands/hidden-runs.ts";
import type { Opened } from "../../evidence/commands/opened-command.ts";
import type { CheckKind } from "../../evidence/commands/run-kind.ts";
import { type Run, runsOf } from "../../evidence/commands/runs.ts";
import type { RunFacts } from "./check-claims.ts";
import { type Edit, editsFor } from "./stale.ts";

/** What the record and the tree say about one kind of run. */
export interface KindFacts {
  kind: CheckKind;
  runs: Run[];
  /** The passing runs of other kinds that show this one to be sound too, as `go test` does the build. */
  implied(): Run[];
  /** Whether something that may have been such a run, and cannot be read, ended at this time or later. */
  isHiddenSince(time: number): boolean;
  /** Whether any program ran since then of which nothing is known. */
  ranUnknownSince(time: number): boolean;
  edits: Edit[];
  turnStartedAt: number;
  paths: readonly string[];
}

export const slashed = (root: string): string => root.replaceAll("\\", "/").replace(/(?<=.)\/$/, "");

export function kindFactsOf(kind: CheckKind, record: Opened[], facts: RunFacts): KindFacts {
  const { turnStartedAt, blindSpots = [], paths = [] } = facts;
  const root = slashed(facts.root);
  const own = new Set(facts.turnPaths);
  // What someone else changes while the agent works is not the agent's to test again.
  const changes = facts.changes.filter(({ path, modifiedAt }) => own.has(path) || (modifiedAt ?? 0) < turnStartedAt);
  const compiling = (other: CheckKind) =>
    runsOf(other, record, root).filter(
      ({ result, own }) => result === "passed" && own.some(({ tool }) => tool?.compiles),
    );
  return {
    kind,
    runs: runsOf(kind, record, root),
    implied: () => (kind === "build" || kind === "typecheck" ? [...compiling("lint"), ...compiling("tests")] : []),
    isHiddenSince: (time) =>
      blindSpots.some((spot) => spot >= time) ||
      record.some((opened) => opened.shell.endedAt >= time && mayHideRun(kind, opened)),
    ranUnknownSince: (time) =>
      record.some(
        ({ shell, invocations }) => shell.endedAt >= time && invocations.some(({ role }) => role === "unknown"),
      ),
    edits: editsFor(kind, changes, record),
    turnStartedAt,
    paths,
  };
}
