import { type Fields, objectsOf } from "../../../base/log/loose-fields.ts";
import type { Line, Step } from "./tally.ts";

/** A finding, and the line that raised it. */
export interface Sighting extends Line {
  finding: Fields;
}

/** What a session's lines say became of its findings. The journal of open findings knows more, and has the last word. */
export interface Fates {
  /** The agent was sent back for it, and a later Stop no longer found it. */
  mended: Sighting[];
  /** The agent was sent back for it, and the Stop that should have looked again failed. */
  unconfirmed: Sighting[];
  /** It stood at a Stop that was let through, and the session went on. */
  passedOver: Sighting[];
  /** It stood when the session was last heard of. */
  standing: Sighting[];
}

/** These send the agent on with its work, and find no fault with what it did. */
const PROMPTINGS = new Set<unknown>(["keep-going", "debrief"]);

/** The findings of a line that call for somebody to act, without those that it only carries over. */
export const sightingsIn = ({ time, fields }: Line): Sighting[] =>
  objectsOf(fields.findings)
    .filter(({ check, blocks, carried }) => !carried && (check === "escalation" || (blocks && !PROMPTINGS.has(check))))
    .map((finding) => ({ time, fields, finding }));

/** Findings are followed by their check, since the wording and the grounds can change from one Stop to the next. */
export function followSession(steps: readonly Step[], fates: Fates): void {
  const sentBack = new Map<unknown, Sighting>();
  let stood: Sighting[] = [];
  for (const { time, fields, isStop, isBlocked, isFailed } of steps.toSorted((a, b) => a.time - b.time)) {
    const seen = fields ? sightingsIn({ time, fields }) : [];
    // NO PLAN answers alone, so its Stop says nothing of the other findings.
    const isFullReview = isStop && !(isBlocked && fields?.badge === "NO PLAN");
    if (isFullReview) {
      for (const [check, sighting] of sentBack) {
        const isGone = check !== "escalation" && !seen.some(({ finding }) => finding.check === check);
        if (isGone) fates[isFailed ? "unconfirmed" : "mended"].push(sighting);
      }
      sentBack.clear();
      fates.passedOver.push(...stood);
      stood = isBlocked ? [] : seen;
    }
    if (isBlocked) for (const sighting of seen) sentBack.set(sighting.finding.check, sighting);
  }
  fates.standing.push(...stood, ...sentBack.values());
}
