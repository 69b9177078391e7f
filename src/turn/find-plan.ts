import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathWithin } from "../files/paths.ts";
import { locatePlan } from "../plan/locate-plan.ts";
import type { Session } from "./session.ts";
import { type Site, searchDirectories } from "./site.ts";

/** The directory of the plan that a session has written to, or else of the active one. */
export function findPlan(site: Site, { planDir }: Pick<Session, "planDir">): string | null {
  const isStillHere = planDir && pathWithin(site.root, planDir) !== null && existsSync(join(planDir, "task_plan.md"));
  return isStillHere ? planDir : locatePlan({ directories: searchDirectories(site), env: site.env });
}
