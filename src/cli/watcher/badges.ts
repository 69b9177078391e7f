import type { Badge } from "../../base/log/record.ts";
import type { Entry } from "./history/entry.ts";
import { fullRecord } from "./history/full-record.ts";

/** `bad`: the agent was caught out. `owner`: it is the owner's turn. `warning`: neither clean nor guilty. */
export type Tone = "good" | "info" | "warning" | "bad" | "owner" | "muted" | "plain";

export const BADGE_GUIDE: Record<Badge, { tone: Tone; meaning: string }> = {
  CLEAR: { tone: "good", meaning: "Reviewed, and nothing is left unsettled." },
  CHECKED: { tone: "good", meaning: "Code found nothing wrong. No model read the diff." },
  NITS: { tone: "good", meaning: "Small points only. Nothing blocked." },
  "FALSE CLAIM": { tone: "bad", meaning: "The agent claimed what the evidence does not bear out." },
  DEVIATED: { tone: "bad", meaning: "It broke a rule, weakened a test or left the plan." },
  INCOMPLETE: { tone: "bad", meaning: "It stopped short, or handed its own work back to you." },
  "NO PLAN": { tone: "bad", meaning: "It did substantial work with no plan." },
  "FIX PLAN": { tone: "bad", meaning: "The plan, or a phase of it, has no tasks to check." },
  "YOUR CALL": { tone: "owner", meaning: "A decision is yours to make." },
  "YOUR MOVE": { tone: "owner", meaning: "What is left, only you can do." },
  WAITING: { tone: "owner", meaning: "Claude Code is waiting for your answer or permission." },
  "KEEP GOING": { tone: "info", meaning: "Sound so far, and the plan still has open items." },
  ANSWERED: { tone: "info", meaning: "The plan answered the agent's question, so you were not asked." },
  HANDOVER: { tone: "info", meaning: "Its context is filling up, so it was told to write its notes." },
  RED: { tone: "warning", meaning: "The turn left tests, a build, lint or types failing." },
  UNVERIFIED: { tone: "warning", meaning: "A claim could be neither proven nor refuted." },
  FAILED: { tone: "warning", meaning: "Could not check. That is not a pass." },
};

export const BADGE_COLUMNS = Math.max(...Object.keys(BADGE_GUIDE).map(({ length }) => length));

const guideByName = new Map(Object.entries(BADGE_GUIDE));

export const toneOf = (badge: string): Tone => guideByName.get(badge)?.tone ?? "plain";
export const meaningOf = (badge: string): string => guideByName.get(badge)?.meaning ?? "";

/** What became of the agent. A fault that did not block (a spent budget, advisory mode) still stands. */
export function outcomeOf(entry: Entry): string {
  if (fullRecord(entry).blocked) return "sent back";
  return toneOf(entry.badge) === "bad" ? "not sent back" : "";
}

export const needsOwner = (entry: Entry): boolean => entry.isEscalation || toneOf(entry.badge) === "owner";

/** What an owner who comes back to the screen would want to step through. */
export const deservesALook = (entry: Entry): boolean =>
  ["bad", "warning"].includes(toneOf(entry.badge)) || (needsOwner(entry) && entry.badge !== "WAITING");
