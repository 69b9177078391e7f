import { join } from "node:path";
import { orElse } from "../../base/errors/cannot-check.ts";
import { readText } from "../../base/files/read.ts";
import { mainRepoOf } from "../../evidence/git/worktrees.ts";

export interface SettingsScope {
  claudeDir: string;
  /** The directory that Claude Code was started in. Without it only the user's own settings count. */
  projectDir?: string | undefined;
  /** The git root above it. */
  root?: string | undefined;
}

export const settingsPath = (claudeDir: string): string => join(claudeDir, "settings.json");

/** The files that Claude Code reads, the narrowest scope last. Of the git root's it reads only the local one. */
export function settingsFiles({ claudeDir, projectDir, root }: SettingsScope): string[] {
  const fileIn = (dir: string | undefined, name: string) => (dir ? [join(dir, ".claude", name)] : []);
  const local = [projectDir, root && mainRepoOf(root)].flatMap((dir) => fileIn(dir, "settings.local.json"));
  return [...new Set([settingsPath(claudeDir), ...fileIn(projectDir, "settings.json"), ...local])];
}

/** One key's value in each of those files that has it. */
export const settingValues = (scope: SettingsScope, key: string): unknown[] =>
  settingsFiles(scope)
    .map((path) => valueIn(path, key))
    .filter(Boolean);

/** Claude Code discards a file that it cannot parse, so such a file holds nothing. */
export const valueIn = (path: string, key: string): unknown =>
  orElse(() => JSON.parse(readText(path) ?? "{}")[key], null);
