import { commonLines } from "./common-lines.ts";

/** Old lines `oldStart` up to `oldEnd` become new lines `newStart` up to `newEnd`, counted from zero. */
export interface LineEdit {
  oldStart: number;
  oldEnd: number;
  newStart: number;
  newEnd: number;
}

type Match = [oldLine: number, newLine: number];

/** What turns one list of line keys into another. It is the shortest answer, unless hundreds of lines moved. */
export function lineEdits(olds: readonly number[], news: readonly number[]): LineEdit[] {
  const whole = trimmed(olds, news, { oldStart: 0, oldEnd: olds.length, newStart: 0, newEnd: news.length });
  const refine = (gap: LineEdit) => gapsBetween(shortestMatches(olds, news, gap) ?? [], gap);
  const matches = shortestMatches(olds, news, whole);
  if (matches) return gapsBetween(matches, whole);
  return gapsBetween(uniqueMatches(olds, news, whole), whole).flatMap((gap) => refine(trimmed(olds, news, gap)));
}

export const editedLineCount = (edits: LineEdit[]): number =>
  edits.reduce((sum, edit) => sum + edit.oldEnd - edit.oldStart + edit.newEnd - edit.newStart, 0);

function trimmed(olds: readonly number[], news: readonly number[], span: LineEdit): LineEdit {
  let { oldStart, oldEnd, newStart, newEnd } = span;
  const hasBoth = () => oldStart < oldEnd && newStart < newEnd;
  for (; hasBoth() && olds[oldStart] === news[newStart]; newStart++) oldStart++;
  for (; hasBoth() && olds[oldEnd - 1] === news[newEnd - 1]; newEnd--) oldEnd--;
  return { oldStart, oldEnd, newStart, newEnd };
}

/** Lines that only one side has are set aside first, which makes a rewritten file cheap. */
function shortestMatches(olds: readonly number[], news: readonly number[], span: LineEdit): Match[] | null {
  const inOlds = new Set(olds.slice(span.oldStart, span.oldEnd));
  const newLines = linesAmong(news, span.newStart, span.newEnd, inOlds);
  if (newLines.length === 0) return [];
  const newKeys = newLines.map((line) => news[line] as number);
  const oldLines = linesAmong(olds, span.oldStart, span.oldEnd, new Set(newKeys));
  const pairs = commonLines(
    oldLines.map((line) => olds[line] as number),
    newKeys,
  );
  if (!pairs) return null;
  const matches: Match[] = [];
  for (let at = 0; at < pairs.length; at += 2) {
    matches.push([oldLines[pairs[at] as number], newLines[pairs[at + 1] as number]] as Match);
  }
  return matches;
}

function linesAmong(keys: readonly number[], start: number, end: number, wanted: Set<number>): number[] {
  const lines: number[] = [];
  for (let line = start; line < end; line++) if (wanted.has(keys[line] as number)) lines.push(line);
  return lines;
}

/** The longest rising chain of lines that occur once on each side, as in a patience diff. */
function uniqueMatches(olds: readonly number[], news: readonly number[], span: LineEdit): Match[] {
  const inNews = uniqueLines(news, span.newStart, span.newEnd);
  type Link = { match: Match; previous: Link | undefined };
  const chainEnds: Link[] = [];
  for (const [key, oldLine] of uniqueLines(olds, span.oldStart, span.oldEnd)) {
    const newLine = inNews.get(key) ?? null;
    if (oldLine === null || newLine === null) continue;
    let [low, high] = [0, chainEnds.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((chainEnds[middle] as Link).match[1] < newLine) low = middle + 1;
      else high = middle;
    }
    chainEnds[low] = { match: [oldLine, newLine], previous: chainEnds[low - 1] };
  }
  const matches: Match[] = [];
  for (let link = chainEnds.at(-1); link; link = link.previous) matches.push(link.match);
  return matches.reverse();
}

/** Null for a line that occurs more than once. */
function uniqueLines(keys: readonly number[], start: number, end: number): Map<number, number | null> {
  const lines = new Map<number, number | null>();
  for (const [nth, key] of keys.slice(start, end).entries()) lines.set(key, lines.has(key) ? null : start + nth);
  return lines;
}

function gapsBetween(matches: Match[], span: LineEdit): LineEdit[] {
  const gaps: LineEdit[] = [];
  let { oldStart, newStart } = span;
  for (const [oldEnd, newEnd] of [...matches, [span.oldEnd, span.newEnd] as Match]) {
    if (oldStart < oldEnd || newStart < newEnd) gaps.push({ oldStart, oldEnd, newStart, newEnd });
    [oldStart, newStart] = [oldEnd + 1, newEnd + 1];
  }
  return gaps;
}
