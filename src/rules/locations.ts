import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";

/** `path` as seen from `dir`, with forward slashes: empty for `dir` itself, null for anything outside it. */
export function pathWithin(dir: string, path: string): string | null {
  const steps = relative(dir, path).split(sep);
  return steps[0] === ".." || isAbsolute(steps.join(sep)) ? null : steps.join("/");
}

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
