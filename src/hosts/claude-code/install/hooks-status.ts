import { existsSync } from "node:fs";
import { reasonOf } from "../../../base/errors/cannot-check.ts";
import { realPath } from "../../../base/files/paths.ts";
import type { EventName } from "../events.ts";
import { EDITS_MATCHER, EVENT_NAMES } from "../events.ts";
import { enabledPlugins } from "../plugins.ts";
import { type SettingsScope, settingsFiles, settingsPath, valueIn } from "../settings-files.ts";
import { hasOwnMatcher, ownEntries, pythonEntries } from "./hook-entries.ts";
import { PLUGIN_ID, PYTHON_PLUGIN_ID } from "./plugin-id.ts";
import { type ClaudeSettings, parseSettings, readVerbatim } from "./settings-file.ts";

type Registered =
  /** settings.json starts this binary for every event. */
  | { kind: "installed" }
  /** settings.json has no entry, and the plugin is enabled. */
  | { kind: "plugin" }
  /** Some entry starts another file, which may be gone. */
  | { kind: "elsewhere"; command: string; exists: boolean }
  | { kind: "partial"; missing: EventName[] }
  | { kind: "missing" }
  | { kind: "unreadable"; reason: string };

export type HooksStatus = Registered & {
  /** What else stands in the way, each a sentence that says what to do. */
  warnings: string[];
  /** The one of them that keeps every hook from running. */
  switchedOff?: string;
};

export function hooksStatus(scope: SettingsScope, binaryPath: string): HooksStatus {
  try {
    const settings = parseSettings(readVerbatim(settingsPath(scope.claudeDir)) ?? "");
    const plugins = enabledPlugins(scope);
    const status = { ...registered(settings, plugins, binaryPath), warnings: warnings(settings, plugins) };
    const decider = settingsFiles(scope).findLast((path) => typeof valueIn(path, "disableAllHooks") === "boolean");
    if (!decider || !valueIn(decider, "disableAllHooks")) return status;
    const switchedOff = `No hook runs while ${decider} has disableAllHooks: take that line out.`;
    return { ...status, switchedOff, warnings: [switchedOff, ...status.warnings] };
  } catch (error) {
    return { kind: "unreadable", reason: reasonOf(error), warnings: [] };
  }
}

function registered(settings: ClaudeSettings, plugins: string[], binaryPath: string): Registered {
  const entries = ownEntries(settings, binaryPath);
  if (entries.length === 0) return { kind: plugins.includes(PLUGIN_ID) ? "plugin" : "missing" };
  const command = entries.map(({ hook }) => hook.command).find((path) => realPath(path) !== realPath(binaryPath));
  if (command !== undefined) return { kind: "elsewhere", command, exists: existsSync(command) };
  const missing = EVENT_NAMES.filter(
    (name) =>
      !entries.some((entry) => entry.event === name && (hasOwnMatcher(entry) || entry.matcher === EDITS_MATCHER)),
  );
  return missing.length > 0 ? { kind: "partial", missing } : { kind: "installed" };
}

function warnings(settings: ClaudeSettings, plugins: string[]): string[] {
  return [
    pythonEntries(settings).length > 0 && "The Python version's hooks are registered: --install-hooks replaces them.",
    plugins.includes(PYTHON_PLUGIN_ID) &&
      `The Python version's plugin reviews each turn as well. In Claude Code: /plugin uninstall ${PYTHON_PLUGIN_ID}`,
  ].filter((warning) => warning !== false);
}
