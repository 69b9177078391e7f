import { clip } from "../../../base/text/clip.ts";
import { printable } from "../../../base/text/printable.ts";
import { flatten } from "../../../base/text/quotes.ts";
import type { Tone } from "../badges.ts";

export interface Style {
  tone?: Tone;
  bold?: boolean;
  inverse?: boolean;
}

/** Text in one style. Styles travel beside the text and never in it, so nothing in a log can become one. */
export interface Span extends Style {
  text: string;
}

export type Line = Span[];

export const MUTED: Style = { tone: "muted" };
export const BOLD: Style = { bold: true };

const FIELD_CHARS = 20_000;
const ROW_CHARS = 1000;

/** An escape sequence is spelled out and not dropped: the owner should see that the text held one. */
function displayable(text: string): string {
  const spelled = text.replaceAll("\x1b", "^[").replace(/[\x80-\x9f\u2028\u2029]/g, " ");
  return printable(spelled).replaceAll("\t", "  ").toWellFormed();
}

/** The program's own words. Text from outside goes through `inline` or `paragraph`. */
export const span = (text: string, style: Style = {}): Span => ({ text, ...style });

export const inline = (text: string, style?: Style): Span => span(flatten(displayable(clip(text, ROW_CHARS))), style);

export const widthOf = (line: Line): number => line.reduce((sum, { text }) => sum + Bun.stringWidth(text), 0);

const blank = (width: number, style?: Style) => span(" ".repeat(Math.max(0, width)), style);

/** Wraps text after `lead`. Later lines start with `hang`, or else with as many spaces. */
export function paragraph(text: string, width: number, options: Style & { lead?: Line; hang?: Line } = {}): Line[] {
  const { lead = [], hang = [blank(widthOf(lead))], ...style } = options;
  const room = Math.max(2, width - widthOf(lead));
  const shown = displayable(clip(text, FIELD_CHARS))
    .replace(/^\s*\n/, "")
    .trimEnd();
  const rows = (shown === "" ? [] : shown.split("\n")).flatMap((row) => {
    // Wrapping trims each row, and quoted code needs its indentation.
    const indent = " ".repeat(Math.min(row.length - row.trimStart().length, Math.floor(room / 3)));
    const bullet = room > 8 && /^\s*- \S/.test(row) ? "- " : "";
    const words = row.trimStart().slice(bullet.length);
    const pieces = Bun.wrapAnsi(words, room - indent.length - bullet.length, { hard: true }).split("\n");
    return pieces.map((piece, index) => indent + (index === 0 ? bullet : " ".repeat(bullet.length)) + piece);
  });
  return rows.map((row, index) => [...(index === 0 ? lead : hang), span(row, style)]);
}

/** Exactly `width` columns: padded, or cut with an ellipsis. */
export function fit(line: Line, width: number): Line {
  const excess = widthOf(line) - width;
  if (excess <= 0) return [...line, blank(-excess)];
  if (width <= 0) return [];
  const kept: Line = [];
  let room = width - 1;
  for (const piece of line) {
    const needed = Bun.stringWidth(piece.text);
    if (needed > room) return fit([...kept, { ...piece, text: `${firstColumns(piece.text, room)}…` }], width);
    kept.push(piece);
    room -= needed;
  }
  return kept;
}

/** `left` and `right` at the two ends of `width` columns. The left gives way. */
export function spread(left: Line, right: Line, width: number): Line {
  return fit([...fit(left, width - widthOf(right)), ...right], width);
}

const segmenter = new Intl.Segmenter();

/** The characters that a reader sees, each with the columns it takes. */
export function* glyphs(text: string): Generator<[glyph: string, width: number]> {
  // Segmenting is slow, and most rows hold only ASCII and box-drawing characters.
  if (/^[ -~·…─-╿]*$/.test(text)) for (const char of text) yield [char, 1];
  else for (const { segment } of segmenter.segment(text)) yield [segment, Bun.stringWidth(segment)];
}

function firstColumns(text: string, columns: number): string {
  let kept = "";
  for (const [glyph, width] of glyphs(text)) {
    columns -= width;
    if (columns < 0) break;
    kept += glyph;
  }
  return kept;
}
