import { orElse } from "../../../base/errors/cannot-check.ts";
import { type Difference, isSameVersion, type Version } from "../../git/objects/version.ts";
import type { Status } from "../../git/worktree/status.ts";
import { type Contents, isText } from "../contents.ts";
import { editedLineCount, lineEdits } from "../line-edits.ts";
import { mergeVersions } from "./merge.ts";
import { undoOwnCommits } from "./own-commits.ts";
import { type Picture, versionIn } from "./picture.ts";

/**
 * The work done between two pictures. Each `before` is the file as it would be now had the turn only pulled, switched
 * branches and stashed.
 */
export function turnDifferences(status: Status, contents: Contents, start: Picture, end: Picture): Difference[] {
  const { trees } = status;
  const foundation = { head: end.head, overlay: undoOwnCommits(status, contents, start, end) };
  const arrived = new Set(end.arriving).difference(new Set(start.arriving));
  const stashed = stashedBy(
    status,
    end.stashes.filter((id) => !start.stashes.includes(id)),
  );
  // The newest stash may have been applied without being dropped.
  const unstashed = stashedBy(
    status,
    start.stashes.filter((id, nth) => nth === 0 || !end.stashes.includes(id)),
  );

  const paths = new Set([...start.overlay.keys(), ...foundation.overlay.keys(), ...end.overlay.keys()]);
  return [...paths].flatMap((path) => {
    const [ours, after] = [versionIn(start, path, trees), versionIn(end, path, trees)];
    if (isSameVersion(ours, after)) return [];
    const theirs = versionIn(foundation, path, trees);
    const base = trees.versionAt(start.head, path);
    const expected = mergeVersions(contents, path, { base, ours, theirs });
    const candidates = [
      arrived.has(path)
        ? mergeVersions(contents, path, { base: trees.versionAt(end.head, path), ours: expected, theirs: after })
        : expected,
      // A checkout also writes anew a file that the owner had deleted.
      ...(stashed.has(path) || (ours === null && !isSameVersion(base, theirs)) ? [theirs] : []),
      ...(unstashed.get(path) ?? []).map(({ before, after }) =>
        mergeVersions(contents, path, { base: before, ours: expected, theirs: after }),
      ),
    ];
    const before = closest(contents, path, candidates, after);
    return isSameVersion(before, after) ? [] : [{ path, before, after }];
  });
}

/** A stash's first parent is the commit that it was made on, and its third holds the untracked files. */
function stashedBy({ trees, commits }: Status, stashes: string[]): Map<string, Difference[]> {
  const changesOf = (id: string) => {
    const [base = null, , untracked = null] = commits.read(id).parents;
    return [...trees.compare(base, id), ...trees.compare(null, untracked)];
  };
  return Map.groupBy(
    stashes.flatMap((id) => orElse(() => changesOf(id), [])),
    ({ path }) => path,
  );
}

/** Git does not record whether a stash was applied, so the reading that blames least is taken. */
function closest(
  contents: Contents,
  path: string,
  candidates: (Version | null)[],
  after: Version | null,
): Version | null {
  const distance = (candidate: Version | null) => {
    if (isSameVersion(candidate, after)) return -1;
    const [old, now] = [contents.read(path, candidate), contents.read(path, after)];
    return isText(old) && isText(now) ? editedLineCount(lineEdits(old.keys, now.keys)) : Number.POSITIVE_INFINITY;
  };
  return candidates.reduce((best, candidate) => (distance(candidate) < distance(best) ? candidate : best));
}

/** The picture `now`, less the work done from `start` to `pause`, so that this work still counts as the turn's. */
export function absorbPause(
  status: Status,
  contents: Contents,
  { start, pause, now }: Record<"start" | "pause" | "now", Picture>,
): Picture {
  const overlay = new Map(now.overlay);
  for (const { path, before, after } of turnDifferences(status, contents, start, pause)) {
    overlay.set(
      path,
      mergeVersions(contents, path, { base: after, ours: before, theirs: versionIn(now, path, status.trees) }),
    );
  }
  return { ...now, overlay, time: start.time };
}
