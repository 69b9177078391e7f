import type { Settings } from "../base/settings/table.ts";

const DEFAULT_COMPACTION_WINDOW = 400_000;
const REARM_TOKENS = 50_000;

export interface Pressure {
  tokens: number;
  window: number;
}

export interface ContextState {
  tokens: number | null;
  /** The model's own window, from the payload. Claude Code usually compacts long before it is full. */
  modelWindow: number | null;
  compactionWindow: number | null;
  /** The size at the last debrief since a compaction. */
  debriefedAt: number | null;
}

/** Null unless a handover is due. */
export function pressureOf(
  { tokens, modelWindow, compactionWindow, debriefedAt }: ContextState,
  settings: Pick<Settings, "context_window" | "context_debrief_percent">,
): Pressure | null {
  const window =
    settings.context_window ??
    Math.min(modelWindow || Number.POSITIVE_INFINITY, compactionWindow ?? DEFAULT_COMPACTION_WINDOW);
  if (tokens === null || tokens < (window * settings.context_debrief_percent) / 100) return null;
  return debriefedAt === null || tokens >= debriefedAt + REARM_TOKENS ? { tokens, window } : null;
}
