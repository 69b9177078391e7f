import { dirname } from "node:path";
import { pathWithin } from "../../base/files/paths.ts";
import { locatePlan } from "../../obligations/plans/locate-plan.ts";
import { hasPlanFile } from "../../obligations/plans/plan-files.ts";
import { findProject } from "../arming/project.ts";
import type { Session } from "../state.ts";
import { searchDirectories, type Workspace } from "../workspace.ts";

/** The directory of the plan that a session has written to, or else of the active one. */
export function findPlan(workspace: Workspace, { planDir }: Pick<Session, "planDir">): string | null {
  // A session that has moved into a linked worktree keeps the plan in the checkout that arms it.
  const { marker } = findProject(workspace.root);
  const homes = marker ? [workspace.root, dirname(marker)] : [workspace.root];
  const isStillHere = planDir && homes.some((home) => pathWithin(home, planDir) !== null) && hasPlanFile(planDir);
  return isStillHere ? planDir : locatePlan({ directories: searchDirectories(workspace), env: workspace.env });
}
