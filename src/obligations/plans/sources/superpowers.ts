import { type PlanSource, UNTICK } from "../plan-source.ts";

/** Its boxes repeat the same few steps for every task and are seldom ticked, so they are not judged. */
export const superpowers: PlanSource = {
  name: "superpowers",
  markers: ["docs/superpowers/plans", ".superpowers"],
  plans: ["docs/superpowers/plans/*.md"],
  alsoOwns: [".superpowers/**"],
  role: "outline",
  countsUnused: "never",
  advice: { create: "Write the plan to docs/superpowers/plans/<date>-<name>.md.", reopen: UNTICK },
};
