import type { Stats } from "node:fs";
import { orElse } from "../../../base/errors/cannot-check.ts";
import { listNames, onDisk } from "../file-names.ts";
import {
  type Entry,
  type FileFacts,
  isAssumedUnchanged,
  isConflicted,
  isFresh,
  isOnlyIntended,
  modeOf,
  skipsWorktree,
  versionOf,
} from "../index/entry.ts";
import type { Index } from "../index/read-index.ts";
import { checkPathCount } from "../objects/trees.ts";
import { isSameVersion, SUBMODULE, type Version } from "../objects/version.ts";
import type { IgnoreTest } from "../patterns/ignore-rules.ts";
import { findGitDir, type Repository } from "../repository.ts";
import type { StatsAhead } from "./stat-ahead.ts";
import { UNREADABLE, type WorkingFiles } from "./working-files.ts";

/** How the working tree differs from the index. */
export interface Scan {
  /** Null for a deleted file. */
  edited: Map<string, Version | null>;
  untracked: Map<string, Version>;
  conflicted: Set<string>;
  /** Those whose folder exists. What is in them is not looked at here. */
  submodules: Entry[];
}

export const NESTED_REPOSITORY: Version = { mode: SUBMODULE, id: "nested" };

export interface ScanSources {
  repository: Repository;
  index: Index;
  files: WorkingFiles;
  isIgnored: IgnoreTest;
  ahead: StatsAhead;
  /** Whether to look into a folder ("a/b/") or a submodule. Any other is taken to be as the index has it. */
  mayDiffer(folder: string): boolean;
}

/** As git does it: only a file whose size or times differ from its entry is read. */
export function scanWorktree({ repository, index, files, isIgnored, ahead, mayDiffer }: ScanSources): Scan {
  const { entries, writtenAt } = index;
  const { root, config, ignoreCase } = repository;
  const scan: Scan = { edited: new Map(), untracked: new Map(), conflicted: new Set(), submodules: [] };
  const trust = { writtenAt, changeTimes: config.flag("core.trustctime", true) && process.platform !== "win32" };
  const isSparse = config.flag("core.sparsecheckout", false);
  const composes = process.platform === "darwin" && config.flag("core.precomposeunicode", false);
  const fold = (name: string) => (ignoreCase ? name.toLowerCase() : name);
  let next = 0;
  /** A folder that was passed over may not be on the disk, so from then on a count of names proves nothing. */
  let hasSkipped = false;

  /** Takes every entry below a folder. Where it holds just as many names as were found tracked, none is untracked. */
  function visit(folder: string, exists: boolean, nameCount: number | null): void {
    const tracked: string[] = [];
    for (let entry = entries[next]; entry?.path.startsWith(folder); entry = entries[next]) {
      const slash = entry.path.indexOf("/", folder.length);
      if (slash !== -1 && slash !== entry.path.length - 1) {
        const path = entry.path.slice(0, slash);
        if (enter(path, exists, entry.path.includes("/", slash + 1) ? null : ahead.namesBeside(next)))
          tracked.push(path);
        continue;
      }
      const path = slash === -1 ? entry.path : entry.path.slice(0, slash);
      if ((exists && isSeenFresh(entry)) || compare(entry, exists ? files.stat(path) : null)) tracked.push(path);
      // The sides of a conflict share one path.
      do next++;
      while (isConflicted(entry) && entries[next]?.path === entry.path);
    }
    if (exists) findUntracked(folder, tracked, nameCount);
  }

  /** Returns whether a folder stands at the path. */
  function enter(path: string, parentExists: boolean, nameCount: number | null): boolean {
    if (!mayDiffer(`${path}/`)) {
      next = endOfFolder(entries, next, `${path}/`);
      hasSkipped = true;
      return true;
    }
    const stats = parentExists && nameCount === null ? files.stat(path) : null;
    const exists = parentExists && (nameCount !== null || stats === UNREADABLE || stats?.isDirectory() === true);
    visit(`${path}/`, exists, nameCount);
    return exists;
  }

  function isSeenFresh(entry: Entry): boolean {
    const facts = ahead.fileAt(next);
    return facts !== null && !isConflicted(entry) && isUnchanged(entry, facts);
  }

  const isUnchanged = (entry: Entry, facts: FileFacts) =>
    isFresh(entry, facts, trust) && files.modeOf(facts, modeOf(entry)) === modeOf(entry);

  function findUntracked(folder: string, tracked: string[], nameCount: number | null): void {
    // Where letter case is ignored, two tracked paths can be one name on the disk.
    const trackedCount = ignoreCase ? new Set(tracked.map((path) => fold(path).normalize())).size : tracked.length;
    if (nameCount === trackedCount && !hasSkipped) return;
    const names = orElse(() => listNames(onDisk(root, folder)), []);
    if (names.length === trackedCount && !hasSkipped) return;
    const known = new Set(tracked.map(fold));
    for (const name of names) {
      const path = folder + (composes ? name.normalize() : name);
      if (name !== ".git" && !known.has(fold(path))) addUntracked(path);
    }
  }

  /** Returns whether what stands at the entry's path belongs to the entry. */
  function compare(entry: Entry, stats: Stats | typeof UNREADABLE | null): boolean {
    const mode = modeOf(entry);
    if (isConflicted(entry)) scan.conflicted.add(entry.path);
    // In a sparse checkout git does look at a left-out file that is there after all.
    const isSkipped = skipsWorktree(entry) && !(isSparse && stats !== null);
    if (isSkipped || isAssumedUnchanged(entry)) return stats !== null;
    if (stats === UNREADABLE) return note(entry, { mode, id: UNREADABLE });
    if (mode === SUBMODULE && stats?.isDirectory()) {
      if (mayDiffer(`${entry.path}/`)) scan.submodules.push(entry);
      return true;
    }
    if (!stats || !(stats.isFile() || stats.isSymbolicLink())) return note(entry, null);
    if (isUnchanged(entry, stats)) return true;
    return note(entry, files.versionOf(entry.path, stats, versionOf(entry)));
  }

  function note(entry: Entry, version: Version | null): boolean {
    if (isConflicted(entry) || isOnlyIntended(entry) || !isSameVersion(version, versionOf(entry))) {
      checkPathCount(scan.edited.set(entry.path, version).size);
    }
    return version !== null;
  }

  function addUntracked(path: string): void {
    const stats = files.stat(path);
    if (stats === null || stats === UNREADABLE || isIgnored(path, stats.isDirectory())) return;
    if (stats.isFile() || stats.isSymbolicLink()) scan.untracked.set(path, files.versionOf(path, stats, null));
    else if (stats.isDirectory()) addUntrackedFolder(path);
    checkPathCount(scan.edited.size + scan.untracked.size);
  }

  function addUntrackedFolder(path: string): void {
    const names = orElse(() => listNames(onDisk(root, path)), [] as string[]);
    if (names.includes(".git") && findGitDir(`${root}/${path}`)) scan.untracked.set(path, NESTED_REPOSITORY);
    else for (const name of names) if (name !== ".git") addUntracked(`${path}/${composes ? name.normalize() : name}`);
  }

  visit("", true, null);
  return scan;
}

/** The position of the first entry after `start` that is not below the folder. */
function endOfFolder(entries: Entry[], start: number, folder: string): number {
  // Most folders are small, so the search feels its way outwards first.
  let step = 8;
  while (entries[start + step]?.path.startsWith(folder)) step *= 2;
  let [low, high] = [start, start + step];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (entries[middle]?.path.startsWith(folder)) low = middle + 1;
    else high = middle;
  }
  return low;
}
