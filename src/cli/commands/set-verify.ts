import { loadConfiguration } from "../../base/settings/load.ts";
import { bullets } from "../../base/text/wording.ts";
import { plainSteps } from "../../evidence/commands/shell/plain-command.ts";
import { ownCommand } from "../../hosts/claude-code/install/command-line.ts";
import { secondsForVerify } from "../../hosts/claude-code/install/stop-timeout.ts";
import { isOutsideClaude } from "../../session/arming/owner-actions.ts";
import { findProject } from "../../session/arming/project.ts";
import { writeVerifyCommands } from "../../session/verify/stored-commands.ts";
import type { Invocation } from "./invocation.ts";

/** What is left over when the quotes around `npm test` or `go vet ./...` are forgotten. */
const IS_ARGUMENT = /^(?:test|run|build|check|lint|typecheck|vet|clippy|verify|\.|.*\/(?:\.\.\.)?)$/;

export function setVerify({ cwd, env, terminal }: Invocation, { values }: { values: string[] }): void {
  // These commands run outside Claude Code's permissions, so the agent must not be the one to choose them.
  if (!isOutsideClaude(env)) throw new Error("Only the owner sets these commands. Run this in a terminal of your own.");
  const { root, isGit, marker } = findProject(cwd);
  if (!isGit) throw new Error(`${root} is not in a git repository.`);
  const commands = [...new Set(values.map((command) => command.trim()))];
  const stray = commands.slice(1).find((command) => IS_ARGUMENT.test(command));
  if (stray)
    throw new Error(`"${stray}" is no command by itself. Put each command in quotes, as in --set-verify "npm test".`);
  for (const command of commands) plainSteps(command);
  const { places, settings } = loadConfiguration(env);
  writeVerifyCommands(places.dataDir, root, commands);
  if (commands.length === 0) {
    terminal.print(`overseer runs no commands of yours in ${root}`);
    return;
  }

  terminal.print(`After each turn that changes source in ${root}, overseer runs:\n${bullets(commands)}`);
  terminal.print("This runs the agent's code as you, outside Claude Code's permissions.");
  if (marker === null) terminal.print(`The repository is not armed yet: ${ownCommand(env, "--enable")}`);
  const warning = shortEntryWarning({ env }, places.claudeDir, settings.verify_timeout);
  if (warning) terminal.warn(warning);
}

/** Null when the Stop hook's entry leaves the commands all of `verify_timeout`. */
export function shortEntryWarning({ env }: Pick<Invocation, "env">, claudeDir: string, timeout: number): string | null {
  const seconds = secondsForVerify(claudeDir, env, timeout);
  return seconds < timeout
    ? `The Stop hook leaves your commands ${seconds} of verify_timeout's ${timeout} seconds. Reinstall it: ${ownCommand(env, "--install-hooks")}`
    : null;
}
