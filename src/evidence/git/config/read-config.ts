import { realpathSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { CannotCheck, orElse } from "../../../base/errors/cannot-check.ts";
import type { Env } from "../../../base/settings/places.ts";
import { comparable, compileWildcard } from "../patterns/wildcard.ts";
import { readBytes } from "../read-bytes.ts";
import { expandHome, isTrue, sharedConfigFiles } from "./places.ts";
import { parseConfig, type Setting } from "./syntax.ts";

export interface Config {
  text(key: string): string | undefined;
  flag(key: string, fallback: boolean): boolean;
  matching(key: RegExp): Setting[];
}

interface Subject {
  root: string;
  gitDir: string;
  commonDir: string;
  branch: string | null;
  env: Env;
}

const INCLUDE = /^include(?:if\.([a-z/]+):(.*))?\.path$/;
const REMOTE_URL = /^remote\..*\.url$/;
/** Git's own limit. */
const INCLUDE_DEPTH = 10;

/** System, user, repository, worktree and environment, with their includes. */
export function readConfig(subject: Subject): Config {
  const { gitDir, commonDir, env } = subject;
  const local = readSettings(join(commonDir, "config"));
  const remoteUrls = local.flatMap(([key, url]) => (REMOTE_URL.test(key) ? [url] : []));

  function withIncludes(file: string, settings = readSettings(file), depth = 0): Setting[] {
    if (depth > INCLUDE_DEPTH) throw new CannotCheck(`The git config ${file} includes itself.`);
    return settings.flatMap(([key, value]): Setting[] => {
      const [isInclude, condition, pattern = ""] = INCLUDE.exec(key) ?? [];
      if (!isInclude || (condition && !holds(condition, pattern, { ...subject, file, remoteUrls })))
        return [[key, value]];
      return withIncludes(resolve(dirname(file), expandHome(env, value)), undefined, depth + 1);
    });
  }

  const hasWorktreeConfig = toConfig(local).flag("extensions.worktreeconfig", false);
  return toConfig([
    ...sharedConfigFiles(env).flatMap((file) => withIncludes(file)),
    ...withIncludes(join(commonDir, "config"), local),
    ...(hasWorktreeConfig ? withIncludes(join(gitDir, "config.worktree")) : []),
    ...fromEnvironment(env),
  ]);
}

export function readSettings(file: string): Setting[] {
  return parseConfig(new TextDecoder().decode(readBytes(file) ?? undefined), file);
}

export function toConfig(settings: Setting[]): Config {
  const last = new Map(settings);
  return {
    text: (key) => last.get(key),
    flag: (key, fallback) => isTrue(last.get(key) ?? String(fallback)),
    matching: (pattern) => settings.filter(([key]) => pattern.test(key)),
  };
}

function holds(condition: string, pattern: string, facts: Subject & { file: string; remoteUrls: string[] }): boolean {
  const ignoreCase = condition.endsWith("/i");
  const fitsAny = (wildcard: string, subjects: string[]) => {
    const matches = compileWildcard(wildcard.replace(/\/$/, "/**"), ignoreCase);
    return subjects.some((subject) => matches(comparable(subject, ignoreCase).split("/")));
  };
  if (condition === "onbranch") return fitsAny(pattern, facts.branch ? [facts.branch] : []);
  if (condition === "hasconfig") return fitsAny(pattern.replace("remote.*.url:", ""), facts.remoteUrls);
  if (!/^(gitdir|worktree)(\/i)?$/.test(condition)) return false;
  const slashed = (path: string) => (process.platform === "win32" ? path.replaceAll("\\", "/") : path);
  const path = pattern.startsWith("./") ? dirname(facts.file) + pattern.slice(1) : expandHome(facts.env, pattern);
  const real = (folder: string) => orElse(() => realpathSync(folder), folder);
  const spellings = condition.startsWith("gitdir") ? [facts.gitDir, real(facts.gitDir)] : [real(facts.root)];
  return fitsAny(slashed(isAbsolute(path) ? path : `**/${path}`), spellings.map(slashed));
}

function fromEnvironment(env: Env): Setting[] {
  const settings: Setting[] = [];
  for (let index = 0; index < Number(env.GIT_CONFIG_COUNT); index++) {
    const key = env[`GIT_CONFIG_KEY_${index}`];
    if (key === undefined) break;
    settings.push([
      key.replace(/^[^.]*|[^.]*$/g, (part) => part.toLowerCase()),
      env[`GIT_CONFIG_VALUE_${index}`] ?? "",
    ]);
  }
  return settings;
}
