import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { CannotCheck } from "../../base/errors/cannot-check.ts";
import { realPath } from "../../base/files/paths.ts";
import type { Env } from "../../base/settings/places.ts";
import { type Config, readConfig } from "./config/read-config.ts";
import { OBJECT_FORMATS, type ObjectFormat } from "./objects/version.ts";
import { readLine } from "./read-bytes.ts";
import { openRefFiles } from "./refs/ref-files.ts";
import type { RefStorage } from "./refs/ref-storage.ts";
import { openReftable } from "./refs/reftable.ts";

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
  refs: RefStorage;
  ignoreCase: boolean;
  env: Env;
}

/** What the file HEAD holds when the real HEAD is in a reftable. */
const REFTABLE_HEAD = "ref: refs/heads/.invalid";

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
  // The config names the format too, but which parts of the config apply can depend on the branch.
  const refs = (readLine(join(gitDir, "HEAD")) === REFTABLE_HEAD ? openReftable : openRefFiles)(gitDir, commonDir);
  const branch = refs.readOwn("HEAD")?.match(/^ref:\s*refs\/heads\/(.+)/)?.[1] ?? null;
  const config = readConfig({ root, gitDir, commonDir, branch, env });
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
    refs,
    ignoreCase: config.flag("core.ignorecase", false),
    env,
  };
  const unsupported = unsupportedFeature(repository);
  if (unsupported) throw cannotRead(unsupported);
  return repository;
}

function unsupportedFeature({ root, gitDir, commonDir, config, refs }: Repository): string | null {
  const refStorage = config.text("extensions.refstorage") ?? "files";
  if (refStorage !== refs.format) return `keeps its branches in the ${refStorage} format`;
  if (Number(config.text("core.repositoryformatversion")) > 1) return "has a format newer than version 1";
  // A linked worktree does not inherit these two.
  if (gitDir !== commonDir) return null;
  if (config.flag("core.bare", false)) return "has no working tree (core.bare)";
  const workTree = config.text("core.worktree");
  return workTree && realPath(resolve(realPath(gitDir), workTree)) !== realPath(root)
    ? "has its files elsewhere (core.worktree)"
    : null;
}
