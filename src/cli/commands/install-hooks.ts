import { reasonOf } from "../../base/errors/cannot-check.ts";
import { loadConfiguration } from "../../base/settings/load.ts";
import { findPlaces } from "../../base/settings/places.ts";
import { ownCommand } from "../../hosts/claude-code/install/command-line.ts";
import { hooksStatus } from "../../hosts/claude-code/install/hooks-status.ts";
import { PLUGIN_ID, PLUGIN_NAME } from "../../hosts/claude-code/install/plugin-id.ts";
import { registerHooks, unregisterHooks } from "../../hosts/claude-code/install/register.ts";
import {
  installSlashCommands,
  removeSlashCommands,
  SLASH_COMMAND_NAMES,
} from "../../hosts/claude-code/install/slash-commands.ts";
import { settingsPath } from "../../hosts/claude-code/settings-files.ts";
import type { Invocation } from "./invocation.ts";

export function installHooks({ env, terminal }: Invocation): void {
  // From source, the running executable is Bun, which would then be started for every event.
  if (!Bun.isStandaloneExecutable) throw new Error("Only the compiled binary can be installed: run npm run build.");
  const { places, key, settings } = loadConfiguration(env);
  const path = settingsPath(places.claudeDir);
  const change = orLeftAlone(path, () => registerHooks(places.claudeDir, process.execPath, settings.verify_timeout));
  terminal.print(`${change.kind === "changed" ? "Hooks registered in" : "The hooks were already in"} ${path}`);
  if (change.kind === "changed" && change.backup) terminal.print(`  backup: ${change.backup}`);
  terminal.print(`  they start ${process.execPath} (if you move that file, run --install-hooks again)`);

  installSlashCommands(places.claudeDir);
  terminal.print(`Slash commands: ${SLASH_COMMAND_NAMES.map((name) => `/${PLUGIN_NAME}:${name}`).join(" ")}`);
  for (const warning of hooksStatus(places, process.execPath).warnings) terminal.warn(warning);

  terminal.print("\nNext:");
  terminal.print(`  ${ownCommand(env, "--enable")}    (in each repository to be reviewed)`);
  if (settings.reviewer === "gemini" && !key)
    terminal.print(
      `  ${ownCommand(env, "--set-key")}   (optional: stores a Gemini API key; --set-reviewer picks another model)`,
    );
}

export function uninstallHooks({ env, terminal }: Invocation): void {
  const { claudeDir, dataDir } = findPlaces(env);
  const path = settingsPath(claudeDir);
  const removed = orLeftAlone(path, () => unregisterHooks(claudeDir, process.execPath));
  removeSlashCommands(claudeDir);
  terminal.print(removed ? `Hooks and slash commands removed: ${path}` : `No hook of overseer's is in ${path}`);
  terminal.print(`Your key, config and logs stay in ${dataDir}`);
  if (hooksStatus({ claudeDir }, process.execPath).kind === "plugin")
    terminal.warn(`The plugin still runs overseer. In Claude Code: /plugin uninstall ${PLUGIN_ID}`);
}

function orLeftAlone<T>(path: string, edit: () => T): T {
  try {
    return edit();
  } catch (error) {
    throw new Error(`${reasonOf(error)}.\n${path} was left as it is. Mend that, then run this again.`);
  }
}
