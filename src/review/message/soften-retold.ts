import type { Hunk } from "../../evidence/changes/file-change.ts";
import type { RunClaim } from "./run-claim.ts";
import { kindsMentioned } from "./tokens.ts";

const MOST_LINES = 2000;
/** A single letter is left out, since it may be the mark in a box. */
const WORD = /[\p{L}\d]{2,}/gu;
const bare = (text: string) => ` ${text.toLowerCase().match(WORD)?.join(" ") ?? ""} `;

/** "All tests pass" may be a line of the checklist that the agent has just written, and that its message lists. */
export function softenRetold(claims: RunClaim[], written: readonly Hunk[]): RunClaim[] {
  if (claims.length === 0) return claims;
  const added = written
    .flatMap(({ lines }) => lines.filter((line) => line[0] === "+"))
    .slice(0, MOST_LINES)
    .map(bare);
  const aboutRuns = added.filter((line) => line.trim().includes(" ") && kindsMentioned(line).length > 0);
  const isRetold = (quote: string) =>
    added.includes(quote) || aboutRuns.some((line) => quote.includes(line) || line.includes(quote));
  return claims.map((claim) => (isRetold(bare(claim.quote)) ? { ...claim, isFirm: false } : claim));
}
