import { join } from "node:path";
import { readText } from "../files/read.ts";

export interface PluginScope {
  claudeDir: string;
  /** The directory that Claude Code was started in. Without it only the user's own settings count. */
  projectDir?: string | undefined;
}

/** The ids (`name@marketplace`) of the plugins that the settings switch on. The narrower scope wins. */
export function enabledPlugins({ claudeDir, projectDir }: PluginScope): string[] {
  const projectFiles = projectDir
    ? ["settings.json", "settings.local.json"].map((name) => join(projectDir, ".claude", name))
    : [];
  const files = [join(claudeDir, "settings.json"), ...projectFiles];
  const switches = Object.assign({}, ...files.map((path) => sectionOf(path, "enabledPlugins")));
  return Object.keys(switches).filter((id) => switches[id]);
}

export const installedPlugins = (claudeDir: string): string[] =>
  Object.keys(sectionOf(join(claudeDir, "plugins", "installed_plugins.json"), "plugins"));

function sectionOf(path: string, key: string): object {
  try {
    return JSON.parse(readText(path) ?? "{}")[key] ?? {};
  } catch {
    // Claude Code discards a file that it cannot parse, so such a file names no plugin.
    return {};
  }
}
