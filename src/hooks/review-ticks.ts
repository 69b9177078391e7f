import { known } from "../base/errors/known.ts";
import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { newTicks } from "../obligations/plans/compare-plans.ts";
import { parsePlan } from "../obligations/plans/parse-plan.ts";
import { NO_PLANS, taskPlanOf } from "../review/turn.ts";
import { modelFor } from "../session/model-for.ts";
import { readPlanFile } from "../session/plans/read-plan.ts";
import { updateSession } from "../session/state.ts";
import type { TurnInProgress } from "../session/turn-in-progress.ts";
import type { Workspace } from "../session/workspace.ts";
import type { Hook } from "./hook.ts";

/** Reviews the ticks of a task_plan.md that has just been written, with one try for each. The Stop judges them all again. */
export async function reviewTicks(
  hook: Hook<"PostToolUse">,
  workspace: Workspace,
  current: TurnInProgress,
): Promise<HookOutput> {
  const { id, session, start, terms } = current;
  const dir = session.planDir ?? "";
  const [before, after] = [parsePlan(start?.plans[dir] ?? ""), parsePlan(readPlanFile(workspace, dir))];
  const ticks = newTicks(before, after).map(({ text }) => text);
  // Replaced whole, so that an item that is unticked and ticked again is a new claim.
  updateSession(workspace.store, id, () => ({ reviewedTicks: ticks }));
  if (ticks.every((text) => session.reviewedTicks.includes(text))) return {};

  const { gatherTurn } = await import("../session/gather.ts");
  const { turn, planDir } = await gatherTurn(workspace, current, {
    occasion: "ticks",
    transcriptPath: hook.payload.transcriptPath,
    closing: "",
    blocks: terms.settings.advisory ? null : session.blocks,
  });
  const plan = taskPlanOf(turn);
  const unreviewed = plan?.newTicks.filter(({ text }) => !session.reviewedTicks.includes(text)) ?? [];
  if (plan && unreviewed.length === 0) return {};
  const plans = plan ? known({ ...NO_PLANS, each: [{ ...plan, newTicks: unreviewed }] }) : turn.plans;
  const reviewer = modelFor(workspace, { settings: terms.settings, urgency: "edit", deadline: hook.deadline });
  return (await import("./mid-turn.ts")).reviewMidTurn(hook, { ...turn, plans }, reviewer, planDir);
}
