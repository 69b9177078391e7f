import type { FileChange } from "../changes/file-change.ts";
import { LINE_CHARS } from "./tokens.ts";

/** One unbroken run of changed lines. */
export interface Edit {
  line: number;
  removed: string[];
  added: string[];
  /** The unchanged lines just before it. */
  above: string[];
}

export function editsOf({ hunks }: FileChange): Edit[] {
  const edits: Edit[] = [];
  for (const hunk of hunks) {
    let line = Math.max(hunk.newStart, 1);
    let above: string[] = [];
    let edit: Edit | null = null;
    for (const raw of hunk.lines) {
      const text = raw.slice(1, LINE_CHARS).trimEnd();
      if (raw[0] === " ") {
        above = [...above.slice(-5), text];
        edit = null;
      } else if (raw[0] === "+" || raw[0] === "-") {
        if (!edit) {
          edit = { line, removed: [], added: [], above };
          edits.push(edit);
        }
        edit[raw[0] === "+" ? "added" : "removed"].push(text);
      }
      if (raw[0] === " " || raw[0] === "+") line++;
    }
  }
  return edits;
}
