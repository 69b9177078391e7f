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
  PostToolUse: { matcher: "Write|Edit|MultiEdit|NotebookEdit", timeout: 120 },
  Stop: { timeout: 120, statusMessage: "overseer is reviewing" },
  StopFailure: { timeout: 30 },
  Interrupt: { timeout: 30 },
  PreCompact: { timeout: 30 },
  Notification: { timeout: 30 },
} satisfies Record<string, Registration>;

export type EventName = keyof typeof EVENTS;
export const EVENT_NAMES = Object.keys(EVENTS) as EventName[];

/** The little that decides whether a payload needs an answer at all. Null if it is of no event that overseer handles. */
export function glanceAt(payload: unknown): { event: EventName; cwd: string } | null {
  const { hook_event_name: event, cwd } = (payload ?? {}) as Record<string, unknown>;
  const isHandled = typeof event === "string" && Object.hasOwn(EVENTS, event);
  return isHandled && typeof cwd === "string" ? { event: event as EventName, cwd } : null;
}
