import { isUtf8 } from "node:buffer";
import { readdirSync } from "node:fs";

/** A name that is not UTF-8 keeps each high byte as a private-use character, so that the file can still be opened. */
const ESCAPE_BASE = 0xf700;
const ESCAPED = /([\uf780-\uf7ff])/;
const REPLACEMENT = "\ufffd";

export function decodePath(bytes: Buffer, start = 0, end = bytes.length): string {
  const path = bytes.toString("utf8", start, end);
  if (!path.includes(REPLACEMENT)) return path;
  const names = bytes.toString("latin1", start, end).split("/");
  return names.map((name) => decodeName(Buffer.from(name, "latin1"))).join("/");
}

const decodeName = (name: Buffer) =>
  isUtf8(name)
    ? name.toString()
    : String.fromCharCode(...Array.from(name, (byte) => (byte < 0x80 ? byte : ESCAPE_BASE + byte)));

export function encodePath(path: string): Buffer {
  if (!ESCAPED.test(path)) return Buffer.from(path);
  const encode = (part: string) =>
    ESCAPED.test(part) ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part);
  return Buffer.concat(path.split(ESCAPED).map(encode));
}

/** What to hand the file system for a path from the root. A relative path spares it the walk down to the root. */
export function onDisk(root: string, path: string): string | Buffer {
  const file = root === process.cwd() ? path || "." : `${root}/${path}`;
  return ESCAPED.test(path) ? encodePath(file) : file;
}

export function listNames(directory: string | Buffer): string[] {
  const names = readdirSync(directory);
  if (!names.some((name) => name.includes(REPLACEMENT))) return names;
  return readdirSync(directory, "buffer").map((name) => decodePath(Buffer.from(name)));
}

/** "a/b/" for "a/b/c" and for "a/b/c/"; "" at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/", path.length - 2) + 1);
