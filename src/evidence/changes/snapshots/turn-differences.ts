import { orElse } from "../../../base/errors/cannot-check.ts";
import { type Difference, isSameVersion, type Version } from "../../git/objects/version.ts";
import type { Status } from "../../git/worktree/status.ts";
import type { Contents } from "../contents.ts";
import { workLeftOnBranches } from "./left-branches.ts";
import { closestVersion, mergeVersions } from "./merge.ts";
import type { TurnHistory } from "./own-commits.ts";
import { type Picture, versionIn } from "./picture.ts";
import { withoutTakenFiles } from "./taken-files.ts";

/**
 * The work done between two pictures. Each `before` is the file as it would be now had the turn only pulled, switched
 * branches and stashed.
 */
export async function turnDifferences(status: Status, contents: Contents, history: TurnHistory): Promise<Difference[]> {
  const { start, end, withoutOwn } = history;
  const { trees } = status;
  const foundation = await withoutOwn(end.head);
  const incoming = await withoutOwn(end.incoming ?? null);
  const committedElsewhere = new Set(
    (await workLeftOnBranches(status, contents, history)).flatMap(({ paths }) => paths),
  );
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

  /** What an unfinished merge has written, less the turn's own commits among those that it brings. */
  const brought = (path: string, written: Version | null) =>
    incoming.overlay.has(path)
      ? mergeVersions(contents, path, {
          base: trees.versionAt(incoming.head, path),
          ours: versionIn(incoming, path, trees),
          theirs: written,
        })
      : written;

  const paths = new Set([...start.overlay.keys(), ...foundation.overlay.keys(), ...end.overlay.keys()]);
  const differences = [...paths].flatMap((path) => {
    const [ours, after] = [versionIn(start, path, trees), versionIn(end, path, trees)];
    if (isSameVersion(ours, after)) return [];
    const theirs = versionIn(foundation, path, trees);
    const base = trees.versionAt(start.head, path);
    const expected = mergeVersions(contents, path, { base, ours, theirs });
    const candidates = [
      arrived.has(path)
        ? mergeVersions(contents, path, {
            base: trees.versionAt(end.head, path),
            ours: expected,
            theirs: brought(path, after),
          })
        : expected,
      // A checkout also writes anew a file that the owner had deleted.
      ...(stashed.has(path) || committedElsewhere.has(path) || (ours === null && !isSameVersion(base, theirs))
        ? [theirs]
        : []),
      ...(unstashed.get(path) ?? []).map(({ before, after }) =>
        mergeVersions(contents, path, { base: before, ours: expected, theirs: after }),
      ),
    ];
    const before = closestVersion(contents, path, candidates, after);
    return isSameVersion(before, after) ? [] : [{ path, before, after }];
  });
  return withoutTakenFiles(status, contents, history, differences);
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

/** The picture `now`, less the work done before a pause, so that this work still counts as the turn's. */
export async function absorbPause(
  status: Status,
  contents: Contents,
  untilPause: TurnHistory,
  now: Picture,
): Promise<Picture> {
  const overlay = new Map(now.overlay);
  for (const { path, before, after } of await turnDifferences(status, contents, untilPause)) {
    overlay.set(
      path,
      mergeVersions(contents, path, { base: after, ours: before, theirs: versionIn(now, path, status.trees) }),
    );
  }
  return { ...now, overlay, time: untilPause.start.time };
}
