import { existsSync, readFileSync, statSync } from "node:fs";
import { CannotCheck, isMissing, reasonOf } from "../errors/cannot-check.ts";
import { DOCUMENT_BYTES, megabytes } from "./limits.ts";

/**
 * A file's text without its byte-order mark, or null when there is no such file.
 * Throws CannotCheck for one that exists but cannot be read, so that it is never taken for absent.
 */
export function readText(path: string, limitBytes = DOCUMENT_BYTES): string | null {
  const bytes = readRegularFile(path, limitBytes);
  return bytes && new TextDecoder().decode(bytes);
}

/** Windows PowerShell's `>` and Notepad's "Unicode" write UTF-16, and say so with a byte-order mark. */
export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : "utf-8";
}

/** As `readText`, for a file that the owner saves and that no other program must understand too. It may be UTF-16. */
export function readOwnersText(path: string): string | null {
  const bytes = readRegularFile(path);
  return bytes && new TextDecoder(encodingOf(bytes) as Bun.Encoding).decode(bytes);
}

export function readRegularFile(path: string, limitBytes = DOCUMENT_BYTES): Buffer | null {
  try {
    const stats = statSync(path);
    // Opening a named pipe or a device would hang the hook.
    if (!stats.isFile()) throw new Error("it is not a regular file");
    if (stats.size > limitBytes) throw new Error(`it is over the limit of ${megabytes(limitBytes)}`);
    return readFileSync(path);
  } catch (error) {
    if (isMissing(error)) return null;
    throw new CannotCheck(`${path} could not be read: ${reasonOf(error)}`);
  }
}

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
