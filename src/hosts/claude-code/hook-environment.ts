import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../../base/settings/places.ts";
import { givenLaunchDirectory } from "./environment.ts";
import { type SettingsScope, settingsFiles, valueIn } from "./settings-files.ts";

interface Command {
  claudeDir: string;
  root: string;
  cwd: string;
  env: Env;
}

/** A terminal cannot know where Claude Code will be started. A directory with settings of its own is taken to be it. */
export const scopeOfCommand = ({ claudeDir, root, cwd, env }: Command): SettingsScope => ({
  claudeDir,
  root,
  projectDir: givenLaunchDirectory(env) ?? (existsSync(join(cwd, ".claude")) ? cwd : root),
});

/** `env` with the `env` blocks of Claude Code's settings laid over it, and the file that sets each variable. */
export function hookEnvironment(scope: SettingsScope, env: Env): { env: Env; setBy: Map<string, string> } {
  const variables = settingsFiles(scope).flatMap((path) =>
    Object.entries(valueIn(path, "env") ?? {}).map(([name, value]) => ({ name, value: String(value), path })),
  );
  return {
    env: { ...env, ...Object.fromEntries(variables.map(({ name, value }) => [name, value])) },
    setBy: new Map(variables.map(({ name, path }) => [name, path])),
  };
}
