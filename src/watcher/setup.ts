import { findProject } from "../arming/project.ts";
import { type HooksStatus, hooksStatus } from "../install/hooks-status.ts";
import { loadConfiguration } from "../settings/load.ts";
import type { Env } from "../settings/places.ts";

/** What decides whether entries can arrive at all. */
export interface Setup {
  root: string;
  armed: boolean;
  hasKey: boolean;
  hooks: HooksStatus;
}

export function readSetup(cwd: string, env: Env): Setup {
  const { root, marker } = findProject(cwd);
  const { places, key } = loadConfiguration(env);
  const hooks = hooksStatus(places.claudeDir, process.execPath, root);
  return { root, armed: marker !== null, hasKey: key !== null, hooks };
}
