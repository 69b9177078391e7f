import { readFileSync, readSync, statSync } from "node:fs";
import { orElse } from "../../base/errors/cannot-check.ts";

/** Null for anything but a regular file: opening a named pipe would hang the hook. */
export function readBytes(path: string | Buffer): Buffer | null {
  return orElse(() => statSync(path, { throwIfNoEntry: false })?.isFile(), false) ? readFileSync(path) : null;
}

/** One of git's one-line files, such as HEAD. */
export const readLine = (path: string): string | null => readBytes(path)?.toString().trim() ?? null;

/** Up to `length` bytes of an open file. */
export function readAt(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}
