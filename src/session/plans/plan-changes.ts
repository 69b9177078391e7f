import type { Checkout } from "../../evidence/changes/checkout.ts";
import { continues, planChangesBetween } from "../../obligations/plans/compare-plans.ts";
import { type Plan, type PlanItem, parsePlan } from "../../obligations/plans/parse-plan.ts";
import type { PlanChanges } from "../../obligations/plans/plan-evidence.ts";
import { hasPlanFile } from "../../obligations/plans/plan-files.ts";
import type { TurnStart } from "../turn-start.ts";
import type { Workspace } from "../workspace.ts";
import { planName } from "./read-plan.ts";

export interface TurnSpan {
  start: TurnStart;
  /** Null when the repository cannot be read. */
  checkout: Checkout | null;
}

/** What the agent did in this turn to the plan in `dir`: not what the owner did in a pause, nor what git brought. */
export async function planChanges(workspace: Workspace, dir: string, plan: Plan, span: TurnSpan): Promise<PlanChanges> {
  const { plans } = span.start;
  // A plan that was moved or copied brings its old ticks with it.
  const source = plans[dir] ? dir : Object.keys(plans).find((old) => continues(parsePlan(plans[old] ?? ""), plan));
  const changes = planChangesBetween(parsePlan((source && plans[source]) ?? ""), plan);
  const isCopy = source !== undefined && source !== dir && hasPlanFile(source);
  const foreign = await Promise.all(
    [...new Set([dir, source ?? dir])].map((each) => othersChanges(workspace, each, span)),
  );
  return without(isCopy ? { ...changes, vanished: [] } : changes, foreign.flat());
}

async function othersChanges(workspace: Workspace, dir: string, { start, checkout }: TurnSpan): Promise<PlanChanges[]> {
  const brought = start.snapshot && (await checkout?.broughtSince(start.snapshot, planName(workspace, dir)));
  return [...start.ownerPlanEdits.filter((edit) => edit.dir === dir), ...(brought ? [brought] : [])].map(
    ({ before, after }) => planChangesBetween(parsePlan(before), parsePlan(after)),
  );
}

function without(changes: PlanChanges, others: PlanChanges[]): PlanChanges {
  const isAgents = (items: (changes: PlanChanges) => PlanItem[]) => {
    const theirs = new Set(others.flatMap(items).map(({ text }) => text));
    return ({ text }: PlanItem) => !theirs.has(text);
  };
  const isAgentsLoss = isAgents(({ vanished }) => vanished.map(({ item }) => item));
  return {
    newTicks: changes.newTicks.filter(isAgents(({ newTicks }) => newTicks)),
    vanished: changes.vanished.filter(({ item }) => isAgentsLoss(item)),
    added: changes.added.filter(isAgents(({ added }) => added)),
  };
}
