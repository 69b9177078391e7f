import { homedir } from "node:os";
import { join } from "node:path";
import type { Env } from "../../../base/settings/places.ts";

const home = (env: Env) => env.HOME || env.USERPROFILE || homedir();

export const expandHome = (env: Env, path: string): string =>
  path.startsWith("~/") ? home(env) + path.slice(1) : path;

export const userConfigPath = (env: Env, name: string): string =>
  join(env.XDG_CONFIG_HOME || join(home(env), ".config"), "git", name);

export const isTrue = (value: string): boolean => !/^(false|no|off|0|)$/i.test(value);

/** The config files that apply to every repository, weakest first. */
export function sharedConfigFiles(env: Env): string[] {
  const system = env.GIT_CONFIG_SYSTEM === undefined ? systemFiles(env) : [env.GIT_CONFIG_SYSTEM];
  const user =
    env.GIT_CONFIG_GLOBAL === undefined
      ? [userConfigPath(env, "config"), join(home(env), ".gitconfig")]
      : [env.GIT_CONFIG_GLOBAL];
  return [...(isTrue(env.GIT_CONFIG_NOSYSTEM ?? "") ? [] : system), ...user];
}

/** Git knows this path from its build. These are where the usual installers put it. */
function systemFiles(env: Env): string[] {
  if (process.platform === "darwin")
    return ["/etc/gitconfig", "/usr/local/etc/gitconfig", "/opt/homebrew/etc/gitconfig"];
  if (process.platform !== "win32") return ["/etc/gitconfig"];
  const programs = [env.ProgramFiles ?? [], env.LOCALAPPDATA ? join(env.LOCALAPPDATA, "Programs") : []].flat();
  return programs.map((folder) => join(folder, "Git", "etc", "gitconfig"));
}
