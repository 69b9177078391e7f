import { relative } from "node:path";
import { fileTypeOf } from "../../base/files/file-types.ts";
import type { FileChange, Hunk } from "./file-change.ts";

const CLOCK_SLACK_MS = 50;
const MOST_CHARS = 100_000;
const WORDS = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`|[\p{L}\w$]+|\S/u.source;
/** A hunk may begin in the middle of a block comment. */
const SLASH_COMMENT = /^(?:[ \t]*\*(?:[ /].*)?\r?(?:\n|$))+|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/.source;
const WITH_SLASHES = new RegExp(`(${SLASH_COMMENT})|${WORDS}`, "gu");
const WITH_HASHES = new RegExp(`(#(?![{!]).*|(?<=(?:^|:)\\s{0,80})"""[\\s\\S]*?""")|${WORDS}`, "gu");
const WITH_DASHES = new RegExp(`(--(?: .*|$))|${WORDS}`, "gmu");
/** These look like comments, and change what is compiled. */
const DIRECTIVE = /^\/\/(?:go:|\/ <reference| \+build)/;

const side = (hunk: Hunk, other: string) =>
  hunk.lines
    .filter(([mark]) => mark !== other && mark !== "\\")
    .map((line) => line.slice(1))
    .join("\n");

/** Whether a change leaves the code as it was, token for token: it touches only comments, spaces and line breaks. */
export function changesOnlyLayout(path: string, hunks: readonly Hunk[]): boolean {
  return (
    hunks.length > 0 &&
    hunks.every((hunk) => {
      const [before, after] = [side(hunk, "+"), side(hunk, "-")];
      return before.length + after.length < MOST_CHARS && codeOf(before, path) === codeOf(after, path);
    })
  );
}

/**
 * A file's own time says only when it was last written. `toolEdits`, the agent's single edits with absolute paths and
 * oldest first, say whether the last of those writes changed any code.
 */
export function withCodeTimes(changes: FileChange[], toolEdits: readonly FileChange[], root: string): FileChange[] {
  const byFile = Map.groupBy(toolEdits, ({ path }) => relative(root, path).replaceAll("\\", "/"));
  return changes.map((change) => {
    const edits = byFile.get(change.path) ?? [];
    const last = edits.at(-1);
    if (!last || Number(change.modifiedAt) > Number(last.modifiedAt) + CLOCK_SLACK_MS) return change;
    const ofCode = withoutDetours(edits).findLast(({ path, hunks }) => !changesOnlyLayout(path, hunks));
    return ofCode === last ? change : { ...change, codeChangedAt: ofCode?.modifiedAt ?? 0 };
  });
}

/** An edit and the one that takes it back, as when a debug line is put in or the code is broken to see a test fail. */
function withoutDetours(edits: readonly FileChange[]): FileChange[] {
  const marked = ({ hunks }: FileChange, mark: string) =>
    hunks.flatMap(({ lines }) => lines.filter((line) => line[0] === mark).map((line) => line.slice(1))).join("\n");
  const undoes = (edit: FileChange, other: FileChange | undefined) =>
    other !== undefined &&
    edit.hunks.length > 0 &&
    marked(other, "+") === marked(edit, "-") &&
    marked(other, "-") === marked(edit, "+");
  const kept: FileChange[] = [];
  for (let at = 0; at < edits.length; at++) {
    const [edit, next] = edits.slice(at, at + 2) as [FileChange, FileChange?];
    // When a fix is taken out and put back, the detour is the last two edits and not the first two.
    if (next && undoes(next, edit) && undoes(edit, kept.at(-1))) at++;
    else if (undoes(edit, kept.at(-1))) kept.pop();
    else kept.push(edit);
  }
  return kept;
}

function tokensOf(path: string): RegExp {
  if (/\.(?:hs|lua)$/i.test(path)) return WITH_DASHES;
  return /^(?:python|ruby)$/.test(fileTypeOf(path) ?? "") || /\.exs?$/i.test(path) ? WITH_HASHES : WITH_SLASHES;
}

function codeOf(text: string, path: string): string {
  const type = fileTypeOf(path);
  const tokens: string[] = [];
  let depth = 0;
  for (const { 0: token, 1: comment, index } of text.matchAll(tokensOf(path))) {
    if (comment !== undefined && !DIRECTIVE.test(comment)) continue;
    // In Python, the indentation of a statement is part of its meaning.
    const indent =
      type === "python" && depth <= 0
        ? /(?:^|\n)([ \t]*)$/.exec(text.slice(Math.max(0, index - 80), index))?.[1]
        : undefined;
    if (indent !== undefined) tokens.push(`\n${indent}`);
    if (/^[([{]$/.test(token)) depth++;
    if (/^[)\]}]$/.test(token)) {
      depth--;
      // A formatter adds a last comma when it spreads a list over lines.
      if (tokens.at(-1) === ",") tokens.pop();
    }
    tokens.push(token);
  }
  return tokens.join(" ");
}
