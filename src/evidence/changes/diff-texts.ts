import type { FileChange, Hunk } from "./file-change.ts";
import { type LineEdit, lineEdits } from "./line-edits.ts";
import { type Redact, type Text, toText } from "./text.ts";

export type TextDiff = Pick<FileChange, "hunks" | "added" | "removed">;

const CONTEXT_LINES = 3;

/** Hunks as git would number them. The lines are compared as they are, and shown as `redact` leaves them. */
export function diffTexts(before: string, after: string, redact: Redact = (text) => text): TextDiff {
  return diffLines(toText(before, redact), toText(after, redact));
}

export function diffLines(before: Text, after: Text): TextDiff {
  const edits = lineEdits(before.keys, after.keys);
  const groups: LineEdit[][] = [];
  for (const [nth, edit] of edits.entries()) {
    const previous = edits[nth - 1];
    if (previous && edit.oldStart - previous.oldEnd <= 2 * CONTEXT_LINES) groups.at(-1)?.push(edit);
    else groups.push([edit]);
  }
  const olds = edits.some(({ oldStart, oldEnd }) => oldStart < oldEnd) ? before.lines() : [];
  const news = edits.length > 0 ? after.lines() : [];
  return {
    hunks: groups.map((group) => toHunk(group, olds, news, after.keys.length)),
    added: edits.reduce((sum, edit) => sum + edit.newEnd - edit.newStart, 0),
    removed: edits.reduce((sum, edit) => sum + edit.oldEnd - edit.oldStart, 0),
  };
}

function toHunk(edits: LineEdit[], before: string[], after: string[], newLineCount: number): Hunk {
  const [first, last] = [edits[0], edits.at(-1)] as [LineEdit, LineEdit];
  const leading = Math.min(CONTEXT_LINES, first.newStart);
  const trailing = Math.min(CONTEXT_LINES, newLineCount - last.newEnd);
  const pieces: string[] = [];
  const show = (sign: string, text: string[], start: number, end: number) => {
    for (const line of text.slice(start, end)) {
      pieces.push(sign, line);
      if (!line.endsWith("\n")) pieces.push("\n\\ No newline at end of file\n");
    }
  };
  for (const [nth, edit] of edits.entries()) {
    show(" ", after, edits[nth - 1]?.newEnd ?? edit.newStart - leading, edit.newStart);
    show("-", before, edit.oldStart, edit.oldEnd);
    show("+", after, edit.newStart, edit.newEnd);
  }
  show(" ", after, last.newEnd, last.newEnd + trailing);
  const oldLines = leading + last.oldEnd - first.oldStart + trailing;
  const newLines = leading + last.newEnd - first.newStart + trailing;
  // An empty side is numbered by the line before it.
  const oldStart = first.oldStart - leading + Math.sign(oldLines);
  const newStart = first.newStart - leading + Math.sign(newLines);
  // Lines that are cut from one string share its memory.
  const lines = pieces.join("").split("\n").slice(0, -1);
  return { oldStart, oldLines, newStart, newLines, lines };
}
