import { ifKnown } from "../../base/errors/known.ts";
import { modeOf } from "../../base/settings/check-names.ts";
import type { Settings } from "../../base/settings/table.ts";
import { plural } from "../../base/text/wording.ts";
import { planningWithFiles } from "../../obligations/plans/sources/planning-with-files.ts";
import type { Finding } from "../finding.ts";
import type { Plans, Turn } from "../turn.ts";
import { ownerWantsNoPlan } from "./plan-waived.ts";
import { isSubstantive, plannableWork } from "./substantive-work.ts";

/** The gate: substantial work needs a plan, from any source, to be held against. */
export function noPlan(turn: Turn): Finding[] {
  const { plans: known, tree, edits, circumstances, settings } = turn;
  const plans = ifKnown(known);
  if (!plans || hasPlan(plans) || tree.kind === "unknown" || circumstances.isPlanMode) return [];
  const work = plannableWork(edits);
  if (!isSubstantive(work) || isPlanWaived(turn)) return [];
  const correction = `This turn made substantial changes, and there is no plan to hold them against.
${(plans.projectSource ?? planningWithFiles).advice.create} Mark as done only what is done. Then stop again.`;
  return [
    {
      badge: "NO PLAN",
      summary: `${plural(work.length, "file")} changed with no plan.`,
      objection: { correction, situation: "", limit: settings.max_blocks },
    },
  ];
}

export const isPlanWaived = ({ ownerWords }: Turn): boolean => ownerWantsNoPlan(ownerWords.map(({ text }) => text));

/** A plan that could not be read, or was deleted in this turn, is not a missing one. */
export const hasPlan = ({ each, unreadable, deleted, hasUnreadPlan }: Plans): boolean =>
  each.length > 0 || unreadable.length > 0 || deleted !== null || hasUnreadPlan;

export const canGateBlock = (settings: Settings): boolean =>
  !settings.advisory && settings.max_blocks > 0 && modeOf("no-plan", settings) === "block";
