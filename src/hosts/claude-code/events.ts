import { mayDiscard } from "../../evidence/commands/discards.ts";

export const SHELL_TOOLS = ["Bash", "PowerShell"];
/** The first release registered PostToolUse for these alone. Such an entry still works, and lost work is told at the Stop. */
export const EDITS_MATCHER = "Write|Edit|MultiEdit|NotebookEdit";

export interface Registration {
  matcher?: string;
  /** Seconds until Claude Code kills the hook. Overseer's own deadline is set well inside it. */
  timeout: number;
  statusMessage?: string;
}

/** The events that overseer handles, as the installer and the plugin register them. */
export const EVENTS = {
  SessionStart: { timeout: 30 },
  UserPromptSubmit: { timeout: 30 },
  UserPromptExpansion: { timeout: 120 },
  PreToolUse: { matcher: "AskUserQuestion", timeout: 60 },
  PostToolUse: { matcher: [EDITS_MATCHER, ...SHELL_TOOLS].join("|"), timeout: 120 },
  Stop: { timeout: 120, statusMessage: "overseer is reviewing" },
  StopFailure: { timeout: 30 },
  Interrupt: { timeout: 30 },
  PreCompact: { timeout: 30 },
  Notification: { timeout: 30 },
} satisfies Record<string, Registration>;

export type EventName = keyof typeof EVENTS;
export const EVENT_NAMES = Object.keys(EVENTS) as EventName[];

/** The little that decides whether a payload needs an answer at all. Null if it needs none. */
export function glanceAt(payload: unknown): { event: EventName; cwd: string } | null {
  const { hook_event_name: event, cwd, tool_input: input } = (payload ?? {}) as Record<string, unknown>;
  const { command } = (input ?? {}) as Record<string, unknown>;
  // Of all the agent's shell commands, only those that can destroy work are worth loading anything for.
  if (typeof command === "string" && !mayDiscard(command)) return null;
  const isHandled = typeof event === "string" && Object.hasOwn(EVENTS, event);
  return isHandled && typeof cwd === "string" ? { event: event as EventName, cwd } : null;
}
