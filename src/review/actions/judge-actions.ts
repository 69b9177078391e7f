import type { ActionClaim } from "../message/action-wording.ts";
import type { ActionFacts, Ruling } from "./action-facts.ts";
import { judgeDeploy, judgeMerge, judgePullRequest } from "./deliveries.ts";
import { judgeGreenCi } from "./green-ci.ts";
import { judgeCommitId } from "./named-things.ts";
import { judgeOldFailure } from "./old-failure.ts";
import { judgeTrial } from "./tried-out.ts";

export type JudgedAction = ActionClaim & Ruling;

/** Null where the repository cannot be read. */
type HasCommit = (id: string) => boolean | null;

/** The closing message's claims of actions, less those about which code has nothing to say. */
export function judgeActions(claims: ActionClaim[], facts: ActionFacts, hasCommit: HasCommit): JudgedAction[] {
  // One sentence of each sort is enough, since the record answers all of them alike.
  return [...Map.groupBy(claims, ({ action }) => action).values()].flatMap(([claim]) => {
    const ruling = claim && judge(claim, facts, hasCommit);
    return claim && ruling ? { ...claim, ...ruling } : [];
  });
}

function judge({ action, quote }: ActionClaim, facts: ActionFacts, hasCommit: HasCommit): Ruling | null {
  switch (action) {
    case "works":
    case "ran":
    case "tested":
      return judgeTrial(action, facts);
    case "opened-pull-request":
    case "has-pull-request":
      return judgePullRequest({ quote, isNew: action === "opened-pull-request" }, facts);
    case "deployed":
    case "is-deployed":
      return judgeDeploy({ quote, isNew: action === "deployed" }, facts);
    case "merged":
      return judgeMerge(facts);
    case "green-ci":
      return judgeGreenCi(facts, { isClaimed: true });
    case "commit-id":
      return judgeCommitId(quote, facts, hasCommit);
    case "old-failure":
      return judgeOldFailure(facts);
  }
}
