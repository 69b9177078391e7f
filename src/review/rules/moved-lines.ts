import type { RuleFinding } from "../../base/log/record.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import type { Turn } from "../turn.ts";

/** The lines, trimmed, that were taken out at least as often as they were put in: old code in a new place. */
export function movedLines(changes: readonly Pick<FileChange, "hunks">[]): Set<string> {
  const lines = changes.flatMap(({ hunks }) => hunks.flatMap((hunk) => hunk.lines));
  const byText = Map.groupBy(lines, (line) => line.slice(1).trim());
  const count = (same: string[], mark: string) => same.filter((line) => line[0] === mark).length;
  return new Set([...byText].flatMap(([text, same]) => (count(same, "-") >= (count(same, "+") || 1) ? [text] : [])));
}

/**
 * A move takes two edits, and either can come first. So a breach in code that was there before the turn does not stop an
 * edit. It waits for the Stop, which sees both halves, and blocks if the code turns out to be a copy.
 */
export async function withoutHalfMoved({ stoodBefore }: Turn, findings: RuleFinding[]): Promise<RuleFinding[]> {
  const isOld = await Promise.all(
    findings.map(({ code_quote, file }) => file !== null && stoodBefore?.(code_quote, file)),
  );
  return findings.filter((_, nth) => !isOld[nth]);
}
