import { type PlanSource, UNTICK } from "../plan-source.ts";

const FILES = [".ralph/fix_plan.md", "@fix_plan.md"];

/** The kind of Ralph loop that keeps its list in Markdown. It too does one item a session. */
export const ralphChecklist: PlanSource = {
  name: "a Ralph checklist",
  markers: FILES,
  plans: FILES,
  alsoOwns: [".ralph/{*.json,.*,logs/**}"],
  role: "backlog",
  countsUnused: "with-open-items",
  advice: { create: `List the work as "- [ ]" items in fix_plan.md.`, reopen: UNTICK },
};
