import type { FileChange } from "../../evidence/changes/file-change.ts";

/** The lines, trimmed, that were taken out at least as often as they were put in: old code in a new place. */
export function movedLines(changes: readonly Pick<FileChange, "hunks">[]): Set<string> {
  const lines = changes.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
  const byText = Map.groupBy(lines, (line) => line.slice(1).trim());
  const count = (same: string[], mark: string) => same.filter((line) => line[0] === mark).length;
  return new Set([...byText].flatMap(([text, same]) => (count(same, "-") >= (count(same, "+") || 1) ? [text] : [])));
}
