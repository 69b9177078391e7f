/** A task_plan.md that lies where planning-with-files would not look for it. */

import { basename, dirname, join, resolve } from "node:path";
import { pathWithin } from "../../base/files/paths.ts";
import type { Checkout } from "../../evidence/changes/checkout.ts";
import { filesNamedBy } from "../../obligations/plans/owner-points-at.ts";
import { hasPlanFile, TASK_PLAN_FILE } from "../../obligations/plans/plan-files.ts";
import { isSample } from "../../obligations/plans/sources/markdown-checklist.ts";
import { searchDirectories, type Workspace } from "../workspace.ts";

/** The directory of a task_plan.md that a prompt names by its folder. */
export function planNamedIn(workspace: Workspace, prompt: string): string | null {
  if (!prompt.includes(TASK_PLAN_FILE)) return null;
  const named = filesNamedBy([prompt]).filter((path) => path !== TASK_PLAN_FILE && basename(path) === TASK_PLAN_FILE);
  const directories = named.flatMap((path) => searchDirectories(workspace).map((from) => dirname(resolve(from, path))));
  return directories.find((dir) => pathWithin(workspace.root, dir) !== null && hasPlanFile(dir)) ?? null;
}

/** The directory of the repository's task_plan.md, if it has exactly one. */
export function onlyPlanIn(checkout: Checkout): string | null {
  const [only, another] = checkout.paths().filter((path) => path.endsWith(`/${TASK_PLAN_FILE}`) && !isSample(path));
  return only && !another ? dirname(join(checkout.root, only)) : null;
}
