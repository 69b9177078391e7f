import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { CannotCheck } from "../../base/errors/cannot-check.ts";
import { realPath } from "../../base/files/paths.ts";
import type { Env } from "../../base/settings/places.ts";
import { type Config, readConfig } from "./config/read-config.ts";
import { OBJECT_FORMATS, type ObjectFormat } from "./objects/version.ts";
import { readLine } from "./read-bytes.ts";

export interface Repository {
  root: string;
  /** Holds what belongs to this working tree: HEAD, its log and the index. */
  gitDir: string;
  /** Holds what linked worktrees share: objects, branches and config. */
  commonDir: string;
  /** Null on a detached head. */
  branch: string | null;
  config: Config;
  format: ObjectFormat;
  ignoreCase: boolean;
  env: Env;
}

/** Null unless `root` is the top of a working tree. */
export function findGitDir(root: string): string | null {
  const pointer = readLine(join(root, ".git"));
  const gitDir = pointer?.startsWith("gitdir:")
    ? resolve(root, pointer.slice("gitdir:".length).trim())
    : join(root, ".git");
  return existsSync(join(gitDir, "HEAD")) ? gitDir : null;
}

export function openRepository(root: string, env: Env): Repository {
  const gitDir = findGitDir(root);
  if (gitDir === null) throw new CannotCheck(`${root} is not a git repository.`);
  const commonDir = resolve(gitDir, readLine(join(gitDir, "commondir")) ?? ".");
  const branch = readLine(join(gitDir, "HEAD"))?.match(/^ref:\s*refs\/heads\/(.+)/)?.[1] ?? null;
  const config = readConfig({ gitDir, commonDir, branch, env });
  const cannotRead = (why: string) => new CannotCheck(`The repository at ${root} ${why}, which overseer cannot read.`);
  const hashName = config.text("extensions.objectformat") ?? "sha1";
  const format = OBJECT_FORMATS.find(({ hash }) => hash === hashName);
  if (!format) throw cannotRead(`names its objects by ${hashName}`);
  const repository = {
    root,
    gitDir,
    commonDir,
    branch,
    config,
    format,
    ignoreCase: config.flag("core.ignorecase", false),
    env,
  };
  const unsupported = unsupportedFeature(repository);
  if (unsupported) throw cannotRead(unsupported);
  return repository;
}

function unsupportedFeature({ root, gitDir, commonDir, config }: Repository): string | null {
  const refStorage = config.text("extensions.refstorage") ?? "files";
  if (refStorage !== "files") return `keeps its branches in the ${refStorage} format`;
  if (Number(config.text("core.repositoryformatversion")) > 1) return "has a format newer than version 1";
  // A linked worktree does not inherit these two.
  if (gitDir !== commonDir) return null;
  if (config.flag("core.bare", false)) return "has no working tree (core.bare)";
  const workTree = config.text("core.worktree");
  return workTree && realPath(resolve(realPath(gitDir), workTree)) !== realPath(root)
    ? "has its files elsewhere (core.worktree)"
    : null;
}
