import { findProject } from "../arming/project.ts";
import { ownCommand } from "../install/command-line.ts";
import { type HooksStatus, hooksStatus } from "../install/hooks-status.ts";
import { loadConfiguration } from "../settings/load.ts";
import type { Env } from "../settings/places.ts";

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
