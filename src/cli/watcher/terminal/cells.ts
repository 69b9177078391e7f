import type { Cell } from "blessed/lib/widgets/screen.js";
import { glyphs, type Line, type Style } from "../view/line.ts";
import { PALETTE } from "./appearance.ts";

const DEFAULT_COLOR = 0x1ff;
const [BOLD_FLAG, INVERSE_FLAG] = [1, 8];

/**
 * A line as blessed's cells. Its own width table predates emoji, and terminals disagree about them too. So a character
 * of doubtful width blanks its columns, and then puts the cursor where the next one belongs: whatever the terminal made
 * of it, the rest of the row is in place.
 */
export function toCells(line: Line, color: boolean): Cell[] {
  const cells: Cell[] = [];
  for (const piece of line) {
    const attributes = pack(piece, color);
    for (const [glyph, width] of glyphs(piece.text)) {
      if (width === 0) continue;
      const start = cells.length;
      const pinned = `${" ".repeat(width)}${toColumn(start)}${glyph}${toColumn(start + width)}`;
      cells.push([attributes, glyph.length === 1 && width === 1 ? glyph : pinned]);
      while (cells.length < start + width) cells.push([attributes, ""]);
    }
  }
  return cells;
}

export const isPinned = ([, text]: Cell): boolean => text.length !== 1;

const toColumn = (column: number) => `\x1b[${column + 1}G`;

function pack({ tone = "plain", bold, inverse }: Style, color: boolean): number {
  const flags = (bold ? BOLD_FLAG : 0) | (inverse ? INVERSE_FLAG : 0);
  return (flags << 18) | (((color ? PALETTE[tone] : null) ?? DEFAULT_COLOR) << 9) | DEFAULT_COLOR;
}
