import { join } from "node:path";
import ignore from "ignore";
import { pathWithin } from "../../base/files/paths.ts";
import type { Scope } from "./rule-set.ts";

/** A test of root-relative paths. Claude Code reads `paths:` the way git reads `.gitignore`. */
export function inScope(scope: Scope | null, root: string): (path: string) => boolean {
  if (scope === null) return () => true;
  const matcher = ignore().add(scope.globs);
  return (path) => {
    const below = pathWithin(scope.dir, join(root, path));
    return !!below && ignore.isPathValid(below) && (scope.globs.length === 0 || matcher.ignores(below));
  };
}

export function describeScope(scope: Scope | null, root: string): string {
  if (scope === null) return "everywhere";
  const dir = pathWithin(root, scope.dir);
  if (scope.globs.length === 0) return `${dir}/`;
  return scope.globs.join(", ") + (dir ? ` in ${dir}/` : "");
}
