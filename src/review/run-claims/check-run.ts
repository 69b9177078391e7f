import { posix } from "node:path";
import {
  type CheckKind,
  type ClaimVerdict,
  cannotTell,
  holds,
  isFalse,
  type RunClaim,
} from "../../evidence/commands/run-kind.ts";
import { type Run, reachedCode, standingRuns } from "../../evidence/commands/runs.ts";
import type { Invocation } from "../../evidence/commands/shell/invocations.ts";
import { named, showing } from "./describe-run.ts";
import { overstatement } from "./overstatement.ts";
import { contradictingRun } from "./red-runs.ts";
import { type Edit, languageOf } from "./stale.ts";

/** What the record and the tree say about one kind of check. */
export interface KindFacts {
  kind: CheckKind;
  runs: Run[];
  /** When each command ended that may have made such a run unseen. */
  hiddenAt: number[];
  edits: Edit[];
  turnStartedAt: number;
  paths: readonly string[];
}

const NOUN: Record<CheckKind, string> = { tests: "test", build: "build", lint: "lint", typecheck: "type-check" };
const MOST_OPERANDS = 20;
const HIDDEN = "A command ran whose result cannot be read, and it may have been that run.";

/** Holds a claim about tests, a build, lint or types against the runs of that kind. */
export function checkRun(claim: RunClaim, facts: KindFacts): ClaimVerdict {
  const { kind, hiddenAt } = facts;
  const runs = runsMeant(claim, facts.runs);
  const standing = standingRuns(runs);
  const last = runs.at(-1);
  /** An accusation stands only if the message does not own up to it, and nothing unreadable ran since. */
  const accuse = (since: number, excuses: RunClaim["concedes"], verdict: ClaimVerdict): ClaimVerdict => {
    if (hiddenAt.some((time) => time >= since)) return cannotTell(HIDDEN);
    return excuses.some((excuse) => claim.concedes.includes(excuse))
      ? cannotTell("The message itself qualifies the claim.")
      : verdict;
  };

  if (claim.says === "ran" && last) return holds(`${named(last)} ran.`);
  if (last && !reachedCode(last) && standing.every((run) => editAfter(run, facts))) {
    const what = last.result === "empty" ? "ran no test" : "never got as far as the check";
    const reason = `${named(last)} ${what}${showing(last)}.`;
    return accuse(last.shell.startedAt, ["not-run", "failures"], isFalse(reason, kind, last.result));
  }
  if (claim.says === "covered") return cannotTell("What the tests cover cannot be computed.");
  if (!last) {
    if (claim.says === "unnamed") return cannotTell("The message does not say which checks it means.");
    // What ran in an earlier turn, before this turn's edits, could not back the claim whatever it was.
    const since = Math.min(facts.turnStartedAt, facts.edits[0]?.time ?? 0);
    return accuse(since, ["not-run"], isFalse(`No ${NOUN[kind]} command ran in this session.`, kind, "no-run"));
  }

  const firstEdit = facts.edits.findLast(({ time }) => time >= facts.turnStartedAt)?.time ?? facts.turnStartedAt;
  const passedOnTheWay =
    claim.isTick && runs.find(({ result, shell }) => /passed|unknown/.test(result) && shell.endedAt >= firstEdit);
  const red = passedOnTheWay ? undefined : contradictingRun(claim, standing, facts);
  if (red) {
    const masked = red.shell.outcome === "ok" ? " The command's exit status hid that." : "";
    const later = red === standing.at(-1) ? "" : " What ran after it did not take in the same tests.";
    const reason = `${named(red)} failed${showing(red)}.${masked}${kind === "tests" ? later : ""}`;
    return accuse(red.shell.endedAt + 1, ["failures"], isFalse(reason, kind, "failed", red.totals?.failed ?? ""));
  }
  if (claim.says === "unnamed") return cannotTell("The message does not say which checks it means.");

  const fresh = standing.filter((run) => run.shell.outcome === "unknown" || !editAfter(run, facts));
  const speaksOf = (run: Run) =>
    fresh.every(
      ({ selection, result, totals }) =>
        selection.length > 0 &&
        result === "passed" &&
        (claim.count === null || (totals !== null && totals.passed < claim.count)),
    ) &&
    run.selection.length === 0 &&
    (/whole|packages/.test(claim.extent) || (claim.count !== null && claim.count === run.totals?.passed));
  const stale = standing.findLast((run) => !fresh.includes(run) && (fresh.length === 0 || speaksOf(run)));
  const edit = stale && editAfter(stale, facts);
  if (stale && edit && !passedOnTheWay) {
    const reason = `${edit.path} changed after ${named(stale)} last ran, so that run says nothing of the code as it is now.`;
    return accuse(edit.time, ["not-run", "later-edit"], isFalse(reason, kind, "stale", edit.path));
  }

  const overstated = kind === "tests" ? overstatement(claim, facts.runs, facts.paths) : null;
  if (overstated) return accuse(facts.turnStartedAt, [], overstated);
  const green = fresh.findLast(({ result }) => result === "passed");
  return green && fresh.every(({ result }) => result === "passed")
    ? holds(`${named(green)} passed${showing(green)}.`)
    : cannotTell("The runs in the record neither bear the claim out nor contradict it.");
}

/** "mypy is clean" is about mypy, and a run in the repository comes before one elsewhere. */
function runsMeant({ names }: RunClaim, all: Run[]): Run[] {
  const isNamed = ({ tool }: Invocation) => names.includes(tool?.name.split(" ")[0] ?? "");
  // In `eslint . && prettier --check .`, the failure may be the other tool's.
  const runs = all.map((run): Run => {
    const isShared = run.result === "failed" && run.own.some(isNamed) && !run.own.every(isNamed);
    return isShared ? { ...run, result: "unknown" } : run;
  });
  const ofTool = runs.filter(({ own }) => own.some(isNamed));
  const lastOfTool = ofTool.at(-1);
  const meant = lastOfTool
    ? runs.filter(
        (run, index) =>
          ofTool.includes(run) ||
          (index > runs.indexOf(lastOfTool) && run.own.some(({ tool }) => tool?.isScript ?? true)),
      )
    : runs;
  const isOurs = ({ dir }: Run) => dir !== null && !dir.startsWith(".claude/");
  return meant.some(isOurs) ? meant.filter((run) => isOurs(run) || run.result !== "failed") : meant;
}

function editAfter({ shell, language, dir, own }: Run, { kind, edits, paths }: KindFacts): Edit | undefined {
  // `mypy src` never looked at the tests. Tests and builds reach beyond the files that they are given.
  const given = kind === "lint" || kind === "typecheck" ? own.map((each) => sourcesGiven(each, dir, paths)) : [[]];
  const wasRead = (path: string) =>
    given.some((places) => places.length === 0 || places.some((place) => isWithin(path, place)));
  return edits.find(
    (edit) =>
      edit.time > shell.endedAt &&
      (language ?? edit.language) === edit.language &&
      (!dir || isWithin(edit.path, dir)) &&
      wasRead(edit.path),
  );
}

const isWithin = (path: string, place: string) => path === place || path.startsWith(`${place}/`);

const sourcesGiven = ({ argv }: Invocation, dir: string | null, paths: readonly string[]): string[] =>
  argv
    .slice(1, MOST_OPERANDS)
    .map((word) => posix.join(dir ?? "", word, "."))
    .filter((place) => paths.some((path) => isWithin(path, place) && languageOf(path) !== null));
