import { reasonOf } from "../base/errors/cannot-check.ts";
import type { Invocation } from "../cli/commands/invocation.ts";
import { recordingTerminal } from "../cli/commands/terminal.ts";
import { block, type HookOutput } from "../hosts/claude-code/hook-output.ts";
import { PLUGIN_NAME } from "../hosts/claude-code/install/plugin-id.ts";
import { SLASH_COMMAND_NAMES, type SlashCommand } from "../hosts/claude-code/install/slash-commands.ts";
import type { Hook } from "./hook.ts";

const HANDLERS: Record<SlashCommand, (invocation: Invocation, typed: string) => Promise<unknown>> = {
  status: async (invocation) => (await import("../cli/commands/show-config.ts")).showConfig(invocation),
  arm: async (invocation) => (await import("../cli/commands/arm.ts")).arm(invocation),
  // The agent cannot invoke these commands, so this one was typed.
  disarm: async (invocation) => (await import("../cli/commands/arm.ts")).disarm(invocation, { byOwner: true }),
  review: async (invocation) => (await import("../cli/commands/once.ts")).once(invocation),
  report: async (invocation, typed) =>
    (await import("../cli/commands/report/typed-report.ts")).typedReport(invocation, typed),
  async dismiss(invocation, typed) {
    const { dismiss } = await import("../cli/commands/dismiss.ts");
    for (const id of typed.match(/[^\s,]+/g) ?? [""]) {
      try {
        dismiss(invocation, { id, byOwner: true });
      } catch (error) {
        // One mistyped id must not keep the others from being dismissed.
        invocation.terminal.warn(`overseer: ${reasonOf(error)}`);
      }
    }
  },
  watch: async (invocation) => (await import("../cli/commands/show-watch-command.ts")).showWatchCommand(invocation),
};

/** Runs a slash command here. Blocking the prompt shows the owner its output, in place of a model's answer. */
export async function onSlashCommand({ payload, env }: Hook<"UserPromptExpansion">): Promise<HookOutput> {
  const name = SLASH_COMMAND_NAMES.find((candidate) => payload.commandName === `${PLUGIN_NAME}:${candidate}`);
  if (!name) return {};
  const terminal = recordingTerminal();
  try {
    await HANDLERS[name]({ cwd: payload.cwd, env, terminal }, payload.commandArguments);
  } catch (error) {
    terminal.warn(`overseer: ${reasonOf(error)}`);
  }
  return block(terminal.text());
}
