import { orElse } from "../../../base/errors/cannot-check.ts";
import { mergeBase } from "../../git/history/merge-base.ts";
import { resolveRevision } from "../../git/history/revisions.ts";
import { type Difference, isSameVersion, type Version } from "../../git/objects/version.ts";
import { listRemoteBranches, MOST_REMOTE_BRANCHES, readRef } from "../../git/refs/refs.ts";
import type { Status } from "../../git/worktree/status.ts";
import { type Contents, isText } from "../contents.ts";
import { namedSources } from "./git-commands.ts";
import { branchesLeft } from "./head-moves.ts";
import { closestVersion, mergeVersions } from "./merge.ts";
import type { TurnHistory } from "./own-commits.ts";
import { type Layout, versionIn } from "./picture.ts";

const MOST_SOURCES = 20;
/** How far back a branch may have forked. It bounds the time that a stale one can take. */
const LONGEST_FORK = 3000;

/**
 * Takes out of the differences what was copied from another branch, as by `merge --squash` or `checkout other -- path`.
 * Git keeps no record of these, so they are known by their content.
 */
export async function withoutTakenFiles(
  status: Status,
  contents: Contents,
  history: TurnHistory,
  differences: Difference[],
): Promise<Difference[]> {
  const { trees, commits, stagedTree } = status;
  const { start, end, commands, withoutOwn } = history;
  if (differences.length === 0 || end.head === null) return differences;
  const foundation = await withoutOwn(end.head);
  const names = await namedSources(commands);
  // With no command to go by, only a file that the turn staged or committed can have been taken.
  const wasStaged = (path: string) =>
    [foundation, start].every(
      (layout) => !isSameVersion(trees.versionAt(stagedTree, path), versionIn(layout, path, trees)),
    );
  const mayBeTaken = ({ path }: Difference) => names !== null || wasStaged(path);
  if (names?.length === 0 || !differences.some(mayBeTaken)) return differences;

  const sources: Record<"fork" | "tip", Layout>[] = [];
  for (const tip of await sourceCommits(status, names)) {
    const fork = orElse(() => mergeBase(commits, end.head as string, tip, LONGEST_FORK), null);
    if (fork !== null && fork !== tip) sources.push({ fork: await withoutOwn(fork), tip: await withoutOwn(tip) });
  }

  return differences.flatMap((difference) => {
    const { path, after } = difference;
    let { before } = difference;
    for (const { fork, tip } of mayBeTaken(difference) ? sources : []) {
      // Going back to a version that the other branch never changed throws work away, which is the agent's doing.
      if (isSameVersion(trees.versionAt(fork.head, path), trees.versionAt(tip.head, path))) continue;
      const [forked, theirs] = [versionIn(fork, path, trees), versionIn(tip, path, trees)];
      if (lacksAdditions(contents, path, { forked, theirs, after })) continue;
      const ours = before;
      const [merged, replaced] = [forked, versionIn(foundation, path, trees)].map((base) =>
        mergeVersions(contents, path, { base, ours, theirs }),
      );
      before = closestVersion(contents, path, [before, merged ?? null, replaced ?? null], after);
    }
    return isSameVersion(before, after) ? [] : [{ path, before, after }];
  });
}

/** Whether most of the lines that the other branch added are absent, so that any likeness to it is chance. */
function lacksAdditions(
  contents: Contents,
  path: string,
  versions: Record<"forked" | "theirs" | "after", Version | null>,
): boolean {
  const linesOf = (version: Version | null) => {
    const content = contents.read(path, version);
    return new Set(isText(content) ? content.keys : []);
  };
  const added = linesOf(versions.theirs).difference(linesOf(versions.forked));
  return added.difference(linesOf(versions.after)).size > added.size / 2;
}

/** Those that are named, or else the newest branches. HEAD's log remembers a branch that has since been deleted. */
async function sourceCommits(status: Status, names: string[] | null): Promise<string[]> {
  const { repository, commits } = status;
  const visited = branchesLeft(repository.refs.readLog("HEAD"));
  const everyBranch = async () => [
    ...[...(await repository.refs.list("refs/heads")), ...(await listRemoteBranches(repository))]
      .slice(0, MOST_REMOTE_BRANCHES)
      .map((ref) => orElse(() => readRef(repository, ref), null)),
    ...[...visited.values()].slice(-MOST_SOURCES),
  ];
  const tips = names?.map((name) => orElse(() => resolveRevision(status, name), null) ?? visited.get(name));
  return [...new Set(tips ?? (await everyBranch()))]
    .flatMap((id) => (id ? orElse(() => commits.read(id), []) : []))
    .sort((a, b) => b.time - a.time)
    .slice(0, MOST_SOURCES)
    .map(({ id }) => id);
}
