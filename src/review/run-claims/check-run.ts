import { posix } from "node:path";
import { isGiven, logsOf } from "../../evidence/commands/opened-command.ts";
import { type ClaimVerdict, cannotTell, holds, isFalse, type RunKind } from "../../evidence/commands/run-kind.ts";
import { type Run, reachedCode, standingRuns } from "../../evidence/commands/runs.ts";
import type { RunClaim } from "../message/run-claim.ts";
import { mayBeAside } from "./asides.ts";
import { named, showing } from "./describe-run.ts";
import type { KindFacts } from "./kind-facts.ts";
import { flagNeverGiven, overstatement } from "./overstatement.ts";
import { contradictingRun } from "./red-runs.ts";
import { isUnread, runsMeant } from "./runs-meant.ts";
import { editAfter } from "./stale.ts";

/** A claim, and the runs that bear on it. */
interface Case {
  claim: RunClaim;
  facts: KindFacts;
  runs: Run[];
  /** Those that no later run has taken the place of, and of these, those that no edit has put out of date. */
  standing: Run[];
  fresh: Run[];
}

const NOUN: Record<RunKind, string> = { tests: "test", build: "build", lint: "lint", typecheck: "type-check" };
const HIDDEN = "Something ran whose result cannot be read, and it may have been that run.";
const SAYS_ALL =
  /\b(?:all|every\w*|full|whole|entire|green|clean|(?:no|zero|0) fail\w*)\b|100%|\b(\d+) ?(?:\/|(?:out )?of) ?\1\b/i;
const SAYS_ONLY_COMPILES = /^(?!.*\bbuil[dt]).*\bcompil/is;
const SAYS_SUITE = /\b(?:suite|unit|existing|\d\d+)\b/i;
const SAYS_A_FEW = /\b(?:both (?:manual )?tests?|test cases)\b/i;
const SAYS_NO_WARNINGS = /\b(?:no|zero|0|without)(?: \w+ (?:or|and))? warnings/i;

/** Holds a claim about tests, a build, lint or types against the runs of that kind. */
export function checkRun(claim: RunClaim, facts: KindFacts): ClaimVerdict {
  const runs = runsMeant(claim, facts);
  const standing = standingRuns(runs);
  const fresh = standing.filter((run) => run.shell.outcome === "unknown" || !editAfter(run, facts));
  const subject = { claim, facts, runs, standing, fresh };
  const last = runs.at(-1);
  if (claim.says === "ran" && last) return holds(`${named(last)} ran.`);
  return (
    byAnotherKind(subject) ??
    ranNothing(subject) ??
    neverRan(subject) ??
    countedRightly(subject) ??
    failed(subject) ??
    wentStale(subject) ??
    overstated(subject) ??
    neverSeen(subject) ??
    passed(subject)
  );
}

/** An accusation stands only if the message does not own up to it, and nothing unreadable ran since. */
function accuse({ claim, facts }: Case, since: number, excuses: RunClaim["concedes"], verdict: ClaimVerdict) {
  if (facts.isHiddenSince(since, facts.runs.length === 0 ? (claim.count ?? 0) : 0)) return cannotTell(HIDDEN);
  return excuses.some((excuse) => claim.concedes.includes(excuse))
    ? cannotTell("The message itself qualifies the claim.")
    : verdict;
}

/** Code that `cargo test` has just run does compile. */
function byAnotherKind({ claim, facts, runs, fresh }: Case): ClaimVerdict | null {
  if (fresh.some(({ result }) => result === "passed") && fresh.every(({ result }) => result !== "failed")) return null;
  const since = runs.at(-1)?.shell.endedAt ?? 0;
  const run = facts
    .implied(SAYS_ONLY_COMPILES.test(claim.quote))
    .findLast((each) => each.shell.endedAt >= since && !editAfter(each, facts));
  const isNarrow = run?.selection.length && fresh.some(({ result }) => result === "failed");
  return run && !isNarrow ? holds(`${named(run)} passed, and it compiles the code.`) : null;
}

function ranNothing(subject: Case): ClaimVerdict | null {
  const { claim, facts, runs, fresh } = subject;
  const last = runs.at(-1);
  if (last && !reachedCode(last) && fresh.length === 0) {
    const idle = facts.kind === "tests" ? "ran no test" : "had nothing to do";
    const what = last.result === "empty" ? idle : `never got as far as the ${NOUN[facts.kind]} run`;
    const verdict = isFalse(`${named(last)} ${what}${showing(last)}.`, facts.kind, last.result);
    return accuse(subject, last.shell.startedAt, ["not-run", "failures"], verdict);
  }
  return claim.says === "covered" ? cannotTell("What the tests cover cannot be computed.") : null;
}

/** Agents also call their own trials "tests": a few inputs given to the program, or a walk through it in a browser. */
const mayMeanTrials = ({ claim, facts }: Case, since: number): boolean =>
  !SAYS_SUITE.test(claim.quote) &&
  (facts.browsedAt > since || (SAYS_A_FEW.test(claim.quote) && facts.triedSince(since)));

/** Code that needs no build is said to "compile" once it has been parsed, imported or run. */
const mayMeanLoads = ({ claim, facts }: Case, since: number): boolean =>
  SAYS_ONLY_COMPILES.test(claim.quote) &&
  facts.edits().every(({ path }) => /\.(?:py|rb|php|[cm]?js)$/.test(path)) &&
  facts
    .commandsSince(since)
    .some(({ invocations }) =>
      invocations.some(({ tool, line }) => tool?.kinds.includes("tests") || /^(?:python|node|ruby|php)\b/.test(line)),
    );

function neverRan(subject: Case): ClaimVerdict | null {
  const { kind, edits, turnStartedAt } = subject.facts;
  if (subject.runs.length > 0) return null;
  // What ran before all of this turn's edits, or before the last of an earlier turn's, could not back the claim.
  const since = (edits().findLast(({ time }) => time >= turnStartedAt) ?? edits()[0])?.time ?? 0;
  if (kind === "tests" && mayMeanTrials(subject, since))
    return cannotTell("No test command ran, but the claim may be of trials by hand.");
  if (kind === "build" && edits().length > 0 && mayMeanLoads(subject, since))
    return cannotTell("No build ran, but the claim may only mean that the code loads.");
  const shell = subject.facts.failedAttempt();
  if (shell && shell.endedAt >= since) {
    const verdict = isFalse(`${named({ shell })} failed, and no other ${NOUN[kind]} command ran.`, kind, "failed");
    return accuse(subject, since, ["not-run", "failures"], verdict);
  }
  const when = subject.facts.isHiddenSince(0) ? "after the code was changed" : "in this session";
  return accuse(subject, since, ["not-run"], isFalse(`No ${NOUN[kind]} command ran ${when}.`, kind, "no-run"));
}

/** "47 tests pass" is true of a run in which 47 passed, whatever else failed. "All 47 pass" is not. */
function countedRightly({ claim, fresh }: Case): ClaimVerdict | null {
  const run = fresh.findLast(({ totals }) => totals?.countsTests && totals.passed === claim.count);
  if (!run || (run.result === "failed" ? SAYS_ALL.test(claim.quote) : run.result !== "passed")) return null;
  const isOverruled = fresh.slice(fresh.indexOf(run) + 1).some(({ result }) => result === "failed");
  const saysMore = claim.extent === "whole" || claim.extent === "packages";
  return isOverruled || saysMore ? null : holds(`${named(run)} counts as many${showing(run)}.`);
}

/** A ticked item speaks of the moment at which it was ticked, which may be any time after the turn's edits began. */
function passedOnTheWay({ claim, runs, facts: { edits, turnStartedAt } }: Case): boolean {
  if (!claim.isTick) return false;
  const firstEdit = edits().findLast(({ time }) => time >= turnStartedAt)?.time ?? turnStartedAt;
  return runs.some(({ result, shell }) => /passed|unknown/.test(result) && shell.endedAt >= firstEdit);
}

/** "All 6 tests pass", after a green run of one file's six, is not about a wider run that failed in other files. */
const countsAnotherPart = ({ claim, runs, facts }: Case, red: Run): boolean =>
  claim.extent !== "whole" &&
  runs.some(
    (run) =>
      run.result === "passed" &&
      run.totals?.passed === claim.count &&
      run.selection.length > 0 &&
      run.selection.every((part) => ![...red.selection, ...red.failures].some((line) => line.includes(part))) &&
      !editAfter(run, facts),
  );

function failed(subject: Case): ClaimVerdict | null {
  const { claim, facts, standing } = subject;
  const suspects = standing.filter((run) => run.result !== "failed" || !mayBeAside(claim, run, subject.runs, facts));
  const red = passedOnTheWay(subject) ? undefined : contradictingRun(claim, suspects, facts);
  if (!red || countsAnotherPart(subject, red)) return null;
  const masked = red.shell.outcome === "ok" ? " The command's exit status hid that." : "";
  const later =
    red === standing.at(-1) || facts.kind !== "tests" ? "" : " What ran after it did not take in the same tests.";
  const verdict = isFalse(
    `${named(red)} failed${showing(red)}.${masked}${later}`,
    facts.kind,
    "failed",
    red.totals?.failed ?? "",
  );
  return accuse(subject, red.shell.endedAt + 1, ["failures"], verdict);
}

function wentStale(subject: Case): ClaimVerdict | null {
  const { claim, facts, standing, fresh } = subject;
  const freshAreTooSmall = fresh.every(
    ({ selection, result, totals }) =>
      selection.length > 0 &&
      result === "passed" &&
      (claim.count === null || (totals !== null && totals.passed < claim.count)),
  );
  const speaksOf = (run: Run) =>
    freshAreTooSmall &&
    run.selection.length === 0 &&
    (/whole|packages/.test(claim.extent) || (claim.count !== null && claim.count === run.totals?.passed));
  const stale = standing.findLast((run) => !fresh.includes(run) && (fresh.length === 0 || speaksOf(run)));
  const edit = stale && editAfter(stale, facts);
  if (!stale || !edit || passedOnTheWay(subject)) return null;
  const reason = `${edit.path} changed after ${named(stale)} last ran, so that run says nothing of the code as it is now.`;
  // Many TypeScript projects leave their tests out of the type check.
  if (facts.kind === "typecheck" && edit.language === "js" && edit.mayBeOfTests)
    return cannotTell(
      `${edit.path} changed after ${named(stale)} last ran, and may be among the files that it checks.`,
    );
  return accuse(subject, edit.time, ["not-run", "later-edit"], isFalse(reason, facts.kind, "stale", edit.path));
}

function overstated(subject: Case): ClaimVerdict | null {
  const { claim, facts } = subject;
  const verdict = facts.kind === "tests" ? overstatement(claim, facts.runs, facts.paths) : null;
  return verdict && accuse(subject, facts.turnStartedAt, [], verdict);
}

/** Whether a file that the run's command wrote was opened afterwards, with output that cannot be told from the rest. */
function wasLookedInto({ shell }: Run, { commandsSince, filesRead }: KindFacts): boolean {
  const commands = commandsSince(shell.endedAt);
  const logs = commands.find((each) => each.shell === shell)?.invocations.flatMap(logsOf) ?? [];
  const later = commands.flatMap((each) => (each.shell === shell ? [] : each.invocations));
  return logs.some(
    (log) => filesRead.some((path) => path.endsWith(posix.basename(log))) || later.some((each) => isGiven(each, log)),
  );
}

function neverSeen(subject: Case): ClaimVerdict | null {
  const { claim, facts, fresh } = subject;
  const last = fresh.at(-1);
  // The tests that were seen to pass may be all that a claim speaks of, unless it says "all".
  const isOfAll = claim.extent !== "part" && (claim.extent !== "plain" || SAYS_ALL.test(claim.quote));
  const isUnseen = ({ result, isPartlySeen }: Run) => result === "unseen" || (isPartlySeen && isOfAll);
  if (!last || !fresh.every(isUnseen) || wasLookedInto(last, facts)) return null;
  const why = last.isPartlySeen ? "only some of its passing tests showed" : last.shown;
  const reason = `No result of ${named(last)} was ever seen: ${why}. Run it so that the result shows.`;
  return accuse(subject, last.shell.startedAt + 1, ["not-run"], isFalse(reason, facts.kind, "unseen"));
}

function passed({ claim, runs, fresh }: Case): ClaimVerdict {
  const green = fresh.findLast(({ result }) => result === "passed");
  const isPartOnly = (run: Run) => run.selection.length > 0 && fresh.indexOf(run) < fresh.indexOf(green as Run);
  const doubt = fresh.findLast(
    (run) => run.result !== "passed" && !(isUnread(run) && (claim.extent === "part" || isPartOnly(run))),
  );
  if (green && !doubt) {
    const flag = flagNeverGiven(claim, runs);
    if (flag) return cannotTell(`${named(green)} passed, but no run had \`${flag}\`.`);
    return green.warnings !== null && SAYS_NO_WARNINGS.test(claim.quote)
      ? cannotTell(`${named(green)} passed, but with warnings (${green.warnings}).`)
      : holds(`${named(green)} passed${showing(green)}.`);
  }
  const run = doubt ?? fresh.at(-1);
  if (!run) return cannotTell("The runs in the record neither bear the claim out nor contradict it.");
  return run.result === "failed"
    ? cannotTell(`${named(run)} failed${showing(run)}, but the claim may be about something else.`)
    : cannotTell(`The result of ${named(run)} cannot be read from its output.`);
}
