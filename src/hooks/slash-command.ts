import type { Invocation } from "../commands/invocation.ts";
import { recordingTerminal } from "../commands/terminal.ts";
import { reasonOf } from "../files/cannot-check.ts";
import { PLUGIN_NAME } from "../install/plugin-id.ts";
import { SLASH_COMMAND_NAMES, type SlashCommand } from "../install/slash-commands.ts";
import type { Env } from "../settings/places.ts";

export interface TypedCommand {
  /** Without the slash, such as `overseer:status`. */
  commandName: string;
  cwd: string;
  sessionId?: string;
}

const HANDLERS: Partial<Record<SlashCommand, (invocation: Invocation) => Promise<unknown>>> = {
  status: async (invocation) => (await import("../commands/show-config.ts")).showConfig(invocation),
  arm: async (invocation) => (await import("../commands/arm.ts")).arm(invocation),
  // The agent cannot invoke these commands, so this one was typed.
  disarm: async (invocation) => (await import("../commands/arm.ts")).disarm(invocation, { byOwner: true }),
  watch: async (invocation) => (await import("../commands/watch-command.ts")).showWatchCommand(invocation),
};

/** Runs a slash command, and gives the text to show the owner in place of a model's answer. Null if it is not ours. */
export async function serveSlashCommand({ commandName, cwd }: TypedCommand, env: Env): Promise<string | null> {
  const name = SLASH_COMMAND_NAMES.find((candidate) => commandName === `${PLUGIN_NAME}:${candidate}`);
  if (!name) return null;
  const terminal = recordingTerminal();
  try {
    await HANDLERS[name]?.({ cwd, env, terminal });
  } catch (error) {
    terminal.warn(`overseer: ${reasonOf(error)}`);
  }
  return terminal.text();
}
