import { posix } from "node:path";
import type { Settings } from "../base/settings/table.ts";
import type { Check } from "./finding.ts";
import { taskPlanOf } from "./turn.ts";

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

export const handoverDue: Check = (turn) => {
  const { context: pressure, isPlanMode } = turn.circumstances;
  const plan = taskPlanOf(turn);
  if (!pressure || isPlanMode) return [];
  const size = `${pressure.tokens.toLocaleString("en")} tokens of the ${pressure.window.toLocaleString("en")} at which it is compacted`;
  const place = plan
    ? `the three plan files in ${posix.dirname(plan.name)}/`
    : "three new plan files under .planning/<date>-<slug>/";
  const correction = `Your context holds ${size}. Before that happens, write a handover into ${place}, for a reader who remembers nothing:
- task_plan.md: the true state of every item, and the next step. Tick nothing that is not done.
- findings.md: what you have learnt, the decisions and their reasons, and the dead ends.
- progress.md: what is changed, what is half done, and the commands that check it.
Start no new work for this. Then stop again.`;
  return [
    {
      badge: "HANDOVER",
      summary: `The context holds ${size}, so a handover is due.`,
      objection: { correction, situation: String(pressure.tokens), limit: 1 },
    },
  ];
};
