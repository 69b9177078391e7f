import { type PlanSource, UNTICK } from "../plan-source.ts";

/** Which of its plans is the active one is worked out in locate-plan.ts. */
export const planningWithFiles: PlanSource = {
  name: "planning-with-files",
  markers: [],
  plans: ["task_plan.md"],
  role: "commitment",
  countsUnused: "never",
  advice: {
    create: `Use the planning-with-files skill in slug mode, or write .planning/<date>-<slug>/task_plan.md yourself, with findings.md and progress.md beside it. List what the owner asked for as "- [ ]" items under "### Phase N: title" headings.`,
    reopen: UNTICK,
    // planning-with-files warns of a parallel session whenever the number of ticks falls, so the agent is told to
    // expect that.
    afterReopening: "A warning about lost progress after unticking is expected.",
  },
};
