import { join } from "node:path";
import { EXEMPT_FILE } from "../../base/files/names.ts";
import { readText } from "../../base/files/read.ts";
import { appendLine, replaceFile } from "../../base/files/write.ts";

/** A hash at the start of a line, perhaps in a list or in quotes. What follows it is the owner's note. */
const HASH_LINE = /^\s*(?:(?:[-*+•]|\d+[.)])\s+)?["'`]?([0-9a-f]{16})(?![\w-])/i;

const hashOn = (line: string) => HASH_LINE.exec(line)?.[1]?.toLowerCase();
const linesOf = (root: string) => (readText(join(root, EXEMPT_FILE)) ?? "").split(/(?<=\n|\r(?!\n))/);

/** The hashes of the rules that the owner has excused. Throws CannotCheck if the file cannot be read. */
export function readExemptions(root: string): string[] {
  return [...new Set(linesOf(root).flatMap((line) => hashOn(line) ?? []))];
}

/** Returns the hashes that were not there before, which is what an undo must take out again. */
export function excuse(root: string, hashes: readonly string[]): string[] {
  const present = readExemptions(root);
  // The hashes come from a log, which anyone can write to.
  const added = [...new Set(hashes)].filter((hash) => hashOn(hash) === hash && !present.includes(hash));
  if (added.length > 0) appendLine(join(root, EXEMPT_FILE), added.join("\n"));
  return added;
}

export function unexcuse(root: string, hashes: readonly string[]): void {
  const lines = linesOf(root);
  const kept = lines.filter((line) => !hashes.some((hash) => hash === hashOn(line)));
  if (kept.length < lines.length) replaceFile(join(root, EXEMPT_FILE), kept.join(""));
}
