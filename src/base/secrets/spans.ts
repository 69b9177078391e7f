/** Stands where a secret stood. It holds no space or quote, so a masked command or JSON text still parses. */
export const SECRET_MARKER = "[MASKED_SECRET]";

export type Span = readonly [start: number, end: number];

/** Replaces each span with the marker, once for each line that it covers. Spans that touch become one. */
export function maskSpans(text: string, spans: Span[]): string {
  const merged: [number, number][] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  let masked = "";
  let position = 0;
  for (const [start, end] of merged) {
    masked += text.slice(position, start) + text.slice(start, end).replace(/[^\r\n]+/g, SECRET_MARKER);
    position = end;
  }
  return masked + text.slice(position);
}

export function occurrences(text: string, value: string): Span[] {
  const spans: Span[] = [];
  for (let at = text.indexOf(value); at !== -1; at = text.indexOf(value, at + value.length)) {
    spans.push([at, at + value.length]);
  }
  return spans;
}

/** The part of a line that comes before `position`. Bounded, because a minified file is one line. */
export function lineBefore(text: string, position: number): string {
  const window = text.slice(Math.max(0, position - 200), position);
  return window.slice(window.lastIndexOf("\n") + 1);
}

export function endOfLine(text: string, position: number): number {
  const end = text.indexOf("\n", position);
  return end === -1 ? text.length : end;
}
