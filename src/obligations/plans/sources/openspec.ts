import { type PlanSource, UNTICK } from "../plan-source.ts";

export const openSpec: PlanSource = {
  name: "OpenSpec",
  markers: ["openspec/changes", "openspec/config.yaml"],
  // A change is often ticked and archived in the same turn.
  plans: ["openspec/changes/*/tasks.md", "openspec/changes/archive/*/tasks.md"],
  alsoOwns: ["openspec/changes/**/.openspec.yaml"],
  role: "commitment",
  countsUnused: "with-open-items",
  advice: { create: "List the work as tasks in openspec/changes/<change>/tasks.md.", reopen: UNTICK },
};
