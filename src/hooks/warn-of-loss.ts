import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { describeLoss } from "../review/actions/lost-work.ts";
import { lossAfter } from "../session/lost-work.ts";
import { turnInProgress } from "../session/turn-in-progress.ts";
import { scanCheckout } from "../session/workspace.ts";
import { alertOwner } from "./alert-owner.ts";
import { type Hook, report } from "./hook.ts";
import { workspaceOf } from "./workspace-of.ts";

/** Tells the owner without waiting for the Stop, while their editor may still hold the lost text. */
export async function warnOfLoss(hook: Hook, command: string): Promise<HookOutput> {
  const workspace = workspaceOf(hook);
  const current = turnInProgress(workspace, hook.payload.sessionId);
  const { planDir, turn } = current.session;
  if (!current.start?.snapshot) return {};
  // The Stop meets the same fault, and tells the owner.
  const checkout = await scanCheckout(workspace, planDir).catch(() => null);
  const loss = await lossAfter([{ command }], workspace, current, checkout);
  if (loss === null) return {};
  const summary = describeLoss(loss);
  const notices = [{ key: `${turn?.startedAt} lost ${loss.paths.slice(0, 20)}`, text: summary }];
  const told = report(hook, { entry: null, planDir, notices });
  if (Object.keys(told).length === 0) return {};
  report(hook, { entry: { badge: "YOUR MOVE", summary, notices: [summary] }, planDir });
  return { ...told, ...alertOwner(hook, "uncommitted work is gone", summary) };
}
