import { existsSync, readFileSync, statSync } from "node:fs";
import { CannotCheck, isMissing, reasonOf } from "../errors/cannot-check.ts";
import { DOCUMENT_BYTES, megabytes } from "./limits.ts";

/**
 * A file's text without its byte-order mark, or null when there is no such file.
 * Throws CannotCheck for one that exists but cannot be read, so that it is never taken for absent.
 */
export function readText(path: string, limitBytes = DOCUMENT_BYTES): string | null {
  try {
    const stats = statSync(path);
    // Opening a named pipe or a device would hang the hook.
    if (!stats.isFile()) throw new Error("it is not a regular file");
    if (stats.size > limitBytes) throw new Error(`it is over the limit of ${megabytes(limitBytes)}`);
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    if (isMissing(error)) return null;
    throw new CannotCheck(`${path} could not be read: ${reasonOf(error)}`);
  }
}

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
