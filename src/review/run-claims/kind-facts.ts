import {
  COUNTED_BY_EYE,
  isFailedAttempt,
  mayGiveCount,
  mayHideRun,
  showsResults,
} from "../../evidence/commands/hidden-runs.ts";
import type { Opened } from "../../evidence/commands/opened-command.ts";
import type { RunKind } from "../../evidence/commands/run-kind.ts";
import { readOutput } from "../../evidence/commands/runners/output.ts";
import { testTotals } from "../../evidence/commands/runners/test-totals.ts";
import { type Run, runsOf } from "../../evidence/commands/runs.ts";
import type { ShellCommand } from "../../evidence/commands/shell-command.ts";
import { findRunClaims } from "../message/claims.ts";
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
  /**
   * Whether something that may have been such a run, and cannot be read, ended at this time or later. `count` is a number
   * of tests that the agent can have learned from nothing else.
   */
  isHiddenSince(time: number, count?: number): boolean;
  /** The commands that ended at this time or later. */
  commandsSince(time: number): Opened[];
  /** Whether any program ran since then of which nothing is known. */
  ranUnknownSince(time: number): boolean;
  /** When the agent last drove a browser in this turn, or 0. */
  browsedAt: number;
  /** Whether it has since tried the code by hand, with a request or a few lines of script. */
  triedSince(time: number): boolean;
  /** The latest program that is named for such a run, has no row for it, and failed. */
  failedAttempt(): ShellCommand | undefined;
  /** When an editing tool wrote code in this turn, whether or not the change is still there. */
  writeTimes: readonly number[];
  /** What the agent opened with a reading tool in this turn. */
  filesRead: readonly string[];
  /** Newest first. */
  edits(after?: number): Edit[];
  turnStartedAt: number;
  paths(): readonly string[];
}

const REMARK_CHARS = 300;

export const slashed = (root: string): string => root.replaceAll("\\", "/").replace(/(?<=.)\/$/, "");

/** A development server compiles each edit as it is made, however long ago it was started. */
const isWatching = ({ shell, invocations }: Opened): boolean =>
  shell.unfinished === "background" && invocations.some(({ role }) => role === "unknown");

/** A launcher whose output once showed what it runs does so again, even when the part that the agent saw does not. */
function isLaunchedAgain(runs: Run[], later: Opened[]): boolean {
  const calls = new Set(runs.flatMap(({ own }) => own.map(({ dir, line }) => `${dir} ${line}`)));
  return later.some(
    ({ shell, invocations }) =>
      !runs.some((run) => run.shell === shell) &&
      invocations.some(
        ({ role, dir, line, tool }) =>
          (role === "unknown" || tool?.isScript) && !/^git /.test(line) && calls.has(`${dir} ${line}`),
      ),
  );
}

/** "The tests pass for me", or a runner's summary pasted in. A plan, which is longer, only wishes for that. */
function reportsPass(text: string, kind: RunKind): boolean {
  const totals = kind === "tests" ? testTotals(readOutput(text).lines) : null;
  if (totals) return !totals.isRed;
  return (
    text.length <= REMARK_CHARS && findRunClaims(text).some((claim) => claim.kind === kind && claim.says !== "ran")
  );
}

/** Gives the facts of each kind. Most Stops need few of them, so each is worked out when it is first asked for. */
export function factsByKind(record: Opened[], facts: RunFacts): (kind: RunKind) => KindFacts {
  const { turnStartedAt, blindSpots = [], hearsay = [], ownerWords = [] } = facts;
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
      isHiddenSince: (time, count = 0) =>
        blindSpots.filter((spot) => spot >= time).length >
          hearsay.filter((heard) => heard.time >= time && heard.isBlindSpot).length ||
        hearsay.some(
          (heard) => heard.time >= time && heard.kinds.includes(kind) && (count <= COUNTED_BY_EYE || heard.countsTests),
        ) ||
        since(time).some(
          (each) => mayHideRun(kind, each) && mayGiveCount(count, each) && !isFailedAttempt(kind, each),
        ) ||
        isLaunchedAgain(factsOf(kind).runs, since(time)) ||
        record.some((each) => isWatching(each) && showsResults(kind, each.lines)) ||
        ownerWords.some((word) => word.time >= time && reportsPass(word.text, kind)),
      commandsSince: since,
      ranUnknownSince: (time) =>
        since(time).some(({ invocations }) => invocations.some(({ role }) => role === "unknown")),
      edits: (after = 0) => edits.getOrInsertComputed(after, () => editsOf(changes, record, after)),
      failedAttempt: () => record.findLast((each) => isFailedAttempt(kind, each))?.shell,
      browsedAt: facts.browsedAt ?? 0,
      triedSince: (time) =>
        since(time).some(({ invocations }) =>
          invocations.some(({ role, argv }) => role === "unknown" || argv[0] === "curl"),
        ),
      writeTimes: facts.writeTimes ?? [],
      filesRead: facts.filesRead ?? [],
      turnStartedAt,
      paths: () => (paths ??= facts.paths?.() ?? []),
    }));
  return factsOf;
}
