import type { PlanSource } from "../plan-source.ts";

/** Its issues live in a database, and the exported file may be stale or absent, so none of them is read. */
export const beads: PlanSource = {
  name: "Beads",
  markers: [".beads"],
  plans: [],
  alsoOwns: [".beads/**"],
  usedBy: /(?:^|[\s;&|(])bd\s+(?:ready|show|create|update|close)\b|^mcp__.*beads/,
  role: "outline",
  countsUnused: "when-present",
  advice: { create: "Create an issue for the work with `bd create`.", reopen: "reopen the issue" },
};
