import { type Difference, isSameVersion } from "../../git/objects/version.ts";
import { readRef } from "../../git/refs/refs.ts";
import type { Status } from "../../git/worktree/status.ts";
import type { Contents } from "../contents.ts";
import { branchesLeft } from "./head-moves.ts";
import { closestVersion, mergeVersions } from "./merge.ts";
import type { TurnHistory } from "./own-commits.ts";
import { versionIn } from "./picture.ts";

export interface LeftWork {
  branch: string;
  differences: Difference[];
  /** Every path that the turn's commits there changed, if only by carrying the owner's uncommitted edits. */
  paths: string[];
}

/** The turn's commits on branches that it switched away from. Work on a branch that is gone again was given up. */
export async function workLeftOnBranches(
  status: Status,
  contents: Contents,
  history: TurnHistory,
): Promise<LeftWork[]> {
  const { repository, trees, commits } = status;
  const { start, end, moves, withoutOwn } = history;
  const left: LeftWork[] = [];
  for (const branch of [...branchesLeft(moves).keys()].reverse()) {
    const tip = readRef(repository, `refs/heads/${branch}`) ?? readRef(repository, `refs/remotes/origin/${branch}`);
    const { overlay } = await withoutOwn(tip);
    if (tip === null || overlay.size === 0 || (end.head !== null && commits.isHeldBy(tip, [end.head]))) continue;
    const differences = [...overlay].flatMap(([path, theirs]) => {
      const after = trees.versionAt(tip, path);
      const [base, ours] = [trees.versionAt(start.head, path), versionIn(start, path, trees)];
      // The commits may have swept in what the owner had left uncommitted.
      const swept = mergeVersions(contents, path, { base, ours, theirs });
      const before = closestVersion(contents, path, [theirs, swept], after);
      return isSameVersion(before, after) ? [] : [{ path, before, after }];
    });
    left.push({ branch, differences, paths: [...overlay.keys()] });
  }
  return left;
}
