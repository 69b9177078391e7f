import { REVIEW_SECONDS, secondsForVerify } from "../hosts/claude-code/install/stop-timeout.ts";
import type { Turn } from "../review/turn.ts";
import type { TurnInProgress } from "../session/turn-in-progress.ts";
import { verifyTurn } from "../session/verify/verify-turn.ts";
import type { Workspace } from "../session/workspace.ts";
import type { Hook } from "./hook.ts";

/** Runs the owner's commands within the time that the hook's entry allows. `deadline` is the model's, moved to fit. */
export async function verifyAtStop(hook: Hook<"Stop">, workspace: Workspace, current: TurnInProgress, gathered: Turn) {
  const startedAt = Date.now();
  let extraMs = 0;
  const turn = await verifyTurn(workspace, current, gathered, () => {
    const seconds = secondsForVerify(hook.configuration.places.claudeDir, hook.env, gathered.settings.verify_timeout);
    // A Stop's usual timeout already leaves REVIEW_SECONDS for commands, so only the rest is added.
    extraMs = Math.max(0, seconds - REVIEW_SECONDS) * 1000;
    hook.extendBy(extraMs);
    return seconds * 1000;
  });
  return { turn, deadline: hook.deadline + Math.min(extraMs, Date.now() - startedAt) };
}
