import { type BlameFacts, isKnownOwn } from "../../evidence/blame.ts";
import type { Checkout } from "../../evidence/changes/checkout.ts";
import type { VanishedItem } from "../../obligations/plans/compare-plans.ts";
import { parsePlan } from "../../obligations/plans/parse-plan.ts";
import { hasPlanFile, planModifiedAt } from "../../obligations/plans/plan-files.ts";
import type { TurnInProgress } from "../turn-in-progress.ts";
import type { TurnStart } from "../turn-start.ts";
import { planDirectories, type Workspace } from "../workspace.ts";
import { onlyPlanIn } from "./find-elsewhere.ts";
import { findPlan } from "./find-plan.ts";
import { planChanges } from "./plan-changes.ts";
import { planName } from "./read-plan.ts";

/** The directories of a turn's task_plan.md files. */
export interface TaskPlanDirs {
  /** The session's plan, beside which its log is kept. */
  active: string | null;
  /** Those that the session is known to have written to in this turn, by any tool. Its own comes first. */
  written: string[];
  /** Both of the above. */
  all: string[];
  /** The plan that the turn began with, if it is gone and no new one has taken its place. */
  deleted: string | null;
}

export function taskPlanDirs(
  workspace: Workspace,
  { session, start }: TurnInProgress,
  blameFacts: BlameFacts,
  checkout: Checkout | null,
): TaskPlanDirs {
  const known = new Set([...planDirectories(workspace, session.planDir), ...Object.keys(start?.plans ?? {})]);
  const written = [...known].filter((dir) => {
    const modifiedAt = planModifiedAt(dir);
    return modifiedAt !== null && isKnownOwn({ path: planName(workspace, dir), modifiedAt }, blameFacts);
  });
  const gone = start && written.length === 0 ? deletedPlanDir(start, session.planDir) : null;
  // A session that has had a prompt has looked for the project's only plan already.
  const found = written[0] ?? findPlan(workspace, session) ?? (start || !checkout ? null : onlyPlanIn(checkout));
  // An older plan that lies beside a deleted one is not this turn's.
  const active = gone && found && start?.plans[found] !== undefined ? null : found;
  return { active, written, all: [...new Set([active ?? [], written].flat())], deleted: active ? null : gone };
}

/** The directory of the session's plan, or else of the newest one, if the turn began with it and it is gone. */
function deletedPlanDir({ plans }: TurnStart, sessionPlanDir: string | null): string | null {
  const dir = sessionPlanDir !== null && plans[sessionPlanDir] ? sessionPlanDir : Object.keys(plans)[0];
  return dir !== undefined && !hasPlanFile(dir) ? dir : null;
}

export async function itemsOfDeletedPlan(
  workspace: Workspace,
  start: TurnStart | null,
  { deleted }: TaskPlanDirs,
  checkout: Checkout | null,
): Promise<VanishedItem[] | null> {
  return start && deleted ? (await planChanges(workspace, deleted, parsePlan(""), { start, checkout })).vanished : null;
}
