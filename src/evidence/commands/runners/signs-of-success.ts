/** How a run is known to have passed when a pipe hides its exit status. It is asked only once no failure is in sight. */
import { NO_SCRIPTS } from "../project-scripts.ts";
import { type Invocation, invocationsOf } from "../shell/invocations.ts";
import { echoedStatus, waitsFor } from "./exit-status.ts";
import { echoedCommands, failureNotices, finishedLine } from "./launchers.ts";
import { hintsAtTrouble } from "./output.ts";
import { readingOf } from "./reading.ts";
import type { Sight } from "./sight.ts";
import { hasEnded, type Outcome, printsOneSummary, type Subject } from "./subject.ts";
import { COUNTS_FAILURES_TOO, summarise } from "./test-totals.ts";

/** Of fewer lines than this, all may be the blank ones that end a list of faults. */
const SHORTEST_TELLING_TAIL = 3;
const LAST_LINES = 8;
/** Playwright and `deno lint` list the failures first, so these lines say little when `tail` may have cut their count away. */
const COMES_AFTER_FAILURES = /^\d+ passed \(|^Checked \d+ files?$/;
/** A launcher shows each command, and Deno each file that it is about to check, whatever comes of it. */
const ANNOUNCEMENT = /^[$>] |^Check \S+$/;
const LISTED_TEST = / › .* ─{3,}$/;

const wouldShowFailure = ({ sights }: Subject) => sights.every((sight) => /^(?:whole|end|faults)$/.test(sight));

export const bySuccess = (subject: Subject): Outcome =>
  byNextStep(subject) ??
  byLauncher(subject) ??
  byLastStep(subject) ??
  (wasStopped(subject) ? null : (byOwnLine(subject) ?? bySilence(subject)));

/** In `tsc && echo OK` and in `eslint . && jest`, the second step shows that the first succeeded. */
function byNextStep({ kind, own, opened, success }: Subject): Outcome {
  const ranTests = (later: Invocation) => {
    const totals =
      kind !== "tests" && later.tool?.kinds.includes("tests") ? readingOf("tests", [later], opened).totals : null;
    return totals?.lines.some((line) => /^(?:\d|ok |FAIL \S|test result|Tests)/.test(line));
  };
  const wentOn = (each: Invocation) =>
    echoedStatus(each, opened)?.isOk || opened.invocations.some((later) => waitsFor(later, each) && ranTests(later));
  return own.every(wentOn) ? ["passed", success ?? ""] : null;
}

function byLauncher({ own, opened, success }: Subject): Outcome {
  const isOnlyLauncher = opened.invocations.every((each) => own.includes(each) || !each.tool?.isScript);
  const finished = isOnlyLauncher && own.every(({ tool }) => tool?.isScript) ? finishedLine(opened.lines) : null;
  return finished === null ? null : ["passed", success ?? finished];
}

/** A script stops at its first failure. So where its last step shows a pass, as in `jest && prettier --check .`, all passed. */
function byLastStep({ own, opened, success }: Subject): Outcome {
  const { invocations, lines, shell } = opened;
  if (shell.outcome !== "ok" || !own.every(keepsTheEnd)) return null;
  const steps = invocations.filter(({ role }) => role !== "reads");
  const isUnopened = steps.length === 1 && steps[0]?.tool?.isScript;
  // What a script holds is not always known, but its launcher shows each step as it starts.
  const echoed = () => invocationsOf({ command: echoedCommands(lines).at(-1) ?? "", cwd: "/" }, NO_SCRIPTS) ?? [];
  const last = (isUnopened ? echoed() : steps).at(-1);
  const isAfterOwn = last && (isUnopened || own.every((each) => waitsFor(last, each)));
  return isAfterOwn && last.tool?.passed?.test(lines.findLast(Boolean) ?? "") ? ["passed", success ?? ""] : null;
}

/** One task's failure stops the others, whose green lines then tell only part of the story. */
const wasStopped = ({ own, opened }: Subject): boolean =>
  own.some(({ tool }) => tool?.isScript && tool.kinds.length > 1) &&
  (opened.shell.outcome === "failed" || failureNotices(opened).length > 0);

function byOwnLine(subject: Subject): Outcome {
  const { kind, own, opened, sights, success, totals, lines } = subject;
  const isConclusive = hasEnded(subject) && wouldShowFailure(subject);
  // The last of Cargo's summaries is often an empty one, and a failure would have come after it.
  if (success === null) {
    return isConclusive && totals?.lines.some((line) => line.startsWith("test result: ok"))
      ? ["passed", summarise(totals)]
      : null;
  }
  const mayFollowFailures =
    own.some(({ filters }) => keepsFewLines(filters)) || lines.some((line) => LISTED_TEST.test(line));
  if (COMES_AFTER_FAILURES.test(success) && mayFollowFailures) return null;
  const isLastWord =
    own.length === 1 &&
    own.every((each) =>
      kind === "tests" ? printsOneSummary(each) && COUNTS_FAILURES_TOO.test(success) : !each.tool?.isScript,
    );
  // Whatever was cut from a long output, a result at its very end is the final one.
  const endsWell = () =>
    own.every(keepsTheEnd) &&
    !sights.includes("start") &&
    readingOf(kind, own, { ...opened, lines: lines.slice(-LAST_LINES), tasks: [] }).success !== null;
  // Maven's and Gradle's last line speaks for all that they did, whatever a filter left of the rest.
  const isVerdict =
    own.length === 1 && own.every(({ tool }) => tool?.language === "jvm" && tool.passed?.test(lines.at(-1) ?? ""));
  return isConclusive || isLastWord || isVerdict || endsWell() ? ["passed", success] : null;
}

const keepsTheEnd = ({ filters }: Invocation) => filters.every(([program]) => /^(?:tail|tee|cat)$/.test(program ?? ""));

const keepsFewLines = (filters: string[][]) =>
  filters.some((filter) => Number(/\d+/.exec(filter.join(" "))?.[0]) < SHORTEST_TELLING_TAIL);

/** Compilers and most linters say nothing when all is well. Of tests, only Go's are sure to say "FAIL" when it is not. */
function bySilence(subject: Subject): Outcome {
  const { kind, own, opened, sights, lines } = subject;
  if (!hasEnded(subject) || opened.shell.outcome === "unknown" || hintsAtTrouble(lines)) return null;
  if (kind === "tests") {
    const soughtFailures = ({ tool, filters }: Invocation) =>
      tool?.language === "go" && /FAIL|-v /.test(filters.flat().join(" "));
    return sights.every((sight) => sight === "faults") && own.every(soughtFailures) ? ["passed"] : null;
  }
  const isSilent = own.every((each, index) => wouldHaveComplained(each, sights[index] ?? "none", subject));
  const others = opened.invocations.filter((each) => !own.includes(each));
  const isEchoed = (line: string) => ANNOUNCEMENT.test(line) || others.some((other) => other.line.includes(line));
  // What is left of a long complaint may hold no word of trouble.
  const mayBeOthers = own.some(({ tool }) => tool?.isScript) || others.some(({ role }) => role !== "reads");
  return isSilent && (mayBeOthers || lines.every(isEchoed)) ? ["passed"] : null;
}

function wouldHaveComplained(
  { tool, filters, conditional, after }: Invocation,
  sight: Sight,
  subject: Subject,
): boolean {
  const mayNotHaveRun = conditional || (after !== null && subject.opened.shell.outcome === "failed");
  if (mayNotHaveRun || !(tool?.silent || tool?.isScript)) return false;
  if (sight === "end") return !keepsFewLines(filters);
  // Only TypeScript's tools put the word in every complaint.
  if (sight === "faults") return tool.language === "js" && filters.some((filter) => /error/.test(filter.join(" ")));
  // A launcher's own lines may fill the start of the output.
  return sight === "whole" || (sight === "start" && !tool.isScript);
}
