import { COARSEST_CLOCK_MS } from "../../../base/files/limits.ts";
import type { Difference } from "../../git/objects/version.ts";
import type { Status } from "../../git/worktree/status.ts";
import { isStamp, stampOf, UNREADABLE } from "../../git/worktree/working-files.ts";
import type { Contents } from "../contents.ts";
import type { FileChange } from "../file-change.ts";
import { workLeftOnBranches } from "./left-branches.ts";
import type { TurnHistory } from "./own-commits.ts";
import { turnDifferences } from "./turn-differences.ts";

type Describe = (differences: Difference[]) => FileChange[];

/** File times lag the clock by a tick of the kernel, and by more where they have no fraction. */
const TICK_MS = 20;

/** The turn's work in the working tree, then on branches that it left. A path is told once, as it last stood. */
export async function turnChanges(status: Status, contents: Contents, history: TurnHistory, describe: Describe) {
  const left = await workLeftOnBranches(status, contents, history);
  const differences = await turnDifferences(status, contents, history);
  const changes = describe(differences.filter((found) => !isUntouched(status, found))).filter(
    (change) => !wasOnlyIgnored(status, change, history.start.time),
  );
  const told = new Set(differences.map(({ path }) => path));
  for (const { branch, differences } of left) {
    const where = `committed on the branch ${branch}, which is not checked out`;
    for (const change of describe(differences.filter(({ path }) => !told.has(path)))) {
      changes.push({ ...change, branch, modifiedAt: null, note: change.note ? `${change.note}; ${where}` : where });
    }
    for (const { path } of differences) told.add(path);
  }
  return changes;
}

/** A file that git has only begun to ignore is not deleted, and a large one that it has begun to track is not changed. */
function isUntouched({ files, isIgnored }: Status, { path, before, after }: Difference): boolean {
  if (!before || (after && !isStamp(before.id))) return false;
  const stats = files.stat(path);
  if (stats === null || stats === UNREADABLE || stats.isDirectory()) return false;
  return after ? before.id === stampOf(stats) && before.mode === after.mode : isIgnored(path, false);
}

/** A file that is older than the turn was not added by it: git has only stopped ignoring it. */
function wasOnlyIgnored({ files }: Status, { path, kind }: FileChange, startedAt: number): boolean {
  const stats = kind === "added" ? files.stat(path) : null;
  if (stats === null || stats === UNREADABLE) return false;
  const changedAt = Math.max(stats.ctimeMs, stats.mtimeMs);
  return changedAt < startedAt - (changedAt % 1000 === 0 ? COARSEST_CLOCK_MS : TICK_MS);
}
