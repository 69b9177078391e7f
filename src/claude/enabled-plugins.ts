import { join } from "node:path";
import { orElse } from "../files/cannot-check.ts";
import { readText } from "../files/read.ts";

export interface PluginScope {
  claudeDir: string;
  /** The directory that Claude Code was started in. Without it only the user's own settings count. */
  projectDir?: string | undefined;
}

/** One key's value in each of Claude Code's settings files that has it, the narrowest scope last. */
export function settingValues({ claudeDir, projectDir }: PluginScope, key: string): unknown[] {
  const projectFiles = projectDir
    ? ["settings.json", "settings.local.json"].map((name) => join(projectDir, ".claude", name))
    : [];
  return [join(claudeDir, "settings.json"), ...projectFiles].map((path) => valueIn(path, key)).filter(Boolean);
}

/** The ids (`name@marketplace`) of the plugins that the settings switch on. */
export function enabledPlugins(scope: PluginScope): string[] {
  const switches = Object.assign({}, ...settingValues(scope, "enabledPlugins"));
  return Object.keys(switches).filter((id) => switches[id]);
}

export const installedPlugins = (claudeDir: string): string[] =>
  Object.keys(valueIn(join(claudeDir, "plugins", "installed_plugins.json"), "plugins") ?? {});

/** Claude Code discards a file that it cannot parse, so such a file holds nothing. */
const valueIn = (path: string, key: string): unknown => orElse(() => JSON.parse(readText(path) ?? "{}")[key], null);
