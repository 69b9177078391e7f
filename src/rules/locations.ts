import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** Each directory from the file system's root down to `dir`. */
export function lineage(dir: string): string[] {
  return dirname(dir) === dir ? [dir] : [...lineage(dirname(dir)), dir];
}

/** With links resolved, as far as that can be done. Reading the file is what reports a fault. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
