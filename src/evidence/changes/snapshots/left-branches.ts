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
  const { trees, commits } = status;
  const { start, end, withoutOwn } = history;
  const left: LeftWork[] = [];
  for (const [branch, tip] of await tipsLeft(status, history)) {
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

/** Each branch that was left, latest first. One that was renamed, or made on the way out, is known by its commit. */
async function tipsLeft({ repository, commits }: Status, { moves, end, withoutOwn }: TurnHistory) {
  const tipOf = (name: string) =>
    readRef(repository, `refs/heads/${name}`) ?? readRef(repository, `refs/remotes/origin/${name}`);
  const tips = new Map([...branchesLeft(moves).keys()].reverse().map((name) => [name, tipOf(name)]));
  const holders = [end.head, ...tips.values()].filter((id) => id !== null);
  const strays = new Set<string | null>();
  for (const { action, from } of moves) {
    if (from === null || (action !== "checkout" && action !== "reset")) continue;
    if ((await withoutOwn(from)).overlay.size > 0 && !commits.isHeldBy(from, holders)) strays.add(from);
  }
  for (const ref of strays.size > 0 ? await repository.refs.list("refs/heads") : []) {
    const tip = readRef(repository, ref);
    if (strays.delete(tip)) tips.set(ref.slice("refs/heads/".length), tip);
  }
  return tips;
}
