import type { Hunk } from "./file-change.ts";

/** A file's text before a change, given its text after it. The lines that were removed come back masked. */
export function earlierText(current: string, hunks: readonly Hunk[]): string {
  const lines = current.split("\n");
  const earlier: string[][] = [];
  let next = 0;
  for (const { newStart, newLines, lines: marked } of hunks) {
    // An empty side is numbered by the line before it.
    const start = newLines === 0 ? newStart : newStart - 1;
    earlier.push(lines.slice(next, start));
    next = start;
    for (const line of marked) {
      if (line[0] === "-") earlier.push([line.slice(1)]);
      else if (line[0] === " ") earlier.push([lines[next] ?? ""]);
      if (line[0] === " " || line[0] === "+") next++;
    }
  }
  return [...earlier, lines.slice(next)].flat().join("\n");
}
