import { join } from "node:path";
import { CannotCheck, orElse } from "../../../base/errors/cannot-check.ts";
import { readSettings, toConfig } from "../config/read-config.ts";
import { folderOf } from "../file-names.ts";
import { type Commits, openCommits } from "../history/commits.ts";
import { type Entry, versionOf } from "../index/entry.ts";
import { treeOfIndex } from "../index/index-tree.ts";
import { openSparseFolders } from "../index/sparse-index.ts";
import { type ObjectStore, openObjectStore } from "../objects/object-store.ts";
import { openTrees, type Trees } from "../objects/trees.ts";
import { hashObject, isSameVersion, SUBMODULE, type Version } from "../objects/version.ts";
import { type IgnoreTest, loadIgnoreRules } from "../patterns/ignore-rules.ts";
import { readHead } from "../refs/refs.ts";
import { findGitDir, type Repository } from "../repository.ts";
import { type BegunScan, beginScan } from "./begin-scan.ts";
import { scanWorktree } from "./scan.ts";
import { openWorkingFiles, UNREADABLE, type WorkingFiles } from "./working-files.ts";

/** The versions that differ from those of some commit. Null is a file that is gone. */
export type Overlay = Map<string, Version | null>;

/** What `git status` knows, and the readers that found it out. */
export interface Status {
  repository: Repository;
  objects: ObjectStore;
  trees: Trees;
  commits: Commits;
  files: WorkingFiles;
  isIgnored: IgnoreTest;
  head: string | null;
  entries: Entry[];
  /** The index as a tree. */
  stagedTree: string;
  staged: string[];
  unstaged: string[];
  untracked: string[];
  conflicted: Set<string>;
  /** The working tree against HEAD, untracked files included. */
  overlay: Overlay;
  /** The uncommitted paths inside each submodule that has some. */
  insideSubmodules: Map<string, string[]>;
}

/** The only paths at which the working tree can differ from `head`. It is of no use once HEAD has moved. */
export interface KnownDifferences {
  head: string | null;
  paths: string[];
}

const DEEPEST_SUBMODULE = 8;

export function readStatus({ repository, index, ahead }: BegunScan, known?: KnownDifferences, depth = 0): Status {
  if (depth > DEEPEST_SUBMODULE)
    throw new CannotCheck(`Submodules are nested deeper than the limit of ${DEEPEST_SUBMODULE}.`);
  const objects = openObjectStore(repository);
  const trees = openTrees(objects);
  const files = openWorkingFiles(repository, objects);
  const isIgnored = loadIgnoreRules(repository);
  const head = readHead(repository);
  const exists = (folder: string) => files.stat(folder) !== null;
  const entries = index.extensions.has("sdir") ? openSparseFolders(index.entries, trees, exists) : index.entries;
  const stagedTree = treeOfIndex(index, trees);
  const staged = trees.compare(head, stagedTree);
  const suspects = known?.head === head ? [...known.paths, ...staged.map(({ path }) => path)] : null;
  const mayDiffer = suspects ? foldersAround(suspects) : () => true;
  const sources = { repository, index: { ...index, entries }, files, isIgnored, ahead, mayDiffer };
  const { edited, untracked, conflicted, submodules } = scanWorktree(sources);

  const insideSubmodules = new Map<string, string[]>();
  for (const entry of submodules) {
    const recorded = versionOf(entry);
    const { id, paths } = readSubmodule(repository, entry.path, recorded.id, depth);
    if (id !== recorded.id || conflicted.has(entry.path)) edited.set(entry.path, { mode: SUBMODULE, id });
    if (paths.length > 0) insideSubmodules.set(entry.path, paths);
  }

  const overlay: Overlay = new Map(staged.map(({ path, after }) => [path, after]));
  for (const [path, version] of [...edited, ...untracked]) {
    if (isSameVersion(version, trees.versionAt(head, path))) overlay.delete(path);
    else overlay.set(path, version);
  }
  return {
    ...{ repository, objects, trees, files, isIgnored, commits: openCommits(repository, objects) },
    ...{ head, entries, stagedTree, conflicted, overlay, insideSubmodules },
    staged: staged.map(({ path }) => path),
    unstaged: [...edited.keys()],
    untracked: [...untracked.keys()],
  };
}

/** Tells the folders that lead to one of the paths. Spelling is ignored, since a file system may ignore it too. */
function foldersAround(paths: string[]): (folder: string) => boolean {
  const fold = (path: string) => path.normalize().toLowerCase();
  const folders = new Set([""]);
  for (const path of paths) {
    for (let folder = `${fold(path)}/`; !folders.has(folder); folder = folderOf(folder)) folders.add(folder);
  }
  return (folder) => folders.has(fold(folder));
}

/** A submodule's id is its commit, followed by a digest of whatever is uncommitted in it. */
function readSubmodule(parent: Repository, path: string, recorded: string, depth: number) {
  const root = join(parent.root, path);
  const ignore = ignoreSetting(parent, path);
  if (ignore === "all" || findGitDir(root) === null) return { id: recorded, paths: [] };
  const status = orElse(() => readStatus(beginScan(root, parent.env), undefined, depth + 1), null);
  if (!status) return { id: UNREADABLE, paths: [] };
  const hidden = new Set(ignore === "untracked" ? status.untracked : []);
  const changes = ignore === "dirty" ? [] : [...status.overlay].filter(([inner]) => !hidden.has(inner)).sort();
  const digest =
    changes.length === 0 ? "" : `-${hashObject(parent.format, "blob", Buffer.from(JSON.stringify(changes)))}`;
  return { id: (status.head ?? recorded) + digest, paths: changes.map(([inner]) => inner) };
}

function ignoreSetting({ root, config }: Repository, path: string): string | undefined {
  const modules = toConfig(orElse(() => readSettings(join(root, ".gitmodules")), []));
  const [pathKey = ""] = modules.matching(/^submodule\..*\.path$/).find(([, value]) => value === path) ?? [];
  const key = pathKey.replace(/path$/, "ignore");
  return config.text(key) ?? modules.text(key) ?? config.text("diff.ignoresubmodules");
}
