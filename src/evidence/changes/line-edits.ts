import { diffArrays } from "diff";

/** Old lines `oldStart` up to `oldEnd` become new lines `newStart` up to `newEnd`, counted from zero. */
export interface LineEdit {
  oldStart: number;
  oldEnd: number;
  newStart: number;
  newEnd: number;
}

type Match = [oldLine: number, newLine: number];

/** The search for the shortest diff takes the square of this. */
const LONGEST_SEARCH = 400;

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
function shortestMatches(olds: readonly number[], news: readonly number[], span: LineEdit): Match[] | undefined {
  const [oldKeys, newKeys] = [olds.slice(span.oldStart, span.oldEnd), news.slice(span.newStart, span.newEnd)];
  const shared = new Set(oldKeys).intersection(new Set(newKeys));
  if (shared.size === 0) return [];
  const sharedLines = (keys: number[], start: number) =>
    keys.flatMap((key, nth) => (shared.has(key) ? [start + nth] : []));
  const [oldLines, newLines] = [sharedLines(oldKeys, span.oldStart), sharedLines(newKeys, span.newStart)];
  const isShared = (key: number) => shared.has(key);
  const runs = diffArrays(oldKeys.filter(isShared), newKeys.filter(isShared), { maxEditLength: LONGEST_SEARCH });
  let [oldAt, newAt] = [0, 0];
  return runs?.flatMap(({ added, removed, count }) => {
    const match = (_: unknown, nth: number) => [oldLines[oldAt + nth], newLines[newAt + nth]] as Match;
    const matches = added || removed ? [] : Array.from({ length: count }, match);
    if (!added) oldAt += count;
    if (!removed) newAt += count;
    return matches;
  });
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
