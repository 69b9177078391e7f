import { MESSAGE_CHARS } from "../../../base/files/limits.ts";
import { clipMiddle } from "../../../base/text/clip.ts";
import { fencedBlocks } from "../../../base/text/prose.ts";
import { outputLines } from "./output.ts";
import { testTotals } from "./test-totals.ts";

/** A test runner's summary that a message shows in a code block. */
export interface PastedResult {
  /** The line that counts the passes, as the message has it. */
  quote: string;
  count: number;
  /** The line before the block, which says what it is. */
  lead: string;
}

/** The last passing summary in a message. There is none if it shows a failure too, for then it is telling a story. */
export function pastedResult(message: string): PastedResult | null {
  const shown = fencedBlocks(clipMiddle(message, MESSAGE_CHARS)).map((block) => ({
    ...block,
    totals: testTotals(outputLines(block.content)),
  }));
  const last = shown.findLast(({ totals }) => totals?.countsTests && totals.passed > 0);
  if (!last || shown.some(({ totals }) => totals?.isRed)) return null;
  const counts = (line: string) => testTotals(outputLines(line))?.passed ?? 0;
  const quote = last.content.split("\n").findLast(counts)?.trim();
  return quote ? { quote, count: counts(quote), lead: last.lead } : null;
}
