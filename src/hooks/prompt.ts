import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { isMachineMade } from "../hosts/claude-code/payloads.ts";
import { recordPresence } from "../session/neighbours.ts";
import { rememberPrompt } from "../session/owner-words.ts";
import { beginTurn } from "../session/turn-start.ts";
import type { Hook } from "./hook.ts";
import { siteOf } from "./site-of.ts";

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
