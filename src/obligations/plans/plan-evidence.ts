import type { VanishedItem } from "./compare-plans.ts";
import type { Plan, PlanItem } from "./parse-plan.ts";
import type { PlanSource } from "./plan-source.ts";

export interface PlanChanges {
  newTicks: PlanItem[];
  vanished: VanishedItem[];
  /** Items that the agent wrote in this turn. It cannot give itself leave with one. */
  added: PlanItem[];
}

export const NO_CHANGES: PlanChanges = { newTicks: [], vanished: [], added: [] };

/** A plan as it stands, and what the agent did to it in this turn. */
export interface PlanEvidence extends PlanChanges {
  source: PlanSource;
  dir: string;
  /** The path of its file from the root, or else what it is called. */
  name: string;
  /** Masked, like `notes`. */
  text: string;
  notes: { findings: string; progress: string };
  plan: Plan;
  /** `unknown`: nothing tells when the ticks were made. `older`: and the plan is older than the baseline. */
  tickAge: "this-turn" | "unknown" | "older";
  /** Another session is working on it. */
  isAnothers: boolean;
  /** This session has taken it on. A plan that is only lying in the project is nobody's job. */
  isCarriedOut: boolean;
}

/** A plan with no notes beside it, whose ticks are known to be this turn's. */
export const plainEvidence = (given: Omit<PlanEvidence, "notes" | "tickAge" | "isAnothers">): PlanEvidence => ({
  ...given,
  notes: { findings: "", progress: "" },
  tickAge: "this-turn",
  isAnothers: false,
});

/** The free checks search the repository and the record once for each tick. */
const MOST_CHECKED_TICKS = 1000;

export const ticksToCheck = ({ newTicks }: PlanEvidence): PlanItem[] => newTicks.slice(0, MOST_CHECKED_TICKS);
