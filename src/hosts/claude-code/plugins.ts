import { join } from "node:path";
import { type SettingsScope, settingValues, valueIn } from "./settings-files.ts";

/** The ids (`name@marketplace`) of the plugins that the settings switch on. */
export function enabledPlugins(scope: SettingsScope): string[] {
  const switches = Object.assign({}, ...settingValues(scope, "enabledPlugins"));
  return Object.keys(switches).filter((id) => switches[id]);
}

export const installedPlugins = (claudeDir: string): string[] =>
  Object.keys(valueIn(join(claudeDir, "plugins", "installed_plugins.json"), "plugins") ?? {});
