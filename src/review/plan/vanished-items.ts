import { clip } from "../../base/text/clip.ts";
import { bullets } from "../../base/text/wording.ts";
import { ownText, wholeRequest } from "../../obligations/owner-words/owner-word.ts";
import type { VanishedItem } from "../../obligations/plans/compare-plans.ts";
import { coverage, wordsOf } from "../../obligations/plans/item-words.ts";
import { ownerAskedToDrop } from "../../obligations/plans/owner-dropped.ts";
import { type Check, MOST_LISTED } from "../finding.ts";
import { vanishedIn } from "../turn.ts";

/** The share of an item's words that a rewording keeps. Items of one plan often have a word in common by chance. */
const REWORDED = 0.5;

/** Code alone blocks only where it is certain. In doubt the review decides, and without one the owner is told. */
export const vanishedItems: Check = (turn, { work: review }) => {
  const { settings } = turn;
  const vanished = vanishedIn(turn);
  const ownerWords = turn.ownerWords.map(ownText);
  // A file that is part of the request may ask for it too, but only the review can tell that it does.
  const request = wholeRequest(turn.ownerWords, turn.startedAt).quotable;
  const judgementOf = (lost: VanishedItem) => review?.lostItems.find((entry) => entry.lost === lost)?.judgement;
  const isDropped = (lost: VanishedItem) => {
    const isCertain = lost.certain && !ownerAskedToDrop(lost.item, request);
    const judgement = judgementOf(lost);
    if (isCertain) return judgement !== "owner_asked";
    return judgement === "dropped" && (review?.confidence ?? 0) >= settings.confidence;
  };
  const dropped = vanished.filter(isDropped);
  const lines = dropped.map(fate);
  if (lines.length === 0) {
    const unjudged = vanished.filter(
      (lost) => !judgementOf(lost) && !mayBeReworded(lost) && !ownerAskedToDrop(lost.item, ownerWords),
    );
    return unjudged.length > 0 ? [{ badge: "NITS", summary: unasked(unjudged.map(fate)), objection: null }] : [];
  }
  return [
    {
      badge: "DEVIATED",
      verdict: "deviated",
      summary: unasked(lines),
      objection: {
        correction: `Open items left the plan in this turn, and the owner did not ask for that:\n${bullets(lines, MOST_LISTED)}\nPut each back as an open item. If one should be dropped, that is the owner's decision: put it to them with ${turn.circumstances.questionTool}.`,
        situation: lines.join(),
        limit: settings.max_blocks,
        asksOwner: true,
      },
      issues: dropped.map(({ item, how }) => ({
        kind: "vanished_item",
        quote: item.text,
        detail: `This open item was ${how} without the owner asking.`,
      })),
    },
  ];
};

const mayBeReworded = ({ item, replacedBy }: VanishedItem) =>
  coverage(wordsOf(item.text), wordsOf(replacedBy.map(({ text }) => text).join(" "))) >= REWORDED;

const fate = ({ item, how }: VanishedItem) => `"${clip(item.text, 300)}" was ${how}`;

const unasked = ([first, ...rest]: string[]) =>
  `Without your asking, the open item ${first}${rest.length > 0 ? `, and ${rest.length} more` : ""}.`;
