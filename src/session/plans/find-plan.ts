import { basename, dirname, join, resolve } from "node:path";
import { pathWithin } from "../../base/files/paths.ts";
import type { Checkout } from "../../evidence/changes/checkout.ts";
import { locatePlan } from "../../obligations/plans/locate-plan.ts";
import { filesNamedBy } from "../../obligations/plans/owner-points-at.ts";
import { hasPlanFile, TASK_PLAN_FILE } from "../../obligations/plans/plan-files.ts";
import { isSample } from "../../obligations/plans/sources/markdown-checklist.ts";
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

/** The directory of a task_plan.md that a prompt names by its folder. */
export function planNamedIn(workspace: Workspace, prompt: string): string | null {
  if (!prompt.includes(TASK_PLAN_FILE)) return null;
  const named = filesNamedBy([prompt]).filter((path) => path !== TASK_PLAN_FILE && basename(path) === TASK_PLAN_FILE);
  const directories = named.flatMap((path) => searchDirectories(workspace).map((from) => dirname(resolve(from, path))));
  return directories.find((dir) => pathWithin(workspace.root, dir) !== null && hasPlanFile(dir)) ?? null;
}

/** The directory of the repository's task_plan.md, if it has exactly one. The scan has listed every path already. */
export function onlyPlanIn(checkout: Checkout): string | null {
  const [only, another] = checkout.paths().filter((path) => path.endsWith(`/${TASK_PLAN_FILE}`) && !isSample(path));
  return only && !another ? dirname(join(checkout.root, only)) : null;
}
