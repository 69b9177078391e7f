import type { Hunk } from "../../evidence/changes/file-change.ts";

/** Strings and line comments are kept whole. Around them goes all that a formatter may add or drop. */
const LAYOUT = /("[^"\n]*"|(?:\/\/|#).*\n)|[\s(){},;]+/g;
const KEPT_STRETCHES = 3;

const essence = (lines: string[]): string =>
  `${lines.map((line) => line.slice(1)).join("\n")}\n`.replace(/\\?['"]/g, '"').replace(LAYOUT, "$1");

/**
 * The part of a hunk that is worth reading statement by statement, or null if a formatter could have made all of it.
 * Reading costs a hundred times what this does, and a formatter may have rewritten every test of the project.
 */
export function beyondLayout(hunk: Hunk): Hunk | null {
  const { lines } = hunk;
  const side = (mark: string, part: string[]) => essence(part.filter((line) => line[0] === mark || line[0] === " "));
  const isLayout = (part: string[]) => side("-", part) === side("+", part);
  if (isLayout(lines)) return null;

  // Unchanged lines part the hunk into stretches. Those at either end that only changed in layout are dropped.
  const starts = lines.flatMap((line, at) => (at === 0 || (line[0] === " " && lines[at - 1]?.[0] !== " ") ? at : []));
  const differs = (start: number, nth: number) => !isLayout(lines.slice(start, starts[nth + 1]));
  const from = starts[Math.max(0, starts.findIndex(differs) - KEPT_STRETCHES)] ?? 0;
  const to = starts[starts.findLastIndex(differs) + KEPT_STRETCHES];
  const skipped = lines.slice(0, from).filter((line) => line[0] === " " || line[0] === "+").length;
  return { ...hunk, newStart: hunk.newStart + skipped, lines: lines.slice(from, to) };
}
