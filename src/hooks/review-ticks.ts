import { block, type HookOutput } from "../hosts/claude-code/hook-output.ts";
import { newTicks } from "../obligations/plans/compare-plans.ts";
import { parsePlan } from "../obligations/plans/parse-plan.ts";
import { NO_BLOCKS } from "../review/budgets.ts";
import { readPlanFile } from "../session/plans/read-plan.ts";
import { updateSession } from "../session/state.ts";
import type { Turn } from "../session/turn-in-progress.ts";
import type { Workspace } from "../session/workspace.ts";
import { type Hook, report } from "./hook.ts";

/** Reviews the ticks of a plan that has just been written, with one try for each. The Stop judges them all again. */
export async function reviewTicks(hook: Hook<"PostToolUse">, workspace: Workspace, turn: Turn): Promise<HookOutput> {
  const { id, session, start, terms } = turn;
  const dir = session.planDir ?? "";
  const [before, after] = [parsePlan(start?.plans[dir] ?? ""), parsePlan(readPlanFile(workspace, dir))];
  const ticks = newTicks(before, after).map(({ text }) => text);
  // Replaced whole, so that an item that is unticked and ticked again is a new claim.
  updateSession(workspace.store, id, () => ({ reviewedTicks: ticks }));
  if (ticks.every((text) => session.reviewedTicks.includes(text))) return {};

  const [{ inquire }, { conclude }] = await Promise.all([
    import("../session/inquire.ts"),
    import("../review/decide.ts"),
  ]);
  const inquiry = await inquire(workspace, {
    ...turn,
    kind: "ticks",
    transcriptPath: hook.payload.transcript_path,
    closing: "",
    deadline: hook.deadline,
    blocks: null,
  });
  if (inquiry.facts.plan?.newTicks.length === 0) return {};
  const { entry, notices } = conclude(inquiry, NO_BLOCKS, !terms.settings.advisory);
  return {
    ...report(hook, { entry, planDir: inquiry.evidence.planDir, notices }),
    ...(entry.blocked && block(entry.corrective_prompt)),
  };
}
