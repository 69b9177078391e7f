import { isFileMode, isSameVersion } from "../git/objects/version.ts";
import type { Status } from "../git/worktree/status.ts";
import type { LostWork } from "./checkout.ts";
import { type Contents, isText } from "./contents.ts";
import type { TurnHistory } from "./snapshots/own-commits.ts";
import { versionIn } from "./snapshots/picture.ts";
import { turnDifferences } from "./snapshots/turn-differences.ts";

/** The files whose uncommitted changes at the turn's start are now in no file, commit or stash. */
export async function findLostWork(status: Status, contents: Contents, history: TurnHistory): Promise<LostWork[]> {
  const { start, end: now } = history;
  const { trees } = status;
  if (start.overlay.size === 0) return [];
  // What was only stashed or committed is not among these.
  const differences = await turnDifferences(status, contents, history);
  const committed = trees.compare(start.head, now.head);
  const kept = new Set([...differences, ...committed].map(({ after }) => after?.id));
  return differences.flatMap(({ path }) => {
    const version = start.overlay.get(path);
    if (!version || !isFileMode(version.mode) || kept.has(version.id) || start.arriving.includes(path)) return [];
    const [base, current] = [trees.versionAt(start.head, path), versionIn(now, path, trees)];
    const [old, uncommitted, present] = [base, version, current].map((each) => contents.read(path, each));
    const isUndone = current === null || isSameVersion(current, base);
    if (!old || !uncommitted || !present || !isText(old) || !isText(uncommitted) || !isText(present))
      return isUndone ? { path, lines: [] } : [];

    const [oldKeys, presentKeys] = [new Set(old.keys), new Set(present.keys)];
    const own = uncommitted.keys.flatMap((key, at) => (oldKeys.has(key) ? [] : { key, at }));
    // The agent may have put the file back, and then made its own edit there.
    const isGone = isUndone || (own.length > 0 && !own.some(({ key }) => presentKeys.has(key)));
    return isGone ? { path, lines: own.map(({ at }) => uncommitted.lines()[at] ?? "") } : [];
  });
}
