import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { isMachineMade } from "../hosts/claude-code/payloads.ts";
import { recordPresence } from "../session/neighbours.ts";
import { rememberPrompt } from "../session/owner-words.ts";
import { beginTurn } from "../session/turn-start.ts";
import type { Hook } from "./hook.ts";
import { workspaceOf } from "./workspace-of.ts";

export async function onPrompt(hook: Hook<"UserPromptSubmit">): Promise<HookOutput> {
  const { session_id: id, prompt, transcript_path } = hook.payload;
  const { marker } = hook.project;
  if (marker === null) return {};
  const workspace = workspaceOf(hook);
  recordPresence(workspace, id, transcript_path);
  await beginTurn(workspace, id, { marker, prompt });
  if (!isMachineMade(prompt)) rememberPrompt(workspace, id, prompt, transcript_path);
  return {};
}
