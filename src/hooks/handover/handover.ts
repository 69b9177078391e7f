import { clip, clipMiddle } from "../../base/text/clip.ts";
import { bullets } from "../../base/text/wording.ts";
import type { Plan } from "../../obligations/plans/parse-plan.ts";

/** Tells a handover of ours from a file of the same name that someone else wrote. */
export const HANDOVER_TITLE = "# Handover written by overseer";
export const MESSAGES_KEPT = 5;

/** Together these stay within what Claude Code accepts as added context. */
const MOST_LISTED = 15;
const ITEM_CHARS = 160;
const MOST_FINDINGS = 5;
const FINDING_CHARS = 250;
const MESSAGE_CHARS = 700;

/** All of it is masked. */
export interface Handover {
  time: Date;
  trigger: string;
  tokens: number | null;
  plan: { name: string; plan: Plan } | null;
  standing: string[];
  /** Newest first. */
  messages: string[];
}

export function handoverText({ time, trigger, tokens, plan, standing, messages }: Handover): string {
  const { ticked = [], open = [], tasklessPhases = [] } = plan?.plan ?? {};
  const outstanding = [...open.map(({ text }) => text), ...tasklessPhases].map((text) => clip(text, ITEM_CHARS));
  const nothingOpen = plan?.plan.hasBoxes ? "Nothing." : "Unknown: there is no plan with checkboxes.";
  const quoted = messages.map((message) => clipMiddle(message.trim(), MESSAGE_CHARS).replace(/^/gm, "> "));
  const sections = [
    HANDOVER_TITLE,
    bullets([
      `Time: ${time.toISOString()}`,
      `Trigger: ${trigger || "unknown"} compaction`,
      `Context: ${tokens === null ? "unknown" : `${tokens.toLocaleString("en")} tokens`}`,
      plan ? `Plan: ${plan.name}, ${ticked.length} of ${ticked.length + open.length} boxes ticked` : "Plan: none",
    ]),
    "## Outstanding",
    bullets(outstanding, MOST_LISTED) || nothingOpen,
    "## Findings that still stand",
    bullets(
      standing.map((text) => clip(text, FINDING_CHARS)),
      MOST_FINDINGS,
    ) || "None.",
    "## The agent's last messages, newest first",
    quoted.join("\n\n") || "None could be read.",
  ];
  return `${sections.join("\n\n")}\n`;
}
