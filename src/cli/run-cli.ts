import { existsSync, realpathSync, statSync } from "node:fs";
import { reasonOf } from "../base/errors/cannot-check.ts";
import { ACTIONS } from "./actions.ts";
import { processTerminal } from "./commands/terminal.ts";
import { parseArguments } from "./parse-arguments.ts";

/** As for diff and grep, 1 is kept for a finding. */
const COULD_NOT = 2;

export async function runCli(args: string[]): Promise<number> {
  const terminal = processTerminal();
  // A reader such as `head` may close the pipe early, and the command's own exit code must still stand.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  try {
    const request = parseArguments(args);
    if (request.kind === "refuse") throw new Error(`${request.reason}\nRun overseer --help for the commands.`);
    if (request.kind === "show") {
      terminal.print(request.text);
      return 0;
    }
    const invocation = { cwd: realDirectory(request.cwd ?? "."), env: process.env, terminal };
    const exitCode = await ACTIONS[request.action].run(invocation, request.modifiers);
    return typeof exitCode === "number" ? exitCode : 0;
  } catch (error) {
    terminal.warn(`overseer: ${reasonOf(error)}`);
    return COULD_NOT;
  }
}

/** With links resolved, as in the payloads, so that a command and a hook mean the same project by the same path. */
function realDirectory(path: string): string {
  if (!existsSync(path) || !statSync(path).isDirectory()) throw new Error(`"${path}" is not a directory.`);
  return realpathSync(path);
}
