import { reasonOf } from "../base/errors/cannot-check.ts";
import { noticeOf } from "../base/log/notice.ts";
import { loadConfiguration } from "../base/settings/load.ts";
import type { EventName } from "../hosts/claude-code/events.ts";
import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { type Hook, report } from "./hook.ts";

type Handler<Name extends EventName> = (hook: Hook<Name>) => HookOutput | Promise<HookOutput>;

/** Each is loaded only for its own event. */
const HANDLERS: { [Name in EventName]: () => Promise<Handler<Name>> } = {
  SessionStart: async () => (await import("./session-start.ts")).onSessionStart,
  UserPromptSubmit: async () => (await import("./prompt.ts")).onPrompt,
  UserPromptExpansion: async () => (await import("./slash-command.ts")).onSlashCommand,
  PreToolUse: async () => (await import("./question.ts")).onQuestion,
  PostToolUse: async () => (await import("./edit.ts")).onToolUse,
  Stop: async () => (await import("./stop.ts")).onStop,
  StopFailure: async () => (await import("./cut-short.ts")).onCutShort,
  Interrupt: async () => (await import("./cut-short.ts")).onCutShort,
  PreCompact: async () => (await import("./pre-compact.ts")).onPreCompact,
  Notification: async () => (await import("./notification.ts")).onNotification,
};

export async function handleEvent(given: Omit<Hook, "configuration">): Promise<HookOutput> {
  const hook = { ...given, configuration: loadConfiguration(given.env) };
  const { event } = hook.payload;
  try {
    const handle = (await HANDLERS[event]()) as Handler<EventName>;
    return await handle(hook);
  } catch (error) {
    const text = `Nothing was checked at ${event}: ${reasonOf(error)}`;
    const entry = { badge: "FAILED", summary: text, error: text } as const;
    return report(hook, { entry, planDir: null, notices: [noticeOf(text)] });
  }
}
