import type { Raised, Review } from "../finding.ts";
import { pastOf, type Turn } from "../turn.ts";
import type { WorkReview } from "../work/ground-review.ts";
import { claimKey, issueKey, ruleKey, testKey } from "./grounds.ts";

/** Takes out what the owner has dismissed before the checks see it, so that no correction repeats it. */
export function withoutDismissed(turn: Turn, review: Review): Review {
  const { dismissed } = pastOf(turn);
  if (dismissed.size === 0) return review;
  const stands = (entry: Review["ledger"][number]) => entry.status !== "refuted" || !dismissed.has(claimKey(entry));
  const { work } = review;
  return {
    ...review,
    ledger: review.ledger.filter(stands),
    ruleFindings: review.ruleFindings.filter((breach) => !dismissed.has(ruleKey(breach))),
    work:
      work &&
      reducedTo(work, {
        entries: work.entries.filter(stands),
        issues: work.issues.filter((issue) => !dismissed.has(issueKey(issue))),
        weakenedTests: work.weakenedTests.filter((test) => !dismissed.has(testKey(test))),
      }),
  };
}

/** For the checks whose grounds cannot be taken out beforehand. */
export const isDismissed = ({ grounds }: Raised, turn: Turn): boolean =>
  grounds.length > 0 && grounds.every(({ key }) => pastOf(turn).dismissed.has(key));

type Accusations = Pick<WorkReview, "entries" | "issues" | "weakenedTests">;

const countOf = ({ entries, issues, weakenedTests }: Accusations) =>
  entries.filter(({ status }) => status === "refuted").length + issues.length + weakenedTests.length;

/** The model's review with fewer accusations. Its advice may speak of one that went, and its verdict rest on them. */
export function reducedTo(work: WorkReview, kept: Accusations): WorkReview {
  if (countOf(kept) === countOf(work)) return { ...work, ...kept };
  const verdict = countOf(kept) === 0 ? ({ verdict: "on_track", summary: "", briefing: "" } as const) : {};
  return { ...work, ...kept, ...verdict, advice: "" };
}
