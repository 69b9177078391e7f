import type { Badge, LogRecord, RuleFinding, Verdict } from "../base/log/record.ts";
import type { Settings } from "../base/settings/table.ts";
import type { FileChange } from "../evidence/changes/file-change.ts";
import type { VanishedItem } from "../obligations/plans/compare-plans.ts";
import type { MissingFile } from "../session/plans/missing-files.ts";
import type { PlanEvidence } from "../session/plans/plan-evidence.ts";
import type { Pressure } from "./context-pressure.ts";
import type { Closing } from "./message/closing-question.ts";
import type { CheckedClaim } from "./run-claims/check-claims.ts";
import type { Review } from "./work/ground-review.ts";

/** All that is known of a turn. Checks decide from this alone: no clock, disk or network. */
export interface Facts {
  settings: Settings;
  /** Tells this turn's situations from another turn's that look the same. */
  turnStartedAt: number;
  /** The agent's own changes in this turn. */
  changes: FileChange[];
  /** It changed nothing and ticked nothing. */
  isIdle: boolean;
  plan: PlanEvidence | null;
  /** There is no plan, as against one that could not be read or was deleted in this turn. */
  lacksPlan: boolean;
  vanished: VanishedItem[];
  ownerWords: string[];
  missingFiles: MissingFile[];
  runClaims: CheckedClaim[];
  ruleFindings: RuleFinding[];
  /** Null when none was needed, or none came back. */
  review: Review | null;
  closing: Closing;
  /** Questions that the owner has had from overseer in this session. */
  escalated: string[];
  isAttended: boolean;
  isPlanMode: boolean;
  isWaitingOnBackground: boolean;
  /** Set when a handover is due. */
  pressure: Pressure | null;
}

export interface Objection {
  /** For the agent: what is wrong, and what to do. */
  correction: string;
  /** The computed facts that make this the same complaint as before. Never the model's wording. */
  situation: string;
  /** How many blocks in a row this situation may cause. */
  limit: number;
}

export interface Finding {
  badge: Badge;
  /** For the owner, in one line. */
  summary: string;
  /** Null for what only the owner needs to hear. */
  objection: Objection | null;
  /** A verdict that code has established. It overrides the model's, at confidence 100. */
  verdict?: Verdict;
  /** What it adds to the log line. Lists are appended. */
  logged?: Partial<LogRecord>;
}

export interface Raised extends Finding {
  check: string;
  /** Its situation has had all the blocks that it may have. */
  isSpent: boolean;
}

/** `earlier` holds what the checks before this one have raised. */
export type Check = (facts: Facts, earlier: readonly Raised[]) => Finding[];

/** Lists in a correction are capped at this. */
export const MOST_LISTED = 15;
