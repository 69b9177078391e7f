import type { Tone } from "../badges.ts";
import { type Line, MUTED, paragraph, type Style, span } from "./line.ts";

export interface DetailRow {
  line: Line;
  /** The rule finding that a click on this row excuses. */
  finding?: number;
}

export const MOST_ITEMS = 200;

export const asRows = (lines: Line[]): DetailRow[] => lines.map((line) => ({ line }));
export const heading = (title: string, tone: Tone, aside = ""): DetailRow => ({
  line: [span(title, { tone, bold: true }), span(aside && `  ${aside}`, MUTED)],
});
export const section = (title: string, tone: Tone, lines: Line[], aside?: string): DetailRow[] =>
  lines.length === 0 ? [] : [heading(title, tone, aside), ...asRows(lines)];

export function cappedList<T>(items: T[], draw: (item: T) => Line[]): Line[] {
  const more = items.length > MOST_ITEMS ? [[span(`and ${items.length - MOST_ITEMS} more in the log`, MUTED)]] : [];
  return [...items.slice(0, MOST_ITEMS).flatMap(draw), ...more];
}

export const indented = (text: string, width: number, style?: Style) =>
  paragraph(text, width, { ...style, lead: [span("  ")] });

export function quoted(text: string, width: number, tone: Tone): Line[] {
  const bar = [span("  │ ", { tone })];
  return paragraph(text, width, { lead: bar, hang: bar });
}
