import type { Notice } from "../../base/log/notice.ts";
import { plural } from "../../base/text/wording.ts";
import type { Headline } from "../badge.ts";
import type { Review } from "../finding.ts";

/** This session's open findings, but for those that the turn raises again. */
export const carriedOver = ({ open, findings }: Review) =>
  open
    .filter(({ isOwn, finding }) => isOwn && !findings.some(({ id }) => id === finding.id))
    .map(({ finding }) => finding);

/**
 * The badge of a turn that is clean but for an open finding. A fault is shown before a decision or an unjudged tick.
 */
export function openHeadline(review: Review): Headline | null {
  const carried = carriedOver(review);
  const first = carried.find(({ badge }) => badge !== "YOUR CALL" && badge !== "UNVERIFIED") ?? carried[0];
  if (!first) return null;
  const others = carried.length > 1 ? `, with ${carried.length - 1} more` : "";
  return { badge: first.badge, summary: `Still open (${first.id}${others}): ${first.summary}` };
}

/** The owner hears of this session's open findings at each turn, and of other sessions' once. */
export function openNotices(review: Review, turnStartedAt: number): Notice[] {
  const own = openHeadline(review);
  const others = review.open.filter(({ isOwn }) => !isOwn).length;
  const see = "/overseer:report shows what is open.";
  if (own) return [{ key: `${turnStartedAt} open`, text: `${own.badge}: ${own.summary} ${see}` }];
  return others > 0 ? [{ key: "open", text: `An earlier session left ${plural(others, "finding")} open. ${see}` }] : [];
}
