import type { Ground } from "../base/log/open-finding.ts";
import type { Badge, LoggedIssue, LoggedRun, RuleFinding, Verdict } from "../base/log/record.ts";
import type { Gap } from "./gaps.ts";
import type { Entry } from "./ledger.ts";
import type { Closing } from "./message/closing-question.ts";
import type { Carried } from "./open/past.ts";
import type { Turn } from "./turn.ts";
import type { WorkReview } from "./work/ground-review.ts";

/** All that was made of a turn, before it is decided whether to block. */
export interface Review {
  ledger: Entry[];
  /**
   * How each kind of run last came out in the session, when, and how many tests passed. A verify command that nothing
   * identifies is assumed to run tests.
   */
  runs: (LoggedRun & { endedAt: number; passed?: number | undefined; isKindAssumed?: boolean })[];
  findings: Raised[];
  /** The findings of earlier turns that this one has not mended. */
  open: Carried[];
  gaps: Gap[];
  /** What the closing message hands back and owns up to. */
  closing: Closing;
  /** The model's review of the work. Null when none was needed, or none came back. */
  work: WorkReview | null;
  ruleFindings: RuleFinding[];
  /** There is a model to ask, whether or not it answered. */
  hasModel: boolean;
  /** NO PLAN blocked the turn, and no other check ran. */
  isCutShort: boolean;
}

export interface Objection {
  /** For the agent: what is wrong, and what to do. */
  correction: string;
  /** The computed facts that make this the same complaint as before. Never the model's wording. */
  situation: string;
  /** How many blocks in a row this situation may cause. */
  limit: number;
  /** The correction tells the agent to put a question to the owner. */
  asksOwner?: boolean;
}

export interface Finding {
  badge: Badge;
  /** For the owner, in one line. */
  summary: string;
  /** Null for what only the owner needs to hear. */
  objection: Objection | null;
  /** A verdict that code has established. It overrides the model's, at confidence 100. */
  verdict?: Verdict;
  /** Each fault, with its quote. */
  issues?: LoggedIssue[];
  /** What is left to do or to decide, for the agent or the owner. */
  items?: string[];
}

/** A finding, with the name of the check that made it. */
export interface Raised extends Finding {
  check: string;
  /** What the owner dismisses it by. */
  id: string;
  grounds: Ground[];
}

/** A check decides from these two values alone. The review's `findings` hold those of the checks before it. */
export type Check = (turn: Turn, review: Review) => Finding[];

/** Lists in a correction are capped at this. */
export const MOST_LISTED = 15;
