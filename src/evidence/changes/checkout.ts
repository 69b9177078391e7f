import type { FileChange } from "./file-change.ts";
import type { TurnCommands } from "./snapshots/git-commands.ts";

/** Names a stored picture of the working tree. Its content lives under the cache directory. */
export type SnapshotId = string;

export interface Baseline {
  /** Null for the empty tree. */
  commit: string | null;
  /** The commit's time in epoch milliseconds. */
  time: number | null;
}

/** What git says about work that is claimed to be committed or pushed. */
export interface Delivery {
  branch: string | null;
  /** The time of HEAD's commit in epoch milliseconds. Null before the first commit. */
  headTime: number | null;
  /** Tracked paths that differ from HEAD, staged or not. */
  uncommitted: string[];
  untracked: string[];
  /** Whether some remote-tracking branch holds HEAD, or a squashed copy of it. Null when that cannot be told. */
  pushed: boolean | null;
}

export interface LostWork {
  path: string;
  /** The masked lines that were not committed. Empty for a file that cannot be read as text. */
  lines: string[];
}

/**
 * A working tree as one scan found it. Planning files and overseer's own files are in none of its lists.
 * Each method throws CannotCheck, with the reason, where the repository cannot be read.
 */
export interface Checkout {
  root: string;
  head: string | null;
  /** Every tracked or untracked file that exists now and is not ignored. */
  paths(): string[];
  /** Whether `paths` holds this one. */
  has(path: string): boolean;
  /** In a large repository, only the paths in the folders of these files and in the folders above. Else all of them. */
  pathsAround(files: string[]): { paths: string[]; isAll: boolean };
  snapshot(): Promise<SnapshotId>;
  /**
   * The work done since a snapshot, leaving out what came from other people's commits. Null if the snapshot is lost.
   * The commands settle what git keeps no record of, such as who committed in another worktree.
   */
  changesSince(snapshot: SnapshotId, commands?: TurnCommands): Promise<FileChange[] | null>;
  /** What pulls and branch switches since a snapshot made of a committed file, masked. Null if nothing. */
  broughtSince(snapshot: SnapshotId, path: string): Promise<{ before: string; after: string } | null>;
  /** `start`, with whatever changed between `pause` and now treated as having always been there. */
  absorb(start: SnapshotId, pause: SnapshotId, commands?: TurnCommands): Promise<SnapshotId>;
  /** The last commit made before `cutoff` (epoch milliseconds), or `firstSeenHead` if that is older. */
  baseline(cutoff: number, firstSeenHead?: string | null): Promise<Baseline>;
  /** The newest commit that HEAD shares with a branch, a tag or a commit. */
  forkPoint(revision: string): Baseline;
  /** The commits up to `commit` that the trunk does not hold, newest first. Null where no trunk can be found. */
  branchCommitsUpTo(commit: string): { trunk: string; commits: { id: string; subject: string }[] } | null;
  changesFrom(baseline: Baseline): Promise<FileChange[]>;
  /** A file's masked text in a commit, planning files included. Null if it is not there, or is not text. */
  textAt(commit: string, path: string): Promise<string | null>;
  /** Every path that a commit from the baseline up to HEAD added, changed or deleted. */
  pathsTouchedSince(baseline: Baseline): Promise<string[]>;
  delivery(): Promise<Delivery>;
  /** Whether the id of some object begins with these hexadecimal digits, of which there are at least four. */
  hasObject(prefix: string): boolean;
  /** The uncommitted work of a snapshot that is gone. Empty if the snapshot is lost. */
  lostSince(snapshot: SnapshotId): Promise<LostWork[]>;
}
