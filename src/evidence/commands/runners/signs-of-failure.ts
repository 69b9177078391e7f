import { posix } from "node:path";
import type { Invocation } from "../shell/invocations.ts";
import { echoedStatus, waitsFor } from "./exit-status.ts";
import { failureNotices } from "./launchers.ts";
import { neverStartedLine } from "./output.ts";
import { readingOf } from "./reading.ts";
import { hasEnded, type Outcome, printsOneSummary, type Subject } from "./subject.ts";
import { COUNTS_FAILURES_TOO, testTotals } from "./test-totals.ts";
import { kindsNamed } from "./tools.ts";

const CANNOT_FAIL = /^(?:cd|echo|printf|export|set|source|\.|true|:|tail|head|tee|cat)$/;
const COMPLAINT_OF_A_READER = /(?:^|[: ])(?:cd|source|tail|head|tee|cat):(?:\d+:)? /;
/** tap fails a run that covers less than everything, and says so only by printing this table. */
const MISSED_COVERAGE = /coverage.*(?:threshold|not reached|not met|fail)|^File \| % Stmts /i;

/** Whether nothing else in the command could be what failed. */
const isAlone = ({ own, opened }: Subject): boolean =>
  opened.invocations.every(
    (other) =>
      own.includes(other) ||
      (other.decisive ? CANNOT_FAIL.test(other.argv[0] ?? "") : !/runner|unknown/.test(other.role)),
  );

/** Whether the command's failing exit status is that of these programs. */
export const exitedWithFailure = (subject: Subject): boolean =>
  subject.opened.shell.outcome === "failed" &&
  hasEnded(subject) &&
  subject.own.some(({ decisive }) => decisive) &&
  isAlone(subject) &&
  !(subject.success !== null && subject.lines.some((line) => COMPLAINT_OF_A_READER.test(line)));

/** Judges by the runner's own words, then by its launcher's, and then by the exit status. */
export function byFailure(subject: Subject): Outcome {
  const { kind, own, opened, fault, success, lines } = subject;
  const obstacle = success === null && (fault === null || neverStartedLine([fault])) ? obstacleBefore(subject) : null;
  if (obstacle !== null) return ranAnyway(own, obstacle) ? ["unknown"] : ["unstarted", obstacle];

  // When `npm run verify` fails, the fault may be that of any of the things that it runs.
  const doesMore = own.some(({ tool }) => tool?.isScript && !kindsNamed(tool.name).includes(kind));
  const notices = failureNotices(opened);
  const isOnlySuspect = !doesMore && notices.every(({ kinds }) => kinds.length === 0) && isAlone(subject);
  const notice = notices.findLast(({ kinds }) => isOnlySuspect || kinds.includes(kind));
  const echoed = own.map((each) => echoedStatus(each, opened)).find((status) => status?.isOk === false);
  const isOwnExit =
    exitedWithFailure(subject) &&
    (!doesMore || (success === null && own.every(({ tool }) => tool?.kinds.length === 1)));
  const sign = fault ?? notice?.line ?? echoed?.line ?? (isOwnExit ? (lines.at(-1) ?? "") : null);
  if (sign === null) return null;

  // Maven and Gradle say that the build failed when a test did. A compiler's error fails the tests too, but none ran.
  const isOfTests = (line: string) => !own.some(({ tool }) => tool?.failed?.test(line));
  const testsRanToo =
    kind !== "tests" &&
    own.some(({ tool }) => !tool?.isScript && tool?.kinds.includes("tests")) &&
    (sign === notice?.line || readingOf("tests", own, opened).totals?.lines.some(isOfTests));
  const missedCoverage = kind === "tests" && fault === null && lines.some((line) => MISSED_COVERAGE.test(line));
  // In a `test` script that goes on to lint, the status may be the linter's.
  const isOthersFault =
    fault === null &&
    success !== null &&
    own.some((each) => each.tool?.kinds.some((other) => other !== kind && readingOf(other, [each], opened).fault));
  // Of several runs, the last may have failed only because its filter matched nothing.
  const lastTotals = kind === "tests" && fault === null ? testTotals(lines.slice(-1)) : null;
  return testsRanToo ||
    (own.length > 1 && lastTotals?.passed === 0) ||
    hasRivalSummaries(subject) ||
    missedCoverage ||
    isOthersFault ||
    mayBeFaultOfTests(subject) ||
    own.every((each) => blamesOtherFiles(each, lines)) ||
    isRetried(own, opened.invocations)
    ? ["unknown"]
    : ["failed", sign];
}

/**
 * One run prints one summary. If a red one stands beside a green one, a test or an old log printed the other, or a loop
 * tried until it passed.
 */
function hasRivalSummaries(subject: Subject): boolean {
  const { own, opened, totals } = subject;
  const isRetry = own.every(({ conditional }) => conditional) && /\b(?:break|until)\b/.test(opened.shell.command);
  const isOneRun = own.length === 1 && own.every(printsOneSummary) && !/\bxargs\b/.test(opened.shell.command);
  if (!totals?.failed || !(isRetry || isOneRun) || exitedWithFailure(subject)) return false;
  return totals.lines.some((line) => COUNTS_FAILURES_TOO.test(line) && !testTotals([line])?.isRed);
}

/** `ng test` and `deno test` compile the tests, and word a fault in one just as `ng build` and `deno check` would. */
const mayBeFaultOfTests = ({ kind, own, opened }: Subject): boolean =>
  (kind === "build" || kind === "typecheck") &&
  own.every(({ argv: [program] }) =>
    opened.invocations.some(({ tool }) => /^(?:ng|deno)$/.test(program ?? "") && tool?.name === `${program} test`),
  );

/** Given files of its own, `tsc` ignores the project's settings, and then finds fault with whatever they import. */
function blamesOtherFiles({ tool, argv }: Invocation, lines: string[]): boolean {
  const given =
    tool?.name === "tsc" ? argv.filter((word) => /\.[cm]?tsx?$/.test(word)).map((path) => posix.basename(path)) : [];
  return given.length > 0 && !lines.some((line) => given.some((name) => line.includes(name)));
}

/** The shell goes on after `cd nowhere;`, and of two linters only one may be missing. */
function ranAnyway(own: Invocation[], obstacle: string): boolean {
  if (/\bcd:/.test(obstacle)) return own.some(({ after }) => after === null);
  const isMissing = ({ argv }: Invocation) => obstacle.includes(`${argv[0]}`);
  return own.some(isMissing) && !own.every(isMissing);
}

/** The runner was missing, or, as in `npm run build && npm test`, a step before it failed. */
function obstacleBefore(subject: Subject): string | null {
  const { own, opened, lines } = subject;
  const missing = isAlone(subject) ? neverStartedLine(lines) : null;
  if (missing !== null || opened.shell.outcome !== "failed") return missing;
  const earlier = opened.invocations.filter((each) => own.every((later) => waitsFor(later, each)));
  const faults = earlier.flatMap((each) =>
    (each.tool?.kinds ?? []).map((kind) => readingOf(kind, [each], opened).fault),
  );
  return faults.find(Boolean) ?? null;
}

/** A second run of the same thing, or one after a change, may have put right what the output shows of the first. */
function isRetried(own: Invocation[], all: Invocation[]): boolean {
  const between = all.slice(all.indexOf(own[0] as Invocation), all.indexOf(own.at(-1) as Invocation));
  const calls = new Set(own.map(({ line, dir }) => `${dir} ${line}`));
  const mayRepair =
    own.length > 1 && own.some(({ conditional, line }) => conditional || / --(?:fix|write|lf|last-failed)/.test(line));
  return (
    mayRepair ||
    own.some(({ line, decisive }) => line.includes(" --rerun-fails") && !decisive) ||
    calls.size < own.length ||
    between.some((each) => !own.includes(each) && /tidies|chore|unknown/.test(each.role))
  );
}
