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
  const switches = Object.assign({}, ...[join(claudeDir, "settings.json"), ...projectFiles].map(switchesIn));
  return Object.keys(switches).filter((id) => switches[id]);
}

function switchesIn(settingsPath: string): unknown {
  try {
    return JSON.parse(readText(settingsPath) ?? "{}").enabledPlugins;
  } catch {
    // Claude Code discards such a file whole, so it enables nothing.
    return {};
  }
}
