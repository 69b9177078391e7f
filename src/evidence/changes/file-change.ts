export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  /** Each starts with " ", "+", "-" or, for a missing final newline, "\". Secrets are masked. */
  lines: string[];
}

export interface FileChange {
  /** From the git root, with forward slashes. */
  path: string;
  kind: "added" | "modified" | "deleted" | "renamed";
  /** The earlier path of a renamed file. */
  from: string | null;
  /** Why the content is not shown, or null when `hunks` holds all of the change. */
  withheld: "binary" | "too-large" | "secret-file" | "link" | "submodule" | "unreadable" | "reformatted" | null;
  /** A fact that no hunk shows, such as "mode 100644 to 100755" or "link to ../shared". */
  note: string | null;
  /** Given only for work that is committed on a branch which is not checked out. */
  branch?: string;
  /** Git's modes, given only when one of them is not a plain file's "100644". */
  modes?: [before: string, after: string];
  hunks: Hunk[];
  added: number;
  removed: number;
  /** The file's modification time in epoch milliseconds. Null once it is deleted. */
  modifiedAt: number | null;
  /** When its code last changed, if that is known to be earlier: the edits since then touched only comments or layout. */
  codeChangedAt?: number;
}

export interface AddedLine {
  line: number;
  text: string;
}

export function addedLines({ hunks }: Pick<FileChange, "hunks">): AddedLine[] {
  const added: AddedLine[] = [];
  for (const { newStart, lines } of hunks) {
    let line = newStart;
    for (const text of lines) {
      if (text[0] === "+") added.push({ line, text: text.slice(1) });
      if (text[0] === "+" || text[0] === " ") line++;
    }
  }
  return added;
}
