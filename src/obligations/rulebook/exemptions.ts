import { join } from "node:path";
import { EXEMPT_FILE } from "../../base/files/names.ts";
import { encodingOf, readOwnersText, readRegularFile, readText } from "../../base/files/read.ts";
import { appendLine, replaceFile } from "../../base/files/write.ts";

/** A hash at the start of a line, perhaps in a list or in quotes. What follows it is the owner's note. */
const HASH_LINE = /^\s*(?:(?:[-*+•]|\d+[.)])\s+)?["'`]?([0-9a-f]{16})(?![\w-])/i;

/** PowerShell's `>>` adds UTF-16 to a file of any encoding, which reads as a zero byte after each character. */
const hashOn = (line: string) => HASH_LINE.exec(line.replaceAll("\0", ""))?.[1]?.toLowerCase();
const linesIn = (text: string | null) => (text ?? "").split(/(?<=\n|\r(?!\0?\n))/);

/** The hashes of the rules that the owner has excused. Throws CannotCheck if the file cannot be read. */
export function readExemptions(root: string): string[] {
  const path = join(root, EXEMPT_FILE);
  // Other programs add UTF-8 lines to a UTF-16 file, so it is read both ways.
  const lines = [readOwnersText(path), readText(path)].flatMap(linesIn);
  return [...new Set(lines.flatMap((line) => hashOn(line) ?? []))];
}

/** Returns the hashes that were not there before, which is what an undo must take out again. */
export function excuse(root: string, hashes: readonly string[]): string[] {
  const path = join(root, EXEMPT_FILE);
  const present = readExemptions(root);
  // The hashes come from a log, which anyone can write to.
  const added = [...new Set(hashes)].filter((hash) => hashOn(hash) === hash && !present.includes(hash));
  if (added.length === 0) return added;
  if (encodingAt(path) === "utf-8") appendLine(path, added.join("\n"));
  else rewrite(path, `${readOwnersText(path)?.replace(/[^\n]$/, "$&\r\n")}${added.join("\r\n")}\r\n`);
  return added;
}

export function unexcuse(root: string, hashes: readonly string[]): void {
  const path = join(root, EXEMPT_FILE);
  const lines = linesIn(readOwnersText(path));
  const kept = lines.filter((line) => !hashes.some((hash) => hash === hashOn(line)));
  if (kept.length < lines.length) rewrite(path, kept.join(""));
}

const encodingAt = (path: string) => encodingOf(readRegularFile(path) ?? new Uint8Array());

/** The file keeps its encoding. */
function rewrite(path: string, text: string): void {
  const encoding = encodingAt(path);
  const wide = Buffer.from(`\ufeff${text}`, "utf16le");
  replaceFile(path, encoding === "utf-8" ? text : encoding === "utf-16le" ? wide : wide.swap16());
}
