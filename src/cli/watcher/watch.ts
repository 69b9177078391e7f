import { resolve } from "node:path";
import { loadConfiguration } from "../../base/settings/load.ts";
import type { Env } from "../../base/settings/places.ts";
import { findProject } from "../../session/arming/project.ts";
import { chooseAppearance } from "./terminal/appearance.ts";
import type { Watching } from "./watching.ts";

export interface WatchOptions {
  cwd: string;
  all: boolean;
  intervalSeconds: number;
  env: Env;
}

const SHORTEST_INTERVAL_MS = 10;

/** Shows the review logs until the owner quits, and returns the exit code. */
export async function watch({ cwd, all, intervalSeconds, env }: WatchOptions): Promise<number> {
  const { settings, places } = loadConfiguration(env);
  const isTerminal = process.stdout.isTTY === true && env.TERM !== "dumb";
  const watching: Watching = {
    scope: { cwd: resolve(cwd), root: findProject(cwd).root, dataDir: places.dataDir, all },
    env,
    cacheDir: places.cacheDir,
    appearance: chooseAppearance(settings, env, { isTerminal, platform: process.platform }),
    intervalMs: Math.max(intervalSeconds * 1000, SHORTEST_INTERVAL_MS),
  };
  if (isTerminal && process.stdin.isTTY) return (await import("./interactive.ts")).showScreen(watching);
  return (await import("./plain.ts")).printEntries(watching);
}
