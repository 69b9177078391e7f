import type { Fields } from "../../../base/log/loose-fields.ts";
import type { Step } from "./tally.ts";

/** A finding, and the line that raised it. */
export interface Sighting {
  line: Step;
  finding: Fields;
}

/** What a session's lines say became of its findings. The journal of open findings knows more, and has the last word. */
export interface Fates {
  /** The agent was sent back for it, and a later Stop no longer found it. */
  mended: Sighting[];
  /** The agent was sent back for it, and the Stop that should have looked again failed or was not reviewed. */
  unconfirmed: Sighting[];
  /** It stood at a Stop that was let through, and the session went on. */
  passedOver: Sighting[];
  /** It stood when the session was last heard of. */
  standing: Sighting[];
}

export const sightingsIn = (line: Step): Sighting[] => line.faults.map((finding) => ({ line, finding }));

const hasCheck = ({ faults }: Step, { finding }: Sighting) => faults.some(({ check }) => check === finding.check);

/** Findings are followed by their check, since the wording and the grounds can change from one Stop to the next. */
export function followSession(steps: Step[], fates: Fates): void {
  let sentBack: Sighting[] = [];
  let stood: Sighting[] = [];
  for (const step of steps.sort((a, b) => a.time - b.time)) {
    // A Stop that NO PLAN blocks runs no other check, so it cannot show that another finding was mended.
    const isFullReview = step.isStop && !(step.isBlocked && step.badge === "NO PLAN");
    if (isFullReview) {
      for (const sighting of sentBack) {
        const isGone = sighting.finding.check !== "escalation" && !hasCheck(step, sighting);
        const isNextTurn = sighting.line.isStop && step.asked !== sighting.line.asked;
        if (isGone) (step.badge === "FAILED" || isNextTurn ? fates.unconfirmed : fates.mended).push(sighting);
      }
      for (const sighting of stood) fates.passedOver.push(sighting);
      sentBack = step.isBlocked ? sightingsIn(step) : [];
      stood = step.isBlocked ? [] : sightingsIn(step);
    } else if (step.isBlocked) sentBack = [...sentBack.filter((each) => !hasCheck(step, each)), ...sightingsIn(step)];
  }
  fates.standing.push(...stood, ...sentBack);
}
