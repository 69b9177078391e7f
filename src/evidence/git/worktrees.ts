import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { orElse } from "../../base/errors/cannot-check.ts";
import { realPath } from "../../base/files/paths.ts";
import { readLine } from "./read-bytes.ts";

/** The directory that a linked worktree shares with its main checkout. Null for any other directory. */
function commonDirOf(root: string): string | null {
  const pointer = readLine(join(root, ".git"));
  if (!pointer?.startsWith("gitdir:")) return null;
  const gitDir = resolve(root, pointer.slice("gitdir:".length).trim());
  const common = readLine(join(gitDir, "commondir"));
  return common === null ? null : resolve(gitDir, common);
}

/** One path for a repository and all its worktrees: the main checkout or, where that is bare, the repository itself. */
export const mainRepoOf = (root: string): string => mainRepoIfLinked(root) || realPath(root);

/** Empty unless `root` is a linked worktree. */
export function mainRepoIfLinked(root: string): string {
  const common = orElse(() => commonDirOf(root), null);
  if (common === null) return "";
  return realPath(basename(common) === ".git" ? dirname(common) : common);
}

/** The main checkout and each linked worktree that git still lists. */
export function worktreesOf(root: string): string[] {
  const listed = join(orElse(() => commonDirOf(root), null) ?? join(root, ".git"), "worktrees");
  const linked = orElse(() => readdirSync(listed), []).flatMap((name) => {
    const pointer = orElse(() => readLine(join(listed, name, "gitdir")), null);
    return pointer ? realPath(dirname(resolve(listed, name, pointer))) : [];
  });
  return [...new Set([realPath(root), mainRepoOf(root), ...linked])];
}
