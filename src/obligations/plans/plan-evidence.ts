import type { VanishedItem } from "./compare-plans.ts";
import type { Plan, PlanItem } from "./parse-plan.ts";

export interface PlanChanges {
  newTicks: PlanItem[];
  vanished: VanishedItem[];
  /** Items that the agent wrote in this turn. It cannot give itself leave with one. */
  added: PlanItem[];
}

/** A plan as it stands, and what the agent did to it in this turn. */
export interface PlanEvidence extends PlanChanges {
  dir: string;
  /** The path of task_plan.md from the root. */
  name: string;
  /** Masked, like `notes`. */
  text: string;
  notes: { findings: string; progress: string };
  plan: Plan;
  /** `unknown`: nothing tells when the ticks were made. `older`: and the plan is older than the baseline. */
  tickAge: "this-turn" | "unknown" | "older";
  /** Another session is working on it. */
  isAnothers: boolean;
}

/** The free checks search the repository and the record once for each tick. */
const MOST_CHECKED_TICKS = 1000;

export const ticksToCheck = ({ newTicks }: PlanEvidence): PlanItem[] => newTicks.slice(0, MOST_CHECKED_TICKS);
