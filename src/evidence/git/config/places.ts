import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import type { Env } from "../../../base/settings/places.ts";
import { readLine } from "../read-bytes.ts";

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
  const onPath = windowsSystemFile(env.PATH ?? env.Path ?? "");
  return onPath ? [onPath] : programs.map((folder) => join(folder, "Git", "etc", "gitconfig"));
}

/** The system config of the first Git for Windows on `PATH`, wherever that was installed. */
export function windowsSystemFile(searchPath: string): string | null {
  const folders = searchPath.split(";").map((folder) => folder.replaceAll('"', ""));
  const folder = folders.find((folder) => isAbsolute(folder) && existsSync(join(folder, "git.exe")));
  if (folder === undefined) return null;
  // Scoop puts a stand-in on PATH, with a file beside it that names the real program.
  const target = readLine(join(folder, "git.shim"))?.match(/^path = "?([^"\r\n]+)/m)?.[1];
  const programs = target ? dirname(target) : folder;
  // The program is in cmd, bin or mingw64/bin of its installation.
  return ["..", "../.."].map((top) => join(programs, top, "etc", "gitconfig")).find(existsSync) ?? null;
}
