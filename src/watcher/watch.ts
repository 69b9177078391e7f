import { resolve } from "node:path";
import { findProject } from "../arming/project.ts";
import { loadConfiguration } from "../settings/load.ts";
import type { Env } from "../settings/places.ts";
import type { Watching } from "./options.ts";
import { clamp } from "./state.ts";
import { chooseAppearance } from "./terminal/appearance.ts";

export interface WatchOptions {
  cwd: string;
  all: boolean;
  intervalSeconds: number;
  env: Env;
}

/** A timer given more than this fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Shows the review logs until the owner quits, and returns the exit code. */
export async function watch({ cwd, all, intervalSeconds, env }: WatchOptions): Promise<number> {
  const { settings, places } = loadConfiguration(env);
  const isTerminal = process.stdout.isTTY === true && env.TERM !== "dumb";
  const watching: Watching = {
    scope: { cwd: resolve(cwd), root: findProject(cwd).root, dataDir: places.dataDir, all },
    env,
    cacheDir: places.cacheDir,
    appearance: chooseAppearance(settings, env, { isTerminal, platform: process.platform }),
    intervalMs: clamp(intervalSeconds * 1000, 10, LONGEST_TIMER_MS),
  };
  if (isTerminal && process.stdin.isTTY) return (await import("./interactive.ts")).showScreen(watching);
  return (await import("./plain.ts")).printEntries(watching);
}
