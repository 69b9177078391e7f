import { isAbsolute } from "node:path";
import { realPath } from "../base/files/paths.ts";
import { allJournals, journalPath } from "../base/log/finding-journal.ts";
import { escalationLogPath, knownLogs, planLogPath, sharedLogPath, worktreeLogPath } from "../base/log/locations.ts";
import { mainRepoOf, worktreesOf } from "../evidence/git/worktrees.ts";
import { listPlanDirectories } from "../obligations/plans/locate-plan.ts";

/** Whose logs the watcher or the report reads: this repository's with its worktrees, or with `all` everyone's. */
export interface Scope {
  cwd: string;
  root: string;
  dataDir: string;
  all: boolean;
}

export interface Source {
  path: string;
  /** It may hold the lines of projects that are not wanted. */
  isMixed: boolean;
}

/** The logs to read now. A plan's log in this project counts whole, so that a moved checkout keeps its history. */
export function findSources({ cwd, root, dataDir, all }: Scope, onProblem: (error: unknown) => void): Source[] {
  const orNone = (list: () => string[]) => {
    try {
      return list();
    } catch (error) {
      onProblem(error);
      return [];
    }
  };
  const directories = [...new Set([cwd, ...worktreesOf(root)])];
  const own = directories.flatMap((dir) => orNone(() => listPlanDirectories(dir))).map(planLogPath);
  const central = [sharedLogPath, worktreeLogPath, escalationLogPath].map((pathIn) => pathIn(dataDir));
  const byPath = new Map([
    ...[...orNone(() => knownLogs(dataDir)), ...central].map((path) => [realPath(path), !all] as const),
    ...own.map((path) => [realPath(path), false] as const),
  ]);
  return [...byPath].map(([path, isMixed]) => ({ path, isMixed }));
}

/** A test of whether a line belongs to the repository at `root`. Only `main_repo` can tell for a removed worktree. */
export function belongsTo(root: string): (repo: string, mainRepo: string) => boolean {
  const own = mainRepoOf(root);
  const answers = new Map<string, boolean>();
  // A line that names no project must not pass for the one in the current directory.
  const isOwn = (path: string) => isAbsolute(path) && mainRepoOf(path) === own;
  return (repo, mainRepo) => answers.getOrInsertComputed(mainRepo || repo, isOwn);
}

export const findJournals = ({ root, dataDir, all }: Scope): string[] =>
  all ? allJournals(dataDir) : [journalPath(dataDir, mainRepoOf(root))];
