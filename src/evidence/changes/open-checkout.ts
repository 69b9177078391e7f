import { DOCUMENT_BYTES } from "../../base/files/limits.ts";
import type { Env } from "../../base/settings/places.ts";
import { type Difference, isFileMode } from "../git/objects/version.ts";
import { type BegunScan, beginScan } from "../git/worktree/begin-scan.ts";
import { type KnownDifferences, readStatus } from "../git/worktree/status.ts";
import type { Checkout, SnapshotId } from "./checkout.ts";
import { type Discretion, decode, isText, openContents } from "./contents.ts";
import { changeDescriber, modifiedAt } from "./describe-changes.ts";
import { existingPaths } from "./existing-paths.ts";
import { branchCommitsUpTo, findBaseline, findForkPoint, isPushed, pathsTouchedSince } from "./history.ts";
import { findLostWork } from "./lost-work.ts";
import type { TurnCommands } from "./snapshots/git-commands.ts";
import { traceTurn } from "./snapshots/own-commits.ts";
import { type Picture, takePicture, versionIn } from "./snapshots/picture.ts";
import { loadSnapshot, recallContent, saveSnapshot } from "./snapshots/snapshots.ts";
import { turnChanges } from "./snapshots/turn-changes.ts";
import { absorbPause } from "./snapshots/turn-differences.ts";

export interface CheckoutOptions extends Discretion {
  root: string;
  env: Env;
  cacheDir: string;
  isExcluded(path: string): boolean;
  /** A scan of this root that is under way. */
  begun?: BegunScan | undefined;
  /** When nothing but these paths has been written since a snapshot, the rest of the tree is not looked at. */
  onlyEdited?: { since: SnapshotId; paths: string[] } | undefined;
}

/** Scans the working tree once. Throws CannotCheck where the repository cannot be read. */
export async function openCheckout(options: CheckoutOptions): Promise<Checkout> {
  const { root, env, cacheDir, redact, isExcluded } = options;
  const known = knownDifferences(options);
  const begun = options.begun ?? beginScan(root, env, known && 0);
  const { time } = begun;
  const status = readStatus(begun, known);
  const { repository, objects, trees, commits, head } = status;
  const contents = openContents(status, options, (id) => recallContent(cacheDir, id, redact));
  const now = takePicture(status, time, isExcluded);
  const listed = (paths: Iterable<string>) => [...new Set(paths)].filter((path) => !isExcluded(path));
  const describeChanges = changeDescriber(status, contents);
  const describe = (differences: Difference[]) => describeChanges(differences.filter(({ path }) => !isExcluded(path)));
  const save = (picture: Picture) =>
    saveSnapshot(cacheDir, picture, contents, (path) => modifiedAt(status, path) ?? time);
  const trace = (start: Picture, end: Picture, commands: TurnCommands = []) =>
    traceTurn(status, contents, { start, end, commands });

  return {
    root,
    head,
    ...existingPaths(status, isExcluded),
    snapshot: async () => save(now),
    async changesSince(snapshot, commands) {
      const start = loadSnapshot(cacheDir, snapshot);
      return start && turnChanges(status, contents, await trace(start, now, commands), describe);
    },
    async broughtSince(snapshot, path) {
      const start = loadSnapshot(cacheDir, snapshot);
      if (!start || start.head === head) return null;
      const before = contents.read(path, trees.versionAt(start.head, path));
      const foundation = await (await trace(start, now)).withoutOwn(head);
      const after = contents.read(path, versionIn(foundation, path, trees));
      return isText(before) && isText(after)
        ? { before: before.lines().join(""), after: after.lines().join("") }
        : null;
    },
    async absorb(startId, pauseId, commands) {
      const [start, pause] = [loadSnapshot(cacheDir, startId), loadSnapshot(cacheDir, pauseId)];
      return start && pause
        ? save(await absorbPause(status, contents, await trace(start, pause, commands), now))
        : startId;
    },
    baseline: async (cutoff, firstSeenHead = null) => findBaseline(status, cutoff, firstSeenHead),
    branchCommitsUpTo: (commit) => branchCommitsUpTo(status, commit),
    forkPoint: (revision) => findForkPoint(status, revision),
    async changesFrom({ commit }) {
      const touched = new Set([...trees.compare(commit, head).map(({ path }) => path), ...now.overlay.keys()]);
      return describe(
        [...touched].map((path) => ({
          path,
          before: trees.versionAt(commit, path),
          after: versionIn(now, path, trees),
        })),
      );
    },
    async textAt(commit, path) {
      const version = options.isSecretFile(path) ? null : trees.versionAt(commit, path);
      const found = version && isFileMode(version.mode) ? objects.find(version.id, DOCUMENT_BYTES) : null;
      if (!found || found === "too-large" || found.content.includes(0)) return null;
      return redact(decode(found.content).replace(/^\ufeff/, ""));
    },
    pathsTouchedSince: async (baseline) => listed(pathsTouchedSince(status, baseline)),
    hasObject: (prefix) => objects.idsStartingWith(prefix).length > 0,
    async lostSince(snapshot) {
      const start = loadSnapshot(cacheDir, snapshot);
      const lost = start ? await findLostWork(status, contents, await trace(start, now)) : [];
      // A file that git has only begun to ignore is still there.
      return lost.filter(({ path }) => !(status.isIgnored(path, false) && status.files.stat(path)));
    },
    delivery: async () => ({
      branch: repository.branch,
      headTime: head === null ? null : commits.read(head).time,
      uncommitted: listed([...status.staged, ...status.unstaged]).sort(),
      untracked: listed(status.untracked).sort(),
      pushed: await isPushed(status).catch(() => null),
    }),
  };
}

/** An edit to one of git's own files, wherever it lies, can change what git makes of any other file. */
const STEERS_GIT = /(?:^|\/)\.?git(?:ignore[^/]*|attributes|modules|config)?(?:\/|$)/i;

function knownDifferences({ cacheDir, onlyEdited }: CheckoutOptions): KnownDifferences | undefined {
  if (!onlyEdited || onlyEdited.paths.some((path) => STEERS_GIT.test(path))) return undefined;
  const start = loadSnapshot(cacheDir, onlyEdited.since);
  return start
    ? { head: start.head, paths: [...start.overlay.keys(), ...start.arriving, ...onlyEdited.paths] }
    : undefined;
}
