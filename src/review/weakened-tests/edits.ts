import type { FileChange } from "../../evidence/changes/file-change.ts";
import type { WeakenedTest } from "./candidate.ts";
import { LINE_CHARS } from "./tokens.ts";

/** One unbroken run of changed lines, less comments and lines that only moved or gained a comma. */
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
  return edits.map(withoutLayout);
}

function withoutLayout(edit: Edit): Edit {
  const keyOf = (line: string) => line.replace(/[\s,"']/g, "");
  if (keyOf(edit.removed.join("")) === keyOf(edit.added.join(""))) return { ...edit, removed: [], added: [] };
  const only = (lines: string[], others: string[]) => {
    const known = new Set(others.map(keyOf));
    return lines.filter((line) => !/^\s*(?:#|\/\/|<!--|$)/.test(line) && !known.has(keyOf(line)));
  };
  return { ...edit, removed: only(edit.removed, edit.added), added: only(edit.added, edit.removed) };
}

export const candidateOfEdit = (
  { line, removed, added }: Edit,
  path: string,
  kind: WeakenedTest["kind"],
): WeakenedTest => ({
  path,
  line,
  kind,
  test: null,
  before: removed.join("\n"),
  after: added.join("\n"),
});
