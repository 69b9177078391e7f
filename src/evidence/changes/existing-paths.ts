import { folderOf } from "../git/file-names.ts";
import { openSparseFolders } from "../git/index/sparse-index.ts";
import { FOLDER, type Version } from "../git/objects/version.ts";
import type { Status } from "../git/worktree/status.ts";
import type { Checkout } from "./checkout.ts";
import { versionIn } from "./snapshots/picture.ts";

/** Listing this many paths takes a millisecond or two. */
const SMALL_REPOSITORY = 5000;

/** Which files exist. Most questions are answered without listing them all. */
export function existingPaths(
  status: Status,
  isExcluded: (path: string) => boolean,
): Pick<Checkout, "paths" | "has" | "pathsAround"> {
  const { entries, trees, overlay, untracked, stagedTree } = status;
  const isListed = (path: string) => overlay.get(path) !== null && !isExcluded(path);
  let all: string[] | undefined;

  function paths(): string[] {
    // The sides of a conflict share one path.
    all ??= openSparseFolders(entries, trees, () => true)
      .map(({ path }) => path)
      .concat(untracked)
      .filter((path, nth, list) => path !== list[nth - 1] && isListed(path));
    return all;
  }

  function pathsAround(files: string[]) {
    if (entries.length + untracked.length <= SMALL_REPOSITORY) return { paths: paths(), isAll: true };
    const folders = new Set([""]);
    for (const file of files) for (let up = folderOf(file); !folders.has(up); up = folderOf(up)) folders.add(up);
    const nearby = [...[...folders].flatMap(trackedIn), ...untracked.filter((path) => folders.has(folderOf(path)))];
    return { paths: nearby.filter(isListed), isAll: false };
  }

  function trackedIn(folder: string): string[] {
    let tree: string | null = stagedTree;
    for (const name of folder.split("/").slice(0, -1)) {
      const inner: Version | undefined = trees.entries(tree).get(name);
      tree = inner?.mode === FOLDER ? inner.id : null;
    }
    return [...trees.entries(tree)].flatMap(([name, { mode }]) => (mode === FOLDER ? [] : folder + name));
  }

  return { paths, pathsAround, has: (path) => !isExcluded(path) && versionIn(status, path, trees) !== null };
}
