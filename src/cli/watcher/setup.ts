import { loadConfiguration } from "../../base/settings/load.ts";
import type { Env } from "../../base/settings/places.ts";
import { ownCommand } from "../../hosts/claude-code/install/command-line.ts";
import { type HooksStatus, hooksStatus } from "../../hosts/claude-code/install/hooks-status.ts";
import { findProject } from "../../session/arming/project.ts";

/** What decides whether entries can arrive at all. */
export interface Setup {
  root: string;
  armed: boolean;
  hasKey: boolean;
  hooks: HooksStatus;
  /** How the owner runs this binary. */
  command: string;
}

export function readSetup(cwd: string, env: Env): Setup {
  const { root, marker } = findProject(cwd);
  const { places, key } = loadConfiguration(env);
  const hooks = hooksStatus(places.claudeDir, process.execPath, root);
  return { root, armed: marker !== null, hasKey: key !== null, hooks, command: ownCommand(env) };
}
