import { clip } from "../../base/text/clip.ts";
import type { AddedLine } from "../../evidence/changes/file-change.ts";

export interface Addition {
  /** From the git root, with forward slashes. */
  path: string;
  lines: readonly AddedLine[];
}

export const LINE_CHARS = 2000;
/** A small model misses what is buried, so more than this goes into a further call. */
const CHARS_PER_CALL = 24_000;
const CONTEXT_LINES = 3;

/** The lines that are due, with the added lines just around them. */
export function withContext(lines: readonly AddedLine[], isDue: (index: number) => boolean): AddedLine[] {
  const wanted = new Set<number>();
  for (const [index, { line }] of lines.entries())
    if (isDue(index)) for (let near = line - CONTEXT_LINES; near <= line + CONTEXT_LINES; near++) wanted.add(near);
  return lines.filter(({ line }) => wanted.has(line));
}

const costOf = ({ text }: AddedLine) => Math.min(text.length, LINE_CHARS) + 8;

/** What each call is shown. Small files go first, so that one huge file cannot crowd out the rest. */
export function inBatches(excerpts: readonly Addition[]): Addition[][] {
  const sized = excerpts
    .map((excerpt) => ({ ...excerpt, size: excerpt.lines.reduce((sum, line) => sum + costOf(line), 0) }))
    .sort((a, b) => a.size - b.size);
  const batches: { path: string; lines: AddedLine[] }[][] = [];
  let room = 0;
  for (const { path, lines, size } of sized) {
    if (size <= CHARS_PER_CALL && size > room) room = 0;
    for (const line of lines) {
      if (costOf(line) > room) {
        batches.push([]);
        room = CHARS_PER_CALL;
      }
      const batch = batches.at(-1) ?? [];
      if (batch.at(-1)?.path !== path) {
        batch.push({ path, lines: [] });
        room -= path.length;
      }
      batch.at(-1)?.lines.push(line);
      room -= costOf(line);
    }
  }
  return batches;
}

export const shownText = ({ text }: AddedLine): string => clip(text.trimEnd(), LINE_CHARS);

export function showExcerpt({ path, lines }: Addition): string {
  const rows = lines.flatMap((added, index) => [
    ...(added.line === (lines[index - 1]?.line ?? 0) + 1 ? [] : ["..."]),
    `${added.line}: ${shownText(added)}`,
  ]);
  return [`FILE ${path}`, ...rows].join("\n");
}
