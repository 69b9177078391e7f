import { realpathSync } from "node:fs";
import nodePath from "node:path";
import { orElse } from "../errors/cannot-check.ts";

/** `path` from `directory` with forward slashes: empty for the directory itself, null for a path outside it. */
export function pathWithin(directory: string, path: string, platform = nodePath): string | null {
  const parts = platform.relative(directory, path).split(platform.sep);
  // On Windows a path on another drive has no relative form.
  return parts[0] === ".." || platform.isAbsolute(parts.join(platform.sep)) ? null : parts.join("/");
}

/** With links resolved, as far as that can be done. Reading the file is what reports a fault. */
export const realPath = (path: string): string => orElse(() => realpathSync.native(path), nodePath.resolve(path));

/**
 * One spelling for a path that serves as a key. Windows and macOS take any letter case, and on Windows Claude Code
 * changes between `c:` and `C:` within a session. A link or a mapped drive is kept, since commands name it that way.
 */
export function asSpelledOnDisk(path: string, lookUp = realPath): string {
  const real = lookUp(path);
  const fold = (text: string) => text.normalize().toLowerCase();
  return fold(real) === fold(path) ? real : path.replace(/^[a-z](?=:\\)/, (drive) => drive.toUpperCase());
}

/** `path` from `directory` with forward slashes, climbing out of it where it must. */
export const pathFrom = (directory: string, path: string): string =>
  nodePath.relative(directory, path).split(nodePath.sep).join("/");
