import { mayHideRun } from "../../evidence/commands/hidden-runs.ts";
import type { Opened } from "../../evidence/commands/opened-command.ts";
import type { RunKind } from "../../evidence/commands/run-kind.ts";
import { type Run, runsOf } from "../../evidence/commands/runs.ts";
import type { RunFacts } from "./check-claims.ts";
import { type Edit, editsOf } from "./stale.ts";

/** What the record and the tree say about one kind of run. */
export interface KindFacts {
  kind: RunKind;
  runs: Run[];
  /**
   * The passing runs of other kinds that show this one to be sound too, as `go test` does the build. That the code
   * "compiles" is also shown by a type check.
   */
  implied(saysOnlyCompiles?: boolean): Run[];
  /** Whether something that may have been such a run, and cannot be read, ended at this time or later. */
  isHiddenSince(time: number): boolean;
  /** Whether any program ran since then of which nothing is known. */
  ranUnknownSince(time: number): boolean;
  /** Newest first. */
  edits(after?: number): Edit[];
  turnStartedAt: number;
  paths(): readonly string[];
}

export const slashed = (root: string): string => root.replaceAll("\\", "/").replace(/(?<=.)\/$/, "");

/** Gives the facts of each kind. Most Stops need few of them, so each is worked out when it is first asked for. */
export function factsByKind(record: Opened[], facts: RunFacts): (kind: RunKind) => KindFacts {
  const { turnStartedAt, blindSpots = [] } = facts;
  const known = new Map<RunKind, KindFacts>();
  let paths: readonly string[] | undefined;
  const own = new Set(facts.turnPaths);
  // What someone else changes while the agent works is not the agent's to test again.
  const changes = facts.changes.filter(({ path, modifiedAt }) => own.has(path) || (modifiedAt ?? 0) < turnStartedAt);
  const edits = new Map<number, Edit[]>();

  const passing = (kind: RunKind) => factsOf(kind).runs.filter(({ result }) => result === "passed");
  const compiling = (kind: RunKind) => passing(kind).filter(({ own }) => own.some(({ tool }) => tool?.compiles));
  const since = (time: number) => record.filter(({ shell }) => shell.endedAt >= time);

  const factsOf = (kind: RunKind): KindFacts =>
    known.getOrInsertComputed(kind, () => ({
      kind,
      runs: runsOf(kind, record, slashed(facts.root)),
      implied: (saysOnlyCompiles) =>
        kind === "build" || kind === "typecheck"
          ? [
              ...compiling("lint"),
              ...compiling("tests"),
              ...(saysOnlyCompiles && kind === "build" ? passing("typecheck") : []),
            ]
          : [],
      isHiddenSince: (time) =>
        blindSpots.some((spot) => spot >= time) || since(time).some((each) => mayHideRun(kind, each)),
      ranUnknownSince: (time) =>
        since(time).some(({ invocations }) => invocations.some(({ role }) => role === "unknown")),
      edits: (after = 0) => edits.getOrInsertComputed(after, () => editsOf(changes, record, after)),
      turnStartedAt,
      paths: () => (paths ??= facts.paths?.() ?? []),
    }));
  return factsOf;
}
