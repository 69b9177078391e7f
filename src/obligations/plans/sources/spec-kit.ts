import { type PlanSource, UNTICK } from "../plan-source.ts";

export const specKit: PlanSource = {
  name: "Spec Kit",
  markers: [".specify"],
  plans: ["specs/*/tasks.md"],
  // The boxes in checklists/ grade the specification, and are not tasks.
  alsoOwns: ["specs/*/checklists/*.md", ".specify/feature.json"],
  role: "commitment",
  countsUnused: "with-open-items",
  advice: { create: "List the work as tasks in specs/<feature>/tasks.md.", reopen: UNTICK },
};
