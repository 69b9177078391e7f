import { statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { orElse } from "../../base/errors/cannot-check.ts";
import { type BlameFacts, isAnothers } from "../../evidence/blame.ts";
import type { Baseline, Checkout } from "../../evidence/changes/checkout.ts";
import { newTicks } from "../../obligations/plans/compare-plans.ts";
import { parsePlan } from "../../obligations/plans/parse-plan.ts";
import { NO_CHANGES, type PlanEvidence } from "../../obligations/plans/plan-evidence.ts";
import {
  FINDINGS_FILE,
  PLAN_FILES,
  PROGRESS_FILE,
  planModifiedAt,
  TASK_PLAN_FILE,
} from "../../obligations/plans/plan-files.ts";
import { planningWithFiles } from "../../obligations/plans/sources/planning-with-files.ts";
import type { TurnStart } from "../turn-start.ts";
import type { Workspace } from "../workspace.ts";
import { planChanges } from "./plan-changes.ts";
import { planName, readPlanFile } from "./read-plan.ts";

const historySchema = z.object({ firstSeenHead: z.nullable(z.string()), reviewedText: z.nullable(z.string()) });
const histories = ({ store }: Workspace) => store.table("plans", historySchema);

/** HEAD when this plan was first seen. The evidence reaches back that far, however long the plan takes. */
export function firstSeenHead(workspace: Workspace, dir: string, head: string | null): string | null {
  return histories(workspace).update(dir, (known) => known ?? { firstSeenHead: head, reviewedText: null })
    .firstSeenHead;
}

export function rememberReviewed(workspace: Workspace, { dir, text }: PlanEvidence): void {
  histories(workspace).update(dir, (known) => ({ firstSeenHead: known?.firstSeenHead ?? null, reviewedText: text }));
}

const planFile = (workspace: Workspace, dir: string) => ({
  path: planName(workspace, dir),
  modifiedAt: planModifiedAt(dir),
});

export interface History {
  checkout: Checkout;
  baseline: Baseline;
}

interface Sources {
  start: TurnStart | null;
  blameFacts: BlameFacts;
  /** Null when the repository cannot be read. */
  history: History | null;
}

/** The task_plan.md in `dir`, and what the agent did to it. Throws CannotCheck when it cannot be read. */
export async function readTaskPlan(workspace: Workspace, dir: string, sources: Sources): Promise<PlanEvidence> {
  const { start, blameFacts, history } = sources;
  const read = (name: string) => readPlanFile(workspace, dir, name);
  const file = planFile(workspace, dir);
  const text = read(TASK_PLAN_FILE);
  const plan = parsePlan(text);
  const notes = { findings: orElse(() => read(FINDINGS_FILE), ""), progress: orElse(() => read(PROGRESS_FILE), "") };
  const base = { source: planningWithFiles, dir, name: file.path, text, notes, plan, isCarriedOut: true };

  if (start && start.plans[dir] !== null) {
    const isChanged = (start.plans[dir] ?? "") !== text;
    const isForeign = isChanged && isAnothers(file, blameFacts);
    const span = { start, checkout: history?.checkout ?? null };
    const changes = isChanged && !isForeign ? await planChanges(workspace, dir, plan, span) : NO_CHANGES;
    return { ...base, ...changes, tickAge: "this-turn", isAnothers: isForeign };
  }

  const { commit = null, time = null } = history?.baseline ?? {};
  const earlier =
    histories(workspace).get(dir)?.reviewedText ?? (commit && (await history?.checkout.textAt(commit, file.path)));
  const isOlder = !earlier && time !== null && oldestTrace(dir) < time;
  const ticks = newTicks(earlier ? parsePlan(earlier) : null, plan);
  return { ...base, ...NO_CHANGES, newTicks: ticks, tickAge: isOlder ? "older" : "unknown", isAnothers: false };
}

/** A file system that keeps no birth time reports 0. */
const oldestTrace = (dir: string) =>
  Math.min(
    ...PLAN_FILES.map((name) =>
      orElse(() => {
        const { birthtimeMs, mtimeMs } = statSync(join(dir, name));
        return Math.min(birthtimeMs || mtimeMs, mtimeMs);
      }, Number.POSITIVE_INFINITY),
    ),
  );
