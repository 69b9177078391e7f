import type { HookOutput } from "../claude/hook-output.ts";
import { isMachineMade } from "../claude/payloads.ts";
import { rememberPrompt } from "../evidence/command-record.ts";
import { recordPresence } from "../turn/neighbours.ts";
import { beginTurn, pauseTurn } from "../turn/turn-start.ts";
import { siteOf } from "./armed.ts";
import type { Hook } from "./hook.ts";

export async function onPrompt(hook: Hook<"UserPromptSubmit">): Promise<HookOutput> {
  const { session_id: id, prompt, transcript_path } = hook.payload;
  const { marker } = hook.project;
  if (marker === null) return {};
  const site = siteOf(hook);
  recordPresence(site, id, transcript_path);
  await beginTurn(site, id, { marker, prompt });
  if (!isMachineMade(prompt)) rememberPrompt(site, id, prompt, transcript_path);
  return {};
}

/** Esc and an API failure fire no Stop, so the work so far waits for the next one. */
export async function onCutShort(hook: Hook<"Interrupt" | "StopFailure">): Promise<HookOutput> {
  await pauseTurn(siteOf(hook), hook.payload.session_id);
  return {};
}
