import { clip } from "../../base/text/clip.ts";
import { bullets, plural } from "../../base/text/wording.ts";
import { combinePlans } from "../../obligations/plans/combine-plans.ts";
import { canBlock } from "../budgets.ts";
import { type Check, type Finding, MOST_LISTED, type Raised, type Review } from "../finding.ts";
import { plansOf, type Turn } from "../turn.ts";
import { saysWhyItStops } from "./completion-wording.ts";

const ITEM_CHARS = 300;

/** Sends the agent on to the plan's next item. The plan's boxes decide, and the model can only set items aside. */
export const keepGoing: Check = (turn, soFar) => {
  const review = soFar.work;
  const carriedOut = plansOf(turn).filter(({ isCarriedOut, isAnothers }) => isCarriedOut && !isAnothers);
  const evidence = combinePlans(carriedOut);
  if (!evidence || !review || !mayGoOn(turn, soFar)) return [];
  const { plan, dir } = evidence;
  const isProseLeft = !plan.hasBoxes && !plan.isFinished && review.next.isWanted && review.next.text !== "";
  if (isProseLeft) return [goOn(turn, [review.next.text], dir)];

  const inScope = plan.open.filter((item) => !item.deferred && !review.setAside.includes(item));
  const chosen = inScope.filter((item) => review.next.isWanted && item === review.next.item);
  const items = review.isRequestLimited ? chosen : [...new Set([...chosen, ...inScope])];
  const situation = JSON.stringify([dir, plan.open.map(({ text }) => text)]);
  const texts = items.map(({ text }) => text);
  return texts.length > 0 ? [goOn(turn, texts, situation)] : [];
};

const mayGoOn = (turn: Turn, { work, closing, findings }: Review) =>
  turn.edits.length > 0 &&
  !work?.question &&
  !closing.admission &&
  !hasDeclined(turn) &&
  !turn.circumstances.isPlanMode &&
  !turn.circumstances.isWaiting &&
  findings.every((finding) => isNoObstacle(finding, turn));

/** The agent has been sent back in this turn, and answers with its reason for stopping. */
const hasDeclined = ({ blocks, closing }: Turn) => blocks?.lastStopBlocked === true && saysWhyItStops(closing);

/**
 * FIX PLAN holds back KEEP GOING only while it has blocks left, or leaving a plan broken would get the agent out of the
 * work.
 */
const isNoObstacle = (finding: Raised, { blocks, occasion }: Turn) =>
  finding.badge === "YOUR MOVE" ||
  (finding.badge === "FIX PLAN" && blocks !== null && !canBlock(finding, blocks, occasion));

function goOn({ settings }: Turn, items: string[], situation: string): Finding {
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
    items: [next],
  };
}
