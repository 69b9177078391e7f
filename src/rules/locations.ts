import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";

/** Each directory from the file system's root down to `dir`. */
export function lineage(dir: string): string[] {
  return dirname(dir) === dir ? [dir] : [...lineage(dirname(dir)), dir];
}

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
