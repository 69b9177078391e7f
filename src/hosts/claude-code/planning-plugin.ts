import { existsSync } from "node:fs";
import { join } from "node:path";
import { enabledPlugins, installedPlugins } from "./plugins.ts";
import type { SettingsScope } from "./settings-files.ts";

export const PLANNING_PLUGIN = "planning-with-files";

/** To be typed in Claude Code, in this order. */
export const PLANNING_INSTALL_COMMANDS: string[] = [
  `/plugin marketplace add OthmanAdi/${PLANNING_PLUGIN}`,
  `/plugin install ${PLANNING_PLUGIN}@${PLANNING_PLUGIN}`,
];

/** Each translation is a skill of its own. */
const NAMES = ["", "-ar", "-de", "-es", "-zh", "-zht"].map((suffix) => PLANNING_PLUGIN + suffix);

/** Whether the agent can use it: as an enabled plugin, or as a plain skill of the user or the project. */
export function isPlanningWithFilesInstalled({ claudeDir, projectDir }: SettingsScope): boolean {
  const homes = projectDir ? [claudeDir, join(projectDir, ".claude")] : [claudeDir];
  const isSkill = (name: string) => homes.some((home) => existsSync(join(home, "skills", name, "SKILL.md")));
  // A project's settings can enable a plugin that this user has never installed.
  const isUsable = (id: string) =>
    NAMES.some((name) => id.startsWith(`${name}@`)) && installedPlugins(claudeDir).includes(id);
  return NAMES.some(isSkill) || enabledPlugins({ claudeDir, projectDir }).some(isUsable);
}
