import { findingId, type Ground, type OpenFinding } from "../../base/log/open-finding.ts";
import { clipToLine } from "../../base/text/clip.ts";
import { plural } from "../../base/text/wording.ts";
import type { Review } from "../finding.ts";
import { pastOf, type Turn } from "../turn.ts";
import type { WorkReview } from "../work/ground-review.ts";
import { isAtTheEnd, UNJUDGED } from "./ask-again.ts";
import { stamped } from "./concerned-files.ts";
import { claimGround } from "./grounds.ts";
import { entryFor, isMended, type Recheck } from "./is-mended.ts";
import type { Carried } from "./past.ts";

const QUOTE_CHARS = 200;

/** The findings that are open once this turn has been looked at, but for those that it raises itself. */
export async function stillOpen(
  turn: Turn,
  review: Review,
  due: Ground[],
  work: WorkReview | null,
): Promise<Carried[]> {
  if (!isAtTheEnd(turn)) return [];
  const open: Carried[] = [];
  for (const carried of pastOf(turn).open) {
    const rechecks = carried.finding.grounds.map(
      (ground): Recheck => ({ ground, carried, turn, review, answer: due.includes(ground) ? work : null }),
    );
    const mended = await Promise.all(rechecks.map(isMended));
    // A ground that the model has seen again is not due until its files change once more.
    const grounds = rechecks.flatMap(({ ground, answer }, index) =>
      mended[index] ? [] : answer ? stamped(ground, turn) : ground,
    );
    const remaining = grounds.length > 0 ? [narrowed(carried.finding, grounds)] : [];
    const refuted = carried.finding.check === UNJUDGED ? nowRefuted(carried.finding, rechecks, turn) : [];
    open.push(...[...remaining, ...refuted].map((finding) => ({ ...carried, finding })));
  }
  return open;
}

const quoted = ({ quote }: Ground) => `"${clipToLine(quote, QUOTE_CHARS)}"`;

export const unjudgedSummary = (grounds: Ground[]) =>
  `A review failed, so nobody has judged ${grounds.length === 1 && grounds[0] ? `the tick ${quoted(grounds[0])}` : plural(grounds.length, "tick")}.`;

/**
 * The finding with only these grounds. Its summary is rewritten, since the old one may quote a ground that was mended.
 */
function narrowed(finding: OpenFinding, grounds: Ground[]): OpenFinding {
  const [first] = grounds;
  if (!first || grounds.length === finding.grounds.length) return { ...finding, grounds };
  const summary = finding.check === UNJUDGED ? unjudgedSummary(grounds) : `Mended only in part. Left: ${quoted(first)}`;
  return { ...finding, grounds, summary };
}

/** A tick that is judged late and found false goes on as a false claim. */
function nowRefuted(finding: OpenFinding, rechecks: Recheck[], turn: Turn): OpenFinding[] {
  const grounds = rechecks.flatMap((recheck) => {
    const entry = entryFor(recheck);
    if (entry?.status !== "refuted" || (recheck.answer?.confidence ?? 0) < turn.settings.confidence) return [];
    const { files, source } = recheck.ground;
    return stamped({ ...claimGround(entry, turn), files, source }, turn);
  });
  const [first] = grounds;
  if (!first) return [];
  const keys = grounds.map(({ key }) => key);
  const summary = `Ticked ${quoted(first)}, but the work does not bear it out.`;
  return [
    {
      ...finding,
      id: findingId(finding.repo, "review", keys),
      check: "review",
      badge: "FALSE CLAIM",
      summary,
      grounds,
    },
  ];
}
