import { join } from "node:path";
import { orElse } from "../../base/errors/cannot-check.ts";
import { readText } from "../../base/files/read.ts";

export interface SettingsScope {
  claudeDir: string;
  /** The directory that Claude Code was started in. Without it only the user's own settings count. */
  projectDir?: string | undefined;
}

export const settingsPath = (claudeDir: string): string => join(claudeDir, "settings.json");

/** One key's value in each of Claude Code's settings files that has it, the narrowest scope last. */
export function settingValues({ claudeDir, projectDir }: SettingsScope, key: string): unknown[] {
  const projectFiles = projectDir
    ? ["settings.json", "settings.local.json"].map((name) => join(projectDir, ".claude", name))
    : [];
  return [settingsPath(claudeDir), ...projectFiles].map((path) => valueIn(path, key)).filter(Boolean);
}

/** Claude Code discards a file that it cannot parse, so such a file holds nothing. */
export const valueIn = (path: string, key: string): unknown =>
  orElse(() => JSON.parse(readText(path) ?? "{}")[key], null);
