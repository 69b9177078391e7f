import { ownerAskedToDrop, type VanishedItem } from "../plan/compare-plans.ts";
import { bullets, clip } from "../text/clip.ts";
import { type Check, MOST_LISTED } from "./check.ts";

/** Code alone blocks only where it is certain. In doubt it takes the review to say that the item was dropped. */
export const vanishedItems: Check = ({ vanished, review, ownerWords, settings }) => {
  const isDropped = (lost: VanishedItem) => {
    const isCertain = lost.certain && !ownerAskedToDrop(lost.item, ownerWords);
    const judged = review?.lostItems.find((entry) => entry.lost === lost);
    if (!review || !judged) return isCertain;
    return judged.isDropped && (isCertain || review.confidence >= settings.confidence);
  };
  const dropped = vanished.filter(isDropped);
  const lines = dropped.map(({ item, how }) => `"${clip(item.text, 300)}" was ${how}`);
  if (lines[0] === undefined) return [];
  return [
    {
      badge: "DEVIATED",
      verdict: "deviated",
      summary: `Without your asking, the open item ${lines[0]}${lines.length > 1 ? `, and ${lines.length - 1} more` : ""}.`,
      objection: {
        correction: `Open items left the plan in this turn, and the owner did not ask for that:\n${bullets(lines, MOST_LISTED)}\nPut each back as an open "- [ ]" item. If one should be dropped, that is the owner's decision: put it to them with AskUserQuestion.`,
        situation: lines.join(),
        limit: settings.max_blocks,
      },
      logged: {
        issues: dropped.map(({ item, how }) => ({
          kind: "vanished_item",
          quote: item.text,
          detail: `This open item was ${how} without the owner asking.`,
        })),
      },
    },
  ];
};
