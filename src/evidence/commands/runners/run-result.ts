import { logsOf, type Opened } from "../opened-command.ts";
import type { RunKind } from "../run-kind.ts";
import type { Invocation } from "../shell/invocations.ts";
import { idleLine } from "./launchers.ts";
import { readingOf } from "./reading.ts";
import { sightOf } from "./sight.ts";
import { byFailure, exitedWithFailure } from "./signs-of-failure.ts";
import { bySuccess } from "./signs-of-success.ts";
import { hasEnded, type Outcome, printsOneSummary, type Result, type Subject } from "./subject.ts";
import { summarise, type Totals } from "./test-totals.ts";

export type { Opened };

export interface RunResult {
  result: Result;
  /** What the output says about it. */
  shown: string;
  /** Null unless the output is known to hold every summary of the run. */
  totals: Totals | null;
  /** Its launcher failed, and the output does not say at which of the things that it runs. */
  sharesFailure: boolean;
  /** Its result is unknown, because the agent saw some tests pass and could not have seen the others fail. */
  isPartlySeen: boolean;
}

const NEVER_FAILS = / (?:--exit-zero|-Dmaven\.test\.failure\.ignore)/;
const SOME_TEST_PASSED = /^(?:--- PASS|PASS\b|ok \d|\(pass\)|[✓✔√])|\.\.\. ok$| PASSED\b|\[ ?\d+%\]$/;
/** The command may tell the run's exit status in words of its own, or pass it on. */
const USES_STATUS = /\$\?|\|\|(?! *(?:true|:))|\bwait \W*\$/;
const SEEKS_PASSES = /^(?:grep|rg)(?: -[EFi]+)* \W*(?:PASS|PASSED|ok|✓)\W*$/;
const FOLLOWS_SUMMARY = /^(?:Snapshots: \d+ total$|Time: [\d.]+ s|Ran all test suites|Start at \d|Duration \d)/;
const READS_A_FILE = /^(?:cat|tail|head|grep|rg|jq|awk|sed|python|node) .*\.(?:xml|json|log|txt|tap)\b/;
/** A test that is expected to fail is counted neither as passed nor as failed, but it did run. */
const MARKED_TO_FAIL = /[1-9]\d* x(?:failed|passed)/;
const MOST_LINES_OF_AN_IDLE_RUN = 3;

/** How the programs in `own`, which are all of one kind and in one command, came out. */
export function resultOf(kind: RunKind, own: Invocation[], opened: Opened): RunResult {
  const sights = own.map((each) => sightOf(kind, each, opened));
  const subject = { kind, own, opened, sights, ...readingOf(kind, own, opened) };
  const totals = showsEverySummary(subject) ? subject.totals : null;
  const [result, shown = ""] = ranNothing(subject, totals) ??
    byExitOfZero(subject) ??
    byFailure(subject) ??
    bySuccess(subject) ??
    neverSeen(subject) ?? ["unknown"];
  const sharesFailure = result === "unknown" && own.some(({ tool }) => tool?.isScript) && exitedWithFailure(subject);
  return { result, shown, totals, sharesFailure, isPartlySeen: result === "unknown" && isPartlySeen(subject) };
}

function isPartlySeen(subject: Subject): boolean {
  const { kind, own, opened, fault, success, lines } = subject;
  if (kind !== "tests" || fault !== null || success !== null || opened.logReaders.length > 0) return false;
  if (!lines.some((line) => SOME_TEST_PASSED.test(line))) return false;
  const soughtPasses = ({ filters }: Invocation) => filters.some((filter) => SEEKS_PASSES.test(filter.join(" ")));
  const showsOnlyPasses =
    own.every(soughtPasses) && !USES_STATUS.test(opened.shell.command) && !showsOtherwise(subject);
  return opened.shell.unfinished === "interrupted" || showsOnlyPasses;
}

/** Cargo prints a summary for each target, so that `| tail` may show only an empty one. */
function showsEverySummary({ own, opened, sights }: Subject): boolean {
  const isLast = own.length === 1 && own.every(printsOneSummary) && sights[0] === "end";
  // Two looks at one log would count its tests twice.
  return (
    opened.logReaders.length <= 1 &&
    !own.some(({ conditional }) => conditional) &&
    (isLast || sights.every((sight) => sight === "whole"))
  );
}

function ranNothing(subject: Subject, totals: Totals | null): Outcome {
  const { kind, lines, success } = subject;
  const isNone =
    totals && !totals.isRed && totals.passed === 0 && !totals.lines.some((line) => MARKED_TO_FAIL.test(line));
  if (isNone && hasEnded(subject)) return ["empty", summarise(totals)];
  // For a build, "up to date" is good news.
  const idle = kind !== "build" && lines.length <= MOST_LINES_OF_AN_IDLE_RUN && !success && idleLine(lines);
  return idle ? ["empty", idle] : null;
}

function byExitOfZero({ kind, own, opened, fault, success, lines }: Subject): Outcome {
  if (opened.shell.outcome !== "ok" || !own.every(({ decisive }) => decisive)) return null;
  if (fault === null) return ["passed", success ?? ""];
  // A test runner's exit status outranks its output, where a test may have printed anything. A script may hide the status.
  const mayHideStatus = own.every(({ tool, line }) => tool?.isScript || NEVER_FAILS.test(line));
  const isOwnSummary = kind !== "tests" && opened.invocations.length === 1 && own[0]?.tool?.failed?.test(fault);
  // A bundler's plugin may report type errors and let the build finish.
  const finishedAnyway = kind === "build" && success !== null && lines.lastIndexOf(success) > lines.lastIndexOf(fault);
  return (mayHideStatus || isOwnSummary) && !finishedAnyway ? ["failed", fault] : ["unknown"];
}

/** The result may show in a report that the runner wrote, in a log whose name is computed, or in what a build made. */
function showsOtherwise({ kind, own, opened }: Subject): boolean {
  const last = own.at(-1) as Invocation;
  const later = opened.invocations.slice(opened.invocations.indexOf(last) + 1 + last.filters.length);
  const looksAtBuild = ({ role, argv }: Invocation) => kind === "build" && (role === "unknown" || argv[0] === "ls");
  return (
    later.some((each) => READS_A_FILE.test(each.line) || looksAtBuild(each)) ||
    own.flatMap(logsOf).some((log) => log.includes("$"))
  );
}

function neverSeen(subject: Subject): Outcome {
  const { kind, own, opened, sights, lines, success } = subject;
  const { shell } = opened;
  if (success !== null || lines.some((line) => SOME_TEST_PASSED.test(line))) return null;
  if (!hasEnded(subject)) {
    const wasLookedAt = opened.logReaders.length > 0 || (shell.unfinished !== "interrupted" && lines.length > 0);
    if (wasLookedAt) return null;
    return ["unseen", shell.unfinished === "interrupted" ? "it was cut off" : "it was left in the background"];
  }
  const mayTellStatus =
    own.some(({ decisive, conditional }) => decisive || conditional) || USES_STATUS.test(shell.command);
  const keptStandardOutput = lines.length > 0 && / 2> ?[^&]/.test(shell.command);
  if (mayTellStatus || showsOtherwise(subject) || keptStandardOutput || shell.outcome === "unknown") return null;
  if (sights.every((sight) => sight === "none")) return ["unseen", "its output was sent away and never read"];
  // Other launchers than npm add a line when a script fails, so with them the lack of one is news.
  const isQuietOnFailure = own.every(({ via, origins }) => via.length === 0 || origins[0]?.argv[0] === "npm");
  if (kind === "tests" && isQuietOnFailure && lines.length > 0 && lines.every((line) => FOLLOWS_SUMMARY.test(line)))
    return ["unseen", "the pipe kept only what follows its summary"];
  const isCutShort = kind === "tests" && sights.every((sight) => sight === "start");
  return isCutShort ? ["unseen", "the pipe kept only the start of its output"] : null;
}
