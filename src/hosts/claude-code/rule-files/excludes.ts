import { sep } from "node:path";

/** Whether one of the globs of `claudeMdExcludes` matches an absolute path. */
export function isExcluded(excludes: readonly string[], path: string): boolean {
  return excludes.some((glob) => new Bun.Glob(glob).match(path.replaceAll(sep, "/")));
}
