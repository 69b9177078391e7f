import { homedir } from "node:os";
import { join, resolve } from "node:path";
import envPaths from "env-paths";

export type Env = Readonly<Record<string, string | undefined>>;

export interface Places {
  /** Claude Code's configuration directory. */
  claudeDir: string;
  /** What the owner would miss: config.json, .key and the logs that have no plan to sit beside. */
  dataDir: string;
  /** What may be lost at any time: snapshots, counters and cached answers. */
  cacheDir: string;
}

export function findPlaces(env: Env): Places {
  const claudeDir = resolve(env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"));
  // No shell has expanded a value from Claude Code's `env` block, and a folder named "~" would land in the repository.
  const home = env.OVERSEER_HOME && resolve(env.OVERSEER_HOME.replace(/^~(?=$|[\\/])/, homedir));
  return {
    claudeDir,
    dataDir: home || join(claudeDir, "overseer"),
    cacheDir: home ? join(home, "cache") : envPaths("overseer", { suffix: "" }).cache,
  };
}
