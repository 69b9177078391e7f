import { type PlanSource, UNTICK } from "../plan-source.ts";

/** A plan is done when a summary appears beside it. Its boxes go stale. */
export const gsd: PlanSource = {
  name: "GSD",
  markers: [".planning/STATE.md", ".planning/ROADMAP.md"],
  plans: [".planning/{phases,quick}/*/*PLAN.md"],
  alsoOwns: [".planning/{STATE,ROADMAP,REQUIREMENTS,PROJECT}.md", ".planning/{phases,quick}/**"],
  role: "outline",
  countsUnused: "when-present",
  advice: { create: "Plan the work as a GSD phase or quick task.", reopen: UNTICK },
};
