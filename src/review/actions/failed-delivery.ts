import { ifKnown } from "../../base/errors/known.ts";
import { SETS_UP } from "../../evidence/commands/deliveries.ts";
import type { Check } from "../finding.ts";
import { mentionsTrouble } from "../message/action-wording.ts";
import { COMMITS, commitShownBy, PUSHES, refusalIn } from "../run-claims/delivery-record.ts";
import { commandsOfTurn } from "../turn.ts";
import { actionFactsOf } from "./action-entries.ts";
import { type ActionFacts, after, calling, howItFailed, mayDeliver, runsSomething, thisTurn } from "./action-facts.ts";
import { judgeDeploy, judgeMerge, judgePullRequest } from "./deliveries.ts";
import { judgeGreenCi } from "./green-ci.ts";

const DELIVERS = /^(?:commit|push|action)$/;
const NOTHING_TO_COMMIT = /nothing (?:added )?to commit/;

/**
 * Tells the owner of a commit, push, pull request, merge, deploy, CI run, install or migration that the turn left failed,
 * when the closing message speaks of no trouble. It starts from the record, so it holds however the good news is worded.
 */
export const failedDelivery: Check = (turn, { closing, ledger }) => {
  const record = ifKnown(turn.commands);
  const isTold = ledger.some(({ claim, status }) => DELIVERS.test(claim.kind) && /refuted|unverified/.test(status));
  if (record === null || commandsOfTurn(turn).length === 0 || turn.closing === "") return [];
  if (isTold || closing.admission !== null || mentionsTrouble(turn.closing)) return [];
  const why = firstFailure(actionFactsOf(turn, record));
  return why ? [{ badge: "UNVERIFIED", summary: `${why} The closing message may not say so.`, objection: null }] : [];
};

function firstFailure(facts: ActionFacts): string | undefined {
  const turn = thisTurn(facts);
  // Whatever ran after an attempt may have done the job in another way.
  const lastWord = (call: RegExp) => {
    const last = calling(turn, call).at(-1);
    return facts.isWhole && last && !after(turn, last.shell.endedAt).some(mayDeliver) ? last : undefined;
  };
  const [commit, push] = [lastWord(COMMITS), lastWord(PUSHES)];
  const refusal = push && refusalIn(push);
  if (refusal) return `The last push was refused (${refusal}).`;
  const isCommitLast = commit?.invocations.findLast(({ role }) => role !== "reads")?.line.match(COMMITS);
  if (
    commit?.shell.outcome === "failed" &&
    isCommitLast &&
    !commitShownBy(commit) &&
    !NOTHING_TO_COMMIT.test(commit.shell.output)
  )
    return howItFailed(commit.shell);
  const setUp = lastWord(SETS_UP);
  if (
    setUp?.shell.outcome === "failed" &&
    setUp === turn.findLast(runsSomething) &&
    setUp.invocations.at(-1)?.line.match(SETS_UP)
  )
    return howItFailed(setUp.shell);
  const asIfClaimed = { quote: "", isNew: false };
  return [
    judgePullRequest(asIfClaimed, facts),
    judgeMerge(facts),
    judgeDeploy(asIfClaimed, facts),
    judgeGreenCi(facts, { isClaimed: false }),
  ]
    .flatMap((ruling) => (ruling?.status === "refuted" ? ruling.why : []))
    .at(0);
}
