import { existsSync, lstatSync } from "node:fs";
import { reasonOf } from "../errors/cannot-check.ts";
import { appendLine, keepingDirectoryTime, makePrivateDirectory, OWNER_ONLY_FILE } from "../files/write.ts";
import { escalationLogPath, planLogPath, rememberLog, sharedLogPath, worktreeLogPath } from "./locations.ts";
import type { LogRecord } from "./record.ts";

export interface LogPlace {
  dataDir: string;
  planDir: string | null;
}

/** Appends beside the plan, or else in the data directory. Returns why it could do neither, or null. */
export function writeLog(record: LogRecord, { dataDir, planDir }: LogPlace): string | null {
  const line = JSON.stringify(record);
  if (planDir !== null) {
    const path = planLogPath(planDir);
    const append = () => {
      // A repository could bring a link or a pipe under the log's name.
      if (lstatSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error(`${path} is not a file`);
      keepingDirectoryTime(path, () => appendLine(path, line));
    };
    if (failureOf(append) === null) {
      inDataDir(dataDir, () => rememberLog(dataDir, path));
      if (record.main_repo) inDataDir(dataDir, () => appendLine(worktreeLogPath(dataDir), line, OWNER_ONLY_FILE));
      return null;
    }
  }
  return inDataDir(dataDir, () => appendLine(sharedLogPath(dataDir), line, OWNER_ONLY_FILE));
}

export const writeEscalation = (record: LogRecord, dataDir: string): string | null =>
  inDataDir(dataDir, () => appendLine(escalationLogPath(dataDir), JSON.stringify(record), OWNER_ONLY_FILE));

const inDataDir = (dataDir: string, write: () => void) =>
  failureOf(() => {
    if (!existsSync(dataDir)) makePrivateDirectory(dataDir);
    write();
  });

function failureOf(write: () => void): string | null {
  try {
    write();
    return null;
  } catch (error) {
    return `The log could not be written: ${reasonOf(error)}`;
  }
}
