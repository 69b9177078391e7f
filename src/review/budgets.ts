import { NEW_SESSION, type Session } from "../session/state.ts";
import { situationKey } from "./checks.ts";
import type { Raised } from "./finding.ts";

export type Blocks = Session["blocks"];

/** Claude Code overrides a ninth block in a row, and another hook may want one of the eight. */
const MOST_BLOCKS_A_TURN = 7;

export const NO_BLOCKS: Blocks = NEW_SESSION.blocks;

/** A first Stop after one that was let through belongs to a new turn, even if no prompt was seen. */
export const blocksAtStop = (blocks: Blocks, isStopHookActive: boolean): Blocks =>
  isStopHookActive || blocks.lastStopBlocked ? blocks : { ...blocks, total: 0 };

/** Which findings block, and the counts afterwards. A situation that has gone loses its count. */
export function spendBlocks(
  raised: Raised[],
  before: Blocks,
  mayBlock: boolean,
): { blocking: Raised[]; blocks: Blocks } {
  const objections = raised.filter(({ objection }) => objection !== null);
  const blocking = mayBlock && before.total < MOST_BLOCKS_A_TURN ? objections.filter(({ isSpent }) => !isSpent) : [];
  const counts = objections.map((finding) => {
    const key = situationKey(finding);
    return [key, (before.bySituation[key] ?? 0) + Number(blocking.includes(finding))];
  });
  const isBlocked = blocking.length > 0;
  return {
    blocking,
    blocks: {
      total: before.total + Number(isBlocked),
      bySituation: Object.fromEntries(counts),
      lastStopBlocked: isBlocked,
    },
  };
}
