import { ownCommand } from "../../hosts/claude-code/install/command-line.ts";
import { findProject } from "../../session/arming/project.ts";
import type { Invocation } from "./invocation.ts";

/** The viewer needs a terminal of its own, so from inside Claude Code there is only its command to give. */
export function showWatchCommand({ cwd, env, terminal }: Invocation): void {
  terminal.print("Run this in another terminal (add --all for every project):\n");
  terminal.print(ownCommand(env, "--watch", "--cwd", findProject(cwd).root));
}
