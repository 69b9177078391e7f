import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { orElse } from "../../../base/errors/cannot-check.ts";
import { pathWithin } from "../../../base/files/paths.ts";
import { textOf } from "./fields.ts";
import { linesFromStart } from "./lines-from-start.ts";
import { parseLine } from "./parse-line.ts";
import { closingMessage, lastMessages } from "./read-tail.ts";

/** Past this the client cuts a folder's name, and adds a hash. */
const NAME_CHARS = 200;

/** Holds one folder for each directory that Claude Code was started in. */
export const projectsFolder = (claudeDir: string): string => join(claudeDir, "projects");

/** The transcripts in a folder and below it. A subagent's is read with its session's, and not by itself. */
export function transcriptsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "subagents" ? [] : orElse(() => transcriptsIn(path), []);
    return entry.name.endsWith(".jsonl") ? [path] : [];
  });
}

/** The transcripts of the sessions that ran in any of these directories, or below one. */
export function transcriptsOf(claudeDir: string, directories: string[]): string[] {
  const projects = projectsFolder(claudeDir);
  const starts = directories.map((directory) => directory.replace(/[^A-Za-z0-9]/g, "-").slice(0, NAME_CHARS));
  return (
    orElse(() => readdirSync(projects), [])
      .filter((name) => starts.some((start) => name.startsWith(start)))
      .flatMap((name) => orElse(() => transcriptsIn(join(projects, name)), []))
      // "shop/api" and "shop-api" get the same name, so the transcript itself has the last word.
      .filter((path) => {
        const cwd = orElse(() => firstDirectory(path), "");
        return cwd === "" || directories.some((directory) => pathWithin(directory, cwd) !== null);
      })
  );
}

function firstDirectory(path: string): string {
  if (!statSync(path).isFile()) return "";
  for (const line of linesFromStart(path)) {
    const cwd = textOf(parseLine(line).entry.cwd);
    if (cwd !== "") return cwd;
  }
  return "";
}

/** The words that take a past session up again, to be run in the directory where it began. */
export const resumeWords = (sessionId: string): string[] => ["claude", "--resume", sessionId];

/** The transcript that was last written to in a checkout, and the message that it ends with. Empty if there is none. */
export function latestSession(claudeDir: string, root: string): { transcriptPath: string; closing: string } {
  const isHere = (path: string) => !/[\\/]\.claude[\\/]worktrees[\\/]/.test(firstDirectory(path).slice(root.length));
  const newestFirst = transcriptsOf(claudeDir, [root])
    .map((path) => ({ path, time: orElse(() => statSync(path).mtimeMs, 0) }))
    .sort((a, b) => b.time - a.time);
  // A session in which only /overseer:review was typed has nothing to say.
  const path = newestFirst.find(({ path }) => lastMessages(path, 1).length > 0 && isHere(path))?.path ?? "";
  return { transcriptPath: path, closing: closingMessage(path) ?? "" };
}
