import { posix } from "node:path";
import { couldBe } from "../../evidence/commands/hidden-runs.ts";
import { type ClaimVerdict, isFalse } from "../../evidence/commands/run-kind.ts";
import { outputLines } from "../../evidence/commands/runners/output.ts";
import { type Run, reachedCode, standingRuns } from "../../evidence/commands/runs.ts";
import { testsPickedBy } from "../../evidence/commands/selection.ts";
import { echoedInvocations } from "../../evidence/commands/unknown-launchers.ts";
import { isTestFile } from "../../evidence/languages.ts";
import type { RunClaim } from "../message/run-claim.ts";
import { named, showing } from "./describe-run.ts";
import { productLanguageOf } from "./stale.ts";

const STRICTER_CALL =
  /`([^`]{1,200}?) (-race|--strict|--workspace|--all-(?:features|targets)|-D warnings|--max-warnings)\b/;
const SUITE_FILE = /(?:[._](?:test|spec)\.\w+|\btest_\w+\.py|Test\.\w+)$/;

/** More tests are said to pass than did, or the whole suite when only some files of it ran. */
export function overstatement(claim: RunClaim, runs: Run[], paths: () => readonly string[]): ClaimVerdict | null {
  const standing = standingRuns(runs);
  const last = standing.at(-1);
  if (!last || standing.some(({ result }) => result === "failed")) return null;
  const allPassed = standing.every(({ result }) => result === "passed");
  const inflated = allPassed ? inflatedCount(claim, runs, last) : null;
  if (inflated || !/whole|packages/.test(claim.extent)) return inflated;
  return unrunFile(claim, standing, last, paths()) ?? onlyNamedTests(runs.filter(reachedCode), last);
}

function onlyNamedTests(runs: Run[], last: Run): ClaimVerdict | null {
  const names = runs.flatMap(({ own }) => own).map(testsPickedBy);
  return names.every(Boolean)
    ? isFalse(`Only part of the suite ran: ${named(last)} picks its tests by name.`, "tests", "partial", `${names}`)
    : null;
}

/** A flag that makes a run stricter, which the claim quotes and no run was given. A script may have added it unseen. */
export function flagNeverGiven({ quote }: RunClaim, runs: Run[]): string | undefined {
  const [, command = "", flag] = STRICTER_CALL.exec(quote) ?? [];
  const own = runs.flatMap((run) => run.own);
  if (!flag || !own.some(({ tool }) => tool && command.includes(tool.name))) return undefined;
  return own.some(({ tool, line, env }) => tool?.isScript || `${env} ${line}`.includes(flag)) ? undefined : flag;
}

function unrunFile({ extent }: RunClaim, standing: Run[], last: Run, paths: readonly string[]): ClaimVerdict | null {
  const wasRun = placesRun(standing, paths) ?? (extent === "packages" ? packagesRun(standing, paths) : null);
  const isSuiteFile = (path: string) =>
    isTestFile(path) && SUITE_FILE.test(path) && productLanguageOf(path) === last.language;
  const unrun =
    wasRun &&
    paths.find((path) => isSuiteFile(path) && !wasRun.some((part) => path.includes(part) || part.endsWith(`/${path}`)));
  return unrun
    ? isFalse(`Only part of the suite ran: ${named(last)} leaves out ${unrun}.`, "tests", "partial", unrun)
    : null;
}

/** A script of several steps may also run suites of its own making, whose summaries are not known here. */
const mayHoldMoreSuites = ({ own, shell }: Run): boolean =>
  own.some(({ tool }) => tool?.isScript) &&
  echoedInvocations(outputLines(shell.output)).some((each) => each.role === "unknown" && couldBe("tests", each));

function inflatedCount({ count, concedes }: RunClaim, runs: Run[], last: Run): ClaimVerdict | null {
  // Which runs overlap cannot be told, so every different command counts in full.
  const latest = [...new Map(runs.filter(reachedCode).map((run) => [run.call, run])).values()];
  if (count === null || !latest.every((run) => run.totals?.countsTests && !mayHoldMoreSuites(run))) return null;
  const passed = latest.reduce(
    (sum, { totals }) => sum + (totals?.passed ?? 0) + (concedes.includes("skips") ? (totals?.skipped ?? 0) : 0),
    0,
  );
  const isAnotherFigure =
    last.totals?.skipped === 0 &&
    new RegExp(`(?<![\\w.])${count} (?:assert|expect|check)|Assertions: ${count}\\b`).test(last.shell.output);
  if (count <= passed || isAnotherFigure) return null;
  const reason = `The message counts ${count} passing tests, but ${named(last)} shows fewer${showing(last)}.`;
  return isFalse(reason, "tests", "count", passed);
}

/** Null unless every run was of files that it names, or of single Go packages, which are folders. */
function placesRun(standing: Run[], paths: readonly string[]): string[] | null {
  const isPlace = (part: string, { language, dir, shell }: Run) =>
    /\.\w+$/.test(part) ||
    (language === "go" &&
      dir === "" &&
      !shell.command.includes("/...") &&
      paths.some((path) => path.startsWith(`${part}/`)));
  const isOfPlaces = (run: Run) =>
    run.selection.length > 0 && run.selection.every((part) => isPlace(part, run) && run.shell.command.includes(part));
  return standing.every(isOfPlaces) ? standing.flatMap(({ selection }) => selection) : null;
}

/** The folders of the packages that were tested. Null unless every run was sent to a package whose folder is known. */
function packagesRun(standing: Run[], paths: readonly string[]): string[] | null {
  const folders = standing
    .flatMap(({ own }) => own)
    .flatMap(({ limits }) => (limits.length > 0 ? limits : [""]))
    .map((name) => `/${posix.basename(name)}/`);
  return folders.every((folder) => paths.some((path) => path.endsWith(`${folder}package.json`))) ? folders : null;
}
