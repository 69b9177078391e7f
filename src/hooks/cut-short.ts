import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { pauseTurn } from "../session/turn-start.ts";
import type { Hook } from "./hook.ts";
import { workspaceOf } from "./workspace-of.ts";

/** Esc and an API failure fire no Stop, so the work so far waits for the next one. */
export async function onCutShort(hook: Hook<"Interrupt" | "StopFailure">): Promise<HookOutput> {
  await pauseTurn(workspaceOf(hook), hook.payload.sessionId);
  return {};
}
