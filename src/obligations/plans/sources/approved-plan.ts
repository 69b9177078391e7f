import type { PlanEvent } from "../plan-events.ts";
import { type PlanSource, UNTICK } from "../plan-source.ts";

/** The plan that the owner approved in plan mode. It is prose that nobody ticks, so only the review can read it. */
export const approvedPlan: PlanSource = {
  name: "the approved plan",
  markers: [],
  plans: [],
  role: "commitment",
  countsUnused: "never",
  advice: { create: "Put a plan to the owner in plan mode.", reopen: UNTICK },
};

/** A later approval replaces an earlier one. */
export const latestApproval = (events: readonly PlanEvent[]) =>
  events.findLast((event) => event.kind === "plan-approved") ?? null;
