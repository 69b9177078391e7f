import { posix } from "node:path";
import type { RunKind } from "../../evidence/commands/run-kind.ts";
import type { Run } from "../../evidence/commands/runs.ts";
import { isTestFile } from "../../evidence/languages.ts";
import type { RunClaim } from "../message/run-claim.ts";
import type { Edit } from "./stale.ts";

interface Turn {
  kind: RunKind;
  edits(): Edit[];
  turnStartedAt: number;
}

/** Which tests a claim speaks of. */
type Scope = Pick<RunClaim, "extent" | "names" | "count">;

const ABOUT_NEW_TESTS = /^(?:new|newly|added|regression)$/;
const NAMES_NOTHING =
  /^(?:new|newly|added|existing|other|remaining|rest|these|those|both|two|three|four|five|related|relevant|affected|selected|unit|test)$/;
const NAMES_A_FILE = /\w\.(?:[cm]?[jt]sx?|py|rb|php)\b/;
const TEST_CLASS = /\b[A-Z]\w*Tests?$/;
const NAMES_A_CLASS = /\b[A-Z]\w*Tests?(?: >|\.|::)/;
const IN_ANY_PATH = /^(?:tests?|specs?|src|lib|app|unit|[cm]?[jt]sx?|py|rb|php)$/;
const SLOW_SUITE = /e2e|integration|playwright|cypress/i;

/** The failed run that contradicts a claim, among those that still stand. */
export function contradictingRun(claim: Scope, standing: Run[], turn: Turn): Run | undefined {
  return standing.findLast((run, index) => {
    if (run.result !== "failed") return false;
    const later = standing.slice(index + 1).filter(({ result }) => result !== "failed" && result !== "unseen");
    if (claim.extent === "part") return later.length === 0 && isAbout(claim, run, standing, turn);
    const text = `${run.shell.command} ${run.own.map(({ line }) => line)} ${run.failures}`;
    if (claim.names.includes("unit") && SLOW_SUITE.test(text)) return false;
    // A turn that only wrote tests may have meant the new ones to fail.
    const written = turn.edits().filter(({ time }) => time >= turn.turnStartedAt);
    if (claim.names.includes("existing") && written.length > 0 && written.every(({ path }) => isTestFile(path)))
      return false;
    return later.length === 0 || !mayBePutRight(claim, run, later, turn);
  });
}

/** Whether the failures are known to lie in the subset that the claim is about. */
function isAbout({ names }: Scope, run: Run, standing: Run[], { kind, edits, turnStartedAt }: Turn): boolean {
  if (kind !== "tests" || names.some((name) => /^(?:other|remaining|rest)$/.test(name))) return false;
  const newFiles = names.some((name) => ABOUT_NEW_TESTS.test(name))
    ? edits()
        .filter(({ path, time }) => time >= turnStartedAt && isTestFile(path))
        .map(({ path }) => posix.basename(path))
    : [];
  const subjects = [...names.filter((name) => !NAMES_NOTHING.test(name)), ...newFiles];
  const text = [...run.selection, ...run.failures].join("\n").toLowerCase();
  if (subjects.some((subject) => text.includes(subject.toLowerCase()))) return true;
  return standing.length === 1 && run.totals?.passed === 0;
}

/** Whether narrower runs that came later may have shown every failure to be gone. */
function mayBePutRight(claim: Scope, red: Run, later: Run[], { kind, edits, turnStartedAt }: Turn): boolean {
  if (red.shell.endedAt < turnStartedAt || later.some(({ result }) => result === "unknown")) return true;
  const alike = later.filter(({ language }) => (language ?? red.language) === (red.language ?? language));
  if (alike.length === 0) return false;
  // With no test counted, it was most likely started the wrong way or in the wrong place.
  if (kind !== "tests" || (red.failures.length === 0 && !/\d+ fail/.test(red.shown) && !red.totals?.failed))
    return true;
  const rerun = alike.flatMap(({ selection, dir }) => (selection.length > 0 ? selection : [dir ?? ""]));
  const passed = alike.reduce(
    (sum, { totals }) => sum + (totals?.countsTests ? totals.passed : Number.POSITIVE_INFINITY),
    0,
  );
  if (claim.count !== null && claim.count <= passed && Number.isFinite(passed)) return true;
  // With no edit in between, the two runs together are the whole suite on one and the same code.
  const isSameCode = edits().every(({ time }) => time < red.shell.startedAt);
  if ((claim.extent !== "plain" && !isSameCode) || passed < (red.totals?.failed ?? 0)) return false;
  if (rerun.some((part) => part.startsWith("--l") || part === "--only-failures")) return true;
  if (red.selection.length > 0 || red.failures.length === 0) return true;
  // One test that is picked out by its name speaks for no other in its file.
  const picked = rerun.map((part) => part.split("::").slice(1).at(-1));
  if (picked.every(Boolean)) return red.failures.every((line) => picked.some((name) => line.includes(name ?? "")));
  // Nor does one class, where each failure has a line of its own that names its class.
  const classes = rerun.map((part) => TEST_CLASS.exec(part)?.[0]);
  const isOfClass = (line: string) => classes.some((name) => name && line.includes(name));
  if (classes.every(Boolean) && red.failures.every((line) => NAMES_A_CLASS.test(line)))
    return red.failures.every(isOfClass);
  const subjects = rerun
    .flatMap((part) => part.toLowerCase().match(/[a-z\d]{2,}/g) ?? [])
    .filter((word) => !IN_ANY_PATH.test(word));
  const wasRerun = (line: string) => subjects.some((word) => line.toLowerCase().includes(word));
  const inFiles = red.failures.filter((line) => NAMES_A_FILE.test(line));
  const areFiles = inFiles.length > 0 && rerun.every((part) => NAMES_A_FILE.test(part));
  if (areFiles) return inFiles.every(wasRerun);
  // Some runners name a failing test on one line and its file on another.
  return (
    red.failures.some(wasRerun) ||
    rerun.some((part) => NAMES_A_FILE.test(part) && red.shell.output.includes(`${part}:`))
  );
}
