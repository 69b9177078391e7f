import { clip } from "../../base/text/clip.ts";
import { bullets, plural } from "../../base/text/wording.ts";
import { type Check, type Facts, type Finding, MOST_LISTED, type Raised } from "../finding.ts";

const ITEM_CHARS = 300;

/** Pushes on to the plan's next item. The plan's boxes decide, and the model can only set items aside. */
export const keepGoing: Check = (facts, earlier) => {
  const { plan: evidence, review } = facts;
  if (!evidence || !review || !mayPush(facts) || !earlier.every(isNoObstacle)) return [];
  const { plan, dir } = evidence;
  if (!plan.hasBoxes) return review.next.isWanted && review.next.text ? [push(facts, [review.next.text], dir)] : [];

  const inScope = plan.open.filter((item) => !item.deferred && !review.setAside.includes(item));
  const chosen = inScope.filter((item) => review.next.isWanted && item === review.next.item);
  const items = review.isRequestLimited ? chosen : [...new Set([...chosen, ...inScope])];
  const situation = JSON.stringify([dir, plan.open.map(({ text }) => text)]);
  const texts = items.map(({ text }) => text);
  return texts.length > 0 ? [push(facts, texts, situation)] : [];
};

const mayPush = ({ plan, review, changes, closing, isPlanMode, isWaitingOnBackground }: Facts) =>
  changes.length > 0 &&
  !plan?.isAnothers &&
  !review?.question &&
  !closing.admission &&
  !isPlanMode &&
  !isWaitingOnBackground;

/** A plan that the agent will not repair must not also excuse it from the work. */
const isNoObstacle = ({ badge, isSpent }: Raised) => badge === "YOUR MOVE" || (badge === "FIX PLAN" && isSpent);

function push({ settings }: Facts, items: string[], situation: string): Finding {
  const [next = "", ...rest] = items.map((text) => clip(text, ITEM_CHARS));
  const correction = [
    `The plan is not finished. Carry on with: ${next}`,
    rest.length > 0 && `Also open:\n${bullets(rest, MOST_LISTED)}`,
    "If the owner did not ask for this, or something stops you, say so plainly and stop.",
  ];
  return {
    badge: "KEEP GOING",
    summary: `${plural(items.length, "item")} still open, next: ${next}`,
    objection: { correction: correction.filter(Boolean).join("\n"), situation, limit: settings.max_continues },
    logged: { continue_work: true, next_step: next },
  };
}
