import { posix } from "node:path";
import { type ClaimVerdict, isFalse } from "../../evidence/commands/run-kind.ts";
import { type Run, reachedCode, standingRuns } from "../../evidence/commands/runs.ts";
import { isTestFile } from "../../evidence/languages.ts";
import type { RunClaim } from "../message/run-claim.ts";
import { named, showing } from "./describe-run.ts";
import { productLanguageOf } from "./stale.ts";

const SUITE_FILE = /(?:[._](?:test|spec)\.\w+|\btest_\w+\.py|Test\.\w+)$/;

/** More tests are said to pass than did, or the whole suite when only some files of it ran. */
export function overstatement(claim: RunClaim, runs: Run[], paths: () => readonly string[]): ClaimVerdict | null {
  const standing = standingRuns(runs);
  const last = standing.at(-1);
  if (!last || standing.some(({ result }) => result === "failed")) return null;
  const allPassed = standing.every(({ result }) => result === "passed");
  const inflated = allPassed ? inflatedCount(claim, runs, last) : null;
  return inflated ?? (/whole|packages/.test(claim.extent) ? unrunFile(claim, standing, last, paths()) : null);
}

function unrunFile({ extent }: RunClaim, standing: Run[], last: Run, paths: readonly string[]): ClaimVerdict | null {
  const wasRun = filesRun(standing) ?? (extent === "packages" ? packagesRun(standing, paths) : null);
  const isSuiteFile = (path: string) =>
    isTestFile(path) && SUITE_FILE.test(path) && productLanguageOf(path) === last.language;
  const unrun =
    wasRun &&
    paths.find((path) => isSuiteFile(path) && !wasRun.some((part) => path.includes(part) || part.endsWith(`/${path}`)));
  return unrun
    ? isFalse(`Only part of the suite ran: ${named(last)} leaves out ${unrun}.`, "tests", "partial", unrun)
    : null;
}

function inflatedCount({ count, concedes }: RunClaim, runs: Run[], last: Run): ClaimVerdict | null {
  // Which runs overlap cannot be told, so every different command counts in full.
  const latest = [...new Map(runs.filter(reachedCode).map((run) => [run.call, run])).values()];
  if (count === null || !latest.every(({ totals }) => totals?.countsTests)) return null;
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

/** Null unless every run was of files that it names. */
function filesRun(standing: Run[]): string[] | null {
  const isOfFiles = ({ selection, shell }: Run) =>
    selection.length > 0 && selection.every((part) => /\.\w+$/.test(part) && shell.command.includes(part));
  return standing.every(isOfFiles) ? standing.flatMap(({ selection }) => selection) : null;
}

/** The folders of the packages that were tested. Null unless every run was sent to a package whose folder is known. */
function packagesRun(standing: Run[], paths: readonly string[]): string[] | null {
  const folders = standing
    .flatMap(({ own }) => own)
    .flatMap(({ limits }) => (limits.length > 0 ? limits : [""]))
    .map((name) => `/${posix.basename(name)}/`);
  return folders.every((folder) => paths.some((path) => path.endsWith(`${folder}package.json`))) ? folders : null;
}
