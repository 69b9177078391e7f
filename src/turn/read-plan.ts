import { join } from "node:path";
import { pathWithin } from "../files/paths.ts";
import { readText } from "../files/read.ts";
import { TASK_PLAN_FILE } from "../plan/plan-files.ts";
import type { Site } from "./site.ts";

/** The masked text of a plan's file, empty if there is none. Throws CannotCheck when it cannot be read. */
export const readPlanFile = (site: Site, dir: string, name = TASK_PLAN_FILE): string =>
  site.redact(readText(join(dir, name)) ?? "");

/** The path of a plan's task_plan.md from the root. */
export const planName = (site: Site, dir: string): string =>
  pathWithin(site.root, join(dir, TASK_PLAN_FILE)) ?? TASK_PLAN_FILE;
