import { clipToLine } from "../../base/text/clip.ts";
import { RUN_KINDS } from "../../evidence/commands/run-kind.ts";
import { openCommands, type Run, reachedCode, standingRuns } from "../../evidence/commands/runs.ts";
import type { Review } from "../finding.ts";
import type { RunFacts } from "./check-claims.ts";
import { factsByKind, type KindFacts } from "./kind-facts.ts";
import { contradictingRun } from "./red-runs.ts";
import { runsMeant } from "./runs-meant.ts";
import { editAfter } from "./stale.ts";

const SHOWN_CHARS = 300;
/** A run is red if it would contradict the plainest claim, "the tests pass". */
const PLAINEST_CLAIM = { extent: "plain", names: [] as string[], count: null } as const;

/** How each kind of run last came out. A failure that no later run has put right outranks a narrower pass. */
export function runStates(facts: RunFacts): Review["runs"] {
  const factsOf = factsByKind(openCommands(facts.commands, facts.scripts), facts);
  return RUN_KINDS.flatMap((kind) => {
    const kindFacts = factsOf(kind);
    const runs = runsMeant(PLAINEST_CLAIM, kindFacts);
    const standing = standingRuns(runs);
    const fresh = standing.findLast((run) => !editAfter(run, kindFacts));
    // A claim has the benefit of the doubt when the failure is an earlier turn's or a later run is unread. A state has not.
    const read = standing.filter(({ result }) => result !== "unknown");
    const red = contradictingRun(PLAINEST_CLAIM, read, { ...kindFacts, turnStartedAt: 0 });
    const unread = red && standing.slice(standing.indexOf(red)).findLast(({ result }) => result === "unknown");
    const run = unread ?? red ?? fresh ?? runs.at(-1);
    if (!run) return [];
    return {
      kind,
      state: stateOf(run, kindFacts),
      command: clipToLine(run.shell.command, SHOWN_CHARS),
      shown: clipToLine(run.shown, SHOWN_CHARS),
      endedAt: run.shell.endedAt,
      passed: run.totals?.countsTests ? run.totals.passed : undefined,
    };
  });
}

function stateOf(run: Run, facts: KindFacts): Review["runs"][number]["state"] {
  if (!reachedCode(run)) return "empty";
  if (run.result === "passed") return editAfter(run, facts) ? "stale" : "green";
  if (run.result !== "failed") return "unread";
  const since = run.shell.endedAt + 1;
  if (facts.implied().some(({ shell }) => shell.endedAt >= since)) return "stale";
  return facts.isHiddenSince(since) ? "unread" : "red";
}
