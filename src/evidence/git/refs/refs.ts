import { existsSync } from "node:fs";
import { join } from "node:path";
import { CannotCheck } from "../../../base/errors/cannot-check.ts";
import { isObjectId } from "../objects/version.ts";
import { readLine } from "../read-bytes.ts";
import type { Repository } from "../repository.ts";

/** Git's own limit. */
const SYMBOLIC_DEPTH = 5;
export const MOST_REMOTE_BRANCHES = 300;

/** The object that a shared ref names, by way of any symbolic refs. Null when there is no such ref. */
export function readRef({ refs }: Repository, ref: string): string | null {
  let value = refs.read(ref);
  for (let depth = 0; depth < SYMBOLIC_DEPTH && value?.startsWith("ref:"); depth++) {
    value = refs.read(value.slice("ref:".length).trim());
  }
  if (value === null || isObjectId(value)) return value;
  throw new CannotCheck(`The git ref ${ref} could not be read: it names no commit.`);
}

/** Null before the first commit. */
export function readHead(repository: Repository): string | null {
  if (repository.branch !== null) return readRef(repository, `refs/heads/${repository.branch}`);
  const id = repository.refs.readOwn("HEAD") ?? "";
  if (!isObjectId(id)) throw new CannotCheck(`${join(repository.gitDir, "HEAD")} names neither a branch nor a commit.`);
  return id;
}

export const listRemoteBranches = async ({ refs }: Repository): Promise<string[]> =>
  (await refs.list("refs/remotes")).filter((name) => !name.endsWith("/HEAD"));

/** The commits of the stash, newest first. */
export const readStashes = ({ refs }: Repository): string[] =>
  refs
    .readLog("refs/stash")
    .flatMap(({ to }) => to ?? [])
    .reverse();

/** The commits that the last `git fetch` or `git pull` asked for. */
export const readFetchHead = ({ gitDir }: Repository): string[] =>
  readLine(join(gitDir, "FETCH_HEAD"))?.match(/^[0-9a-f]{40,64}/gm) ?? [];

/** The commit that an unfinished merge, rebase or cherry-pick is bringing in. */
export function readIncoming({ gitDir, refs }: Repository): string | null {
  // REBASE_HEAD can outlive its rebase.
  const isRebasing = ["rebase-merge", "rebase-apply"].some((name) => existsSync(join(gitDir, name)));
  const records = [
    readLine(join(gitDir, "MERGE_HEAD")),
    refs.readOwn("CHERRY_PICK_HEAD"),
    readLine(join(gitDir, "SQUASH_MSG")),
    isRebasing ? refs.readOwn("REBASE_HEAD") : null,
  ];
  return records.map((text) => text?.match(/[0-9a-f]{40,64}/)?.[0] ?? "").find(isObjectId) ?? null;
}
