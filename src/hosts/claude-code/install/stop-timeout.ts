import { join } from "node:path";
import { orElse } from "../../../base/errors/cannot-check.ts";
import type { Env } from "../../../base/settings/places.ts";
import { DEFAULT_SETTINGS } from "../../../base/settings/table.ts";
import { EVENTS } from "../events.ts";
import { enabledPlugins } from "../plugins.ts";
import { settingsPath } from "../settings-files.ts";
import { ownEntries } from "./hook-entries.ts";
import { PLUGIN_ID } from "./plugin-id.ts";
import { parseSettings, readVerbatim } from "./settings-file.ts";

/** The seconds that a Stop needs for everything but the owner's own commands. */
export const REVIEW_SECONDS = 60;

/** The seconds that Claude Code gives the Stop hook, by the entry that it starts overseer from. */
function registeredSeconds(claudeDir: string, env: Env): number {
  const path = env.CLAUDE_PLUGIN_ROOT ? join(env.CLAUDE_PLUGIN_ROOT, "hooks", "hooks.json") : settingsPath(claudeDir);
  const entries = orElse(() => ownEntries(parseSettings(readVerbatim(path) ?? ""), process.execPath), []);
  const stop = entries.find(({ event }) => event === "Stop");
  // Outside a hook the plugin's own file cannot be found, and the one that ships with this version stands for it.
  if (!stop && !env.CLAUDE_PLUGIN_ROOT && enabledPlugins({ claudeDir }).includes(PLUGIN_ID))
    return EVENTS.Stop.timeout + DEFAULT_SETTINGS.verify_timeout;
  return Number(stop?.hook.timeout) || EVENTS.Stop.timeout;
}

/** How long the owner's commands may run: `verify_timeout`, or less where the Stop hook's entry is too short for that. */
export const secondsForVerify = (claudeDir: string, env: Env, verifyTimeout: number): number =>
  Math.max(0, Math.min(verifyTimeout, registeredSeconds(claudeDir, env) - REVIEW_SECONDS));
