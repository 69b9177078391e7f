import { join } from "node:path";
import { REVIEW_LOG_FILE } from "../files/names.ts";
import { readText } from "../files/read.ts";
import { appendLine, OWNER_ONLY_FILE } from "../files/write.ts";

export const planLogPath = (planDir: string): string => join(planDir, REVIEW_LOG_FILE);
/** Holds the lines that have no plan to sit beside, from every project. */
export const sharedLogPath = (dataDir: string): string => join(dataDir, REVIEW_LOG_FILE);
/** Holds a copy of the lines beside the plans of linked worktrees, which are often removed when their session ends. */
export const worktreeLogPath = (dataDir: string): string => join(dataDir, "worktrees.jsonl");
export const escalationLogPath = (dataDir: string): string => join(dataDir, "escalations.jsonl");

const indexPath = (dataDir: string) => join(dataDir, "known-logs.txt");

/** Every plan's log that was ever written to, so that the watcher can find all projects. Some may be gone. */
export function knownLogs(dataDir: string): string[] {
  return [...new Set((readText(indexPath(dataDir)) ?? "").split(/\r?\n/).filter(Boolean))];
}

export function rememberLog(dataDir: string, path: string): void {
  if (!knownLogs(dataDir).includes(path)) appendLine(indexPath(dataDir), path, OWNER_ONLY_FILE);
}
