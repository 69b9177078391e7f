import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { isMachineMade } from "../hosts/claude-code/machine-prompts.ts";
import { isWakeUp } from "../session/background-work.ts";
import { recordPresence } from "../session/neighbours.ts";
import { rememberPrompt } from "../session/owner-words.ts";
import { readRequestFiles } from "../session/request-files.ts";
import { readSession } from "../session/state.ts";
import { beginTurn } from "../session/turn-start.ts";
import type { Hook } from "./hook.ts";
import { workspaceOf } from "./workspace-of.ts";

export async function onPrompt(hook: Hook<"UserPromptSubmit">): Promise<HookOutput> {
  const { sessionId: id, prompt, transcriptPath } = hook.payload;
  const { marker } = hook.project;
  if (marker === null) return {};
  const workspace = workspaceOf(hook);
  recordPresence(workspace, id, transcriptPath);
  const byOwner = !isMachineMade(prompt) && !isWakeUp(prompt, readSession(hook.store, id));
  await beginTurn(workspace, id, { marker, prompt, byOwner });
  if (byOwner) rememberPrompt(workspace, id, prompt, transcriptPath, await readRequestFiles(workspace, prompt));
  return {};
}
