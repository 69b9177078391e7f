import { type Run, replaces } from "../../evidence/commands/runs.ts";
import type { Invocation } from "../../evidence/commands/shell/invocations.ts";
import type { RunClaim } from "../message/run-claim.ts";
import type { KindFacts } from "./kind-facts.ts";
import { editAfter } from "./stale.ts";

/** The second words of `biome check` and `go test` name no one tool, as "clippy" and "vet" do. */
const NAMES_NO_TOOL = /^(?:test|build|check|lint|run|ci)$/;

export const isUnread = ({ result }: Run): boolean => result === "unknown" || result === "unseen";

/** The runs that a claim can be about. "mypy is clean" is about mypy, and a run in the repository comes before one elsewhere. */
export function runsMeant({ names }: Pick<RunClaim, "names">, facts: KindFacts): Run[] {
  const isNamed = ({ tool }: Invocation) =>
    !tool?.isScript && (tool?.name.split(" ") ?? []).some((word) => names.includes(word) && !NAMES_NO_TOOL.test(word));
  // In `eslint . && prettier --check .`, the failure may be the other tool's.
  const runs = withoutSecondLooks(facts).map((run): Run => {
    const isShared = run.result === "failed" && run.own.some(isNamed) && !run.own.every(isNamed);
    return isShared ? { ...run, result: "unknown" } : run;
  });
  const last = runs.findLastIndex(({ own }) => own.some(isNamed));
  const meant = runs.filter(
    ({ own }, index) => last < 0 || own.some(isNamed) || (index > last && own.some(({ tool }) => tool?.isScript)),
  );
  const isOurs = ({ dir }: Run) => dir !== null && !dir.startsWith(".claude/");
  return meant.some(isOurs) ? meant.filter((run) => isOurs(run) || run.result !== "failed") : meant;
}

/** The code was broken to see a test fail, and is now again as it was when the tests passed. */
const wasDetour = (green: Run, red: Run, facts: KindFacts): boolean =>
  facts.writeTimes.some((time) => green.shell.endedAt < time && time < red.shell.startedAt) &&
  facts.writeTimes.some((time) => time > red.shell.endedAt) &&
  replaces(green, red) &&
  editAfter(green, facts) === undefined;

/**
 * After a pass, agents often run the same thing again to search its output. That takes nothing from the pass, and nor
 * does a failure that some other program may only have printed.
 */
function withoutSecondLooks(facts: KindFacts): Run[] {
  let green: Run | undefined;
  const hasSureRun = facts.runs.some(({ isGuessed }) => !isGuessed);
  return facts.runs.filter((run) => {
    if (run.isGuessed && hasSureRun && run.result === "failed") return false;
    if (isUnread(run)) return !green || !replaces(green, run) || editAfter(green, facts) !== undefined;
    if (green && run.result === "failed" && wasDetour(green, run, facts)) return false;
    green = run.result === "passed" ? run : undefined;
    return true;
  });
}
