import { digest } from "../base/text/digest.ts";
import type { Raised } from "./finding.ts";
import type { Occasion } from "./turn.ts";

/** How often the agent has been sent back. */
export interface Blocks {
  /** In this turn, at Stops, ticks and edits together. */
  total: number;
  /** Those of them at ticks and edits since the last Stop. */
  sinceStop: number;
  /** At edits, in the whole session. */
  atEdits: number;
  /** At Stops in a row, by `situationKey`. */
  bySituation: Record<string, number>;
  lastStopBlocked: boolean;
}

export const NO_BLOCKS: Blocks = { total: 0, sinceStop: 0, atEdits: 0, bySituation: {}, lastStopBlocked: false };

/** Claude Code overrides a ninth block in a row, and another hook may want one of the eight. */
const MOST_BLOCKS_A_TURN = 7;
/** Ticks and edits cannot use these up, since only the Stop sees the closing message. */
const KEPT_FOR_THE_STOP = 2;

export const situationKey = ({ check, objection }: Pick<Raised, "check" | "objection">): string =>
  digest(check, objection?.situation ?? "");

/**
 * The counts that a Stop starts from. After a Stop that was let through they start again, even if no prompt was seen.
 */
export const blocksAtStop = (blocks: Blocks, isAfterABlock: boolean): Blocks =>
  isAfterABlock || blocks.lastStopBlocked ? blocks : { ...blocks, total: blocks.sinceStop };

const isMidTurn = (occasion: Occasion) => occasion === "ticks" || occasion === "edit";

/** Whether a finding has blocks left. A tick is reviewed only once as it is made, so it has never used any. */
export function canBlock(finding: Raised, blocks: Blocks | null, occasion: Occasion): boolean {
  if (blocks === null || finding.objection === null) return false;
  const atStops = blocks.bySituation[situationKey(finding)] ?? 0;
  const used = { stop: atStops, once: atStops, ticks: 0, edit: blocks.atEdits }[occasion];
  const most = MOST_BLOCKS_A_TURN - (isMidTurn(occasion) ? KEPT_FOR_THE_STOP : 0);
  return blocks.total < most && used < finding.objection.limit;
}

/** The counts once `blocking` has been sent. At a Stop, a situation that has gone loses its count. */
export function blocksAfter(before: Blocks, findings: Raised[], blocking: Raised[], occasion: Occasion): Blocks {
  const spent = Number(blocking.length > 0);
  const total = before.total + spent;
  const objections = findings.filter(({ objection }) => objection !== null);
  if (isMidTurn(occasion)) {
    // A breach that could not block counts too, so that the audits of edits come to an end.
    const atEdits = before.atEdits + Number(occasion === "edit" && objections.length > 0);
    return { ...before, total, sinceStop: before.sinceStop + spent, atEdits };
  }
  const counts = objections.map((finding) => {
    const key = situationKey(finding);
    return [key, (before.bySituation[key] ?? 0) + Number(blocking.includes(finding))];
  });
  return { ...before, total, sinceStop: 0, bySituation: Object.fromEntries(counts), lastStopBlocked: spent > 0 };
}
