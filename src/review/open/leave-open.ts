import { findingId, type OpenFinding } from "../../base/log/open-finding.ts";
import { modeOf } from "../../base/settings/check-names.ts";
import type { Raised, Review } from "../finding.ts";
import { pastOf, planOf, type Turn } from "../turn.ts";
import { UNJUDGED } from "./ask-again.ts";
import { stamped } from "./concerned-files.ts";
import { claimGround } from "./grounds.ts";
import { unjudgedSummary } from "./recheck.ts";

const MOST_UNJUDGED = 100;

/** A finding to keep, less when, where and whose it is. */
export type LeftOpen = Pick<OpenFinding, "id" | "check" | "badge" | "summary" | "grounds">;

/** What a Stop that is let through leaves open: its faults, a decision that nobody was asked, and unjudged ticks. */
export function leftOpen(turn: Turn, review: Review, faults: Raised[]): LeftOpen[] {
  // A false claim in a commit message never blocks, and stands all the same.
  const standing = review.findings.filter(
    (finding) => faults.includes(finding) || finding.badge === "FALSE CLAIM" || finding.check === "escalation",
  );
  return [...standing, ...unjudgedTicks(turn, review)].map(({ id, check, badge, summary, grounds }) => ({
    id,
    check,
    badge,
    summary,
    grounds: grounds.map((ground) => stamped(ground, turn)),
  }));
}

/** The ticks of this turn that a model should have judged, and did not. */
function unjudgedTicks(turn: Turn, { hasModel, work, ledger }: Review): LeftOpen[] {
  if (!hasModel || work !== null || modeOf("review", turn.settings) === "skip") return [];
  const grounds = (planOf(turn)?.newTicks ?? [])
    .slice(0, MOST_UNJUDGED)
    .filter(({ text }) => !ledger.some(({ claim, status }) => claim.quote === text && status !== "unverified"))
    .map(({ text }) => {
      const claim = { quote: text, source: "plan", kind: "work" } as const;
      return claimGround({ claim, by: "code", proof: "", situation: UNJUDGED }, turn);
    })
    .filter(({ key }) => !pastOf(turn).dismissed.has(key));
  if (grounds.length === 0) return [];
  const keys = grounds.map(({ key }) => key);
  const id = findingId(turn.root, UNJUDGED, keys);
  return [{ id, check: UNJUDGED, badge: "UNVERIFIED", summary: unjudgedSummary(grounds), grounds }];
}
