import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { MARKER_FILE } from "../../base/files/names.ts";
import { asSpelledOnDisk } from "../../base/files/paths.ts";

export interface Project {
  /** The git root of this working tree. Outside git: the directory asked about. */
  root: string;
  isGit: boolean;
  /** The `.overseer-on` that arms it, or null when it is not armed. */
  marker: string | null;
}

/** Runs in most hooks, so it does no more than look for two names on the way up. */
export function findProject(cwd: string): Project {
  const start = asSpelledOnDisk(resolve(cwd));
  let marker: string | null = null;
  for (let dir = start; ; dir = dirname(dir)) {
    marker ??= markerIn(dir);
    if (existsSync(join(dir, ".git"))) return { root: dir, isGit: true, marker: marker ?? mainCheckoutMarker(dir) };
    if (dir === dirname(dir)) break;
  }
  // With no git root to end the search, a marker in some parent folder must not arm all that lies below it.
  return { root: start, isGit: false, marker: markerIn(start) };
}

function markerIn(dir: string): string | null {
  const path = join(dir, MARKER_FILE);
  return existsSync(path) ? path : null;
}

/** A linked worktree has a `.git` file that points into the main checkout's `.git/worktrees/`. */
function mainCheckoutMarker(root: string): string | null {
  try {
    const pointer = join(root, ".git");
    if (!statSync(pointer).isFile()) return null;
    const gitDir = resolve(root, readFileSync(pointer, "utf8").replace("gitdir:", "").trim());
    const commonDir = resolve(gitDir, readFileSync(join(gitDir, "commondir"), "utf8").trim());
    return basename(commonDir) === ".git" ? markerIn(asSpelledOnDisk(dirname(commonDir))) : null;
  } catch {
    return null;
  }
}
