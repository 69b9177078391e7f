import { join, resolve } from "node:path";
import { pathWithin } from "../../base/files/paths.ts";
import type { Env } from "../../base/settings/places.ts";
import { readIndex } from "./index/read-index.ts";
import { loadIgnoreRules } from "./patterns/ignore-rules.ts";
import { findGitDir, openRepository, type Repository } from "./repository.ts";

/**
 * Whether git would leave a file out: it matches an ignore rule and is not tracked, or it is under `.git`.
 * `path` is absolute or from the root. Throws CannotCheck where the repository cannot be read.
 */
export function isIgnored(root: string, path: string, env: Env): boolean {
  const names = pathWithin(root, resolve(root, path))?.split("/");
  if (!names) return false;
  if (names.includes(".git")) return true;
  const repository = openRepository(root, env);
  for (let depth = 1; depth < names.length; depth++) {
    const folder = names.slice(0, depth).join("/");
    if (findGitDir(join(root, folder)) === null) continue;
    // Inside a submodule its own rules apply.
    return leavesOut(repository, folder, true) || isIgnored(join(root, folder), names.slice(depth).join("/"), env);
  }
  return leavesOut(repository, names.join("/"), false);
}

/** The index is read only when a rule matches, which is rare. */
function leavesOut(repository: Repository, path: string, isDirectory: boolean): boolean {
  if (!loadIgnoreRules(repository)(path, isDirectory)) return false;
  const fold = (name: string) => (repository.ignoreCase ? name.toLowerCase() : name);
  return !readIndex(repository).entries.some((entry) => fold(entry.path) === fold(path));
}
