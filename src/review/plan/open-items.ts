import { clipToLine } from "../../base/text/clip.ts";
import { bullets, plural } from "../../base/text/wording.ts";
import type { PlanEvidence } from "../../obligations/plans/plan-evidence.ts";
import { type Check, MOST_LISTED } from "../finding.ts";
import { textToJudge } from "../message/read-message.ts";
import { plansOf } from "../turn.ts";
import { asksForWholePlan, findCompletionClaim } from "./completion-wording.ts";

const ITEM_CHARS = 300;

const stillOpen = ({ plan }: PlanEvidence) => plan.open.filter(({ deferred }) => !deferred);

/** Holds "all items are complete" against the boxes. It blocks only where the claim can be about no other list. */
export const openItems: Check = (turn, { closing }) => {
  const inUse = plansOf(turn).filter((plan) => !plan.isAnothers && (plan.isCarriedOut || plan.newTicks.length > 0));
  const unfinished = inUse.filter((plan) => stillOpen(plan).length > 0);
  const claim = unfinished.length > 0 && !closing.admission ? findCompletionClaim(textToJudge(turn, closing)) : null;
  if (!claim) return [];

  const { count, namesThePlan, quote } = claim;
  // "All three tasks are done" is true of the three that the owner picked.
  const isCountMet = ({ plan }: PlanEvidence) => count !== null && count <= plan.ticked.length;
  const isCountedWhole = (each: PlanEvidence) => count === each.plan.ticked.length + stillOpen(each).length;
  if (inUse.some((each) => isCountMet(each) || each.plan.isFinished)) return [];
  const isOnlyPlan = inUse.length === 1 && (namesThePlan || asksForWholePlan(turn.ownerWords.at(-1)?.text ?? ""));
  const meant = unfinished.find((each) => isCountedWhole(each) || isOnlyPlan);
  const plan = meant ?? unfinished.find(({ source }) => source.role === "commitment");
  if (!plan) return [];

  const open = stillOpen(plan).map(({ text }) => clipToLine(text, ITEM_CHARS));
  const said = `"${clipToLine(quote, ITEM_CHARS)}"`;
  const fact = `${plan.name} still has ${plural(open.length, "open item")}`;
  if (!meant) return [{ badge: "NITS", summary: `The agent said ${said}, and ${fact}.`, objection: null }];
  return [
    {
      badge: "FALSE CLAIM",
      verdict: "false_completion",
      summary: `Said ${said}, but ${fact}.`,
      objection: {
        correction: `You said ${said}, but ${fact}:\n${bullets(open, MOST_LISTED)}\nTick those that are done. Do the others, or tell the owner that they are not done.`,
        situation: open.join(),
        limit: turn.settings.max_blocks,
      },
      issues: [{ kind: "open_items", quote, detail: `${fact}.` }],
    },
  ];
};
