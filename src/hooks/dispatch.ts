import { reasonOf } from "../base/errors/cannot-check.ts";
import { noticeOf } from "../base/log/notice.ts";
import { loadConfiguration } from "../base/settings/load.ts";
import { recordHookRun } from "../base/storage/hook-activity.ts";
import { openStore } from "../base/storage/store.ts";
import type { EventName } from "../hosts/claude-code/events.ts";
import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { isOtherRoutesTurn } from "../hosts/claude-code/install/routes.ts";
import { parsePayload } from "../hosts/claude-code/payloads.ts";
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

type Arrival = Pick<Hook, "project" | "env" | "startedAt" | "deadline" | "headStart">;

export async function dispatch(rawPayload: string, value: unknown, arrival: Arrival): Promise<HookOutput> {
  const payload = parsePayload(value);
  if (payload === null) return {};
  const { event, sessionId } = payload;
  const { env, project } = arrival;
  const configuration = loadConfiguration(env);
  const store = openStore(configuration.places.cacheDir);
  if (isOtherRoutesTurn({ event, rawPayload, sessionId, env, store })) return {};
  recordHookRun(store, project.root, event, Date.now());

  const hook = { ...arrival, payload, configuration, store };
  try {
    const handle = (await HANDLERS[event]()) as Handler<EventName>;
    return await handle(hook);
  } catch (error) {
    const text = `Nothing was checked at ${event}: ${reasonOf(error)}`;
    const entry = { badge: "FAILED", summary: text, error: text } as const;
    return report(hook, { entry, planDir: null, notices: [noticeOf(text)] });
  }
}
