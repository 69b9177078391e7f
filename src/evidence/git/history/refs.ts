import fs from "node:fs";
import { join } from "node:path";
import { CannotCheck, reasonOf } from "../../../base/errors/cannot-check.ts";
import { isObjectId } from "../objects/version.ts";
import { readLine } from "../read-bytes.ts";
import type { Repository } from "../repository.ts";

/** Null when there is no such ref. */
export async function readRef({ commonDir }: Repository, ref: string): Promise<string | null> {
  // A branch that has moved since the last `git gc` is one line in a file, which is not worth loading a package for.
  const loose = readLine(join(commonDir, ref));
  if (loose !== null && isObjectId(loose)) return loose;
  const { resolveRef } = await import("isomorphic-git");
  try {
    return await resolveRef({ fs, gitdir: commonDir, ref, depth: 6 }).then(checked);
  } catch (error) {
    if ((error as { code?: string }).code === "NotFoundError" && loose === null) return null;
    throw new CannotCheck(`The git ref ${ref} could not be read: ${reasonOf(error)}`);
  }
}

function checked(id: string): string {
  if (isObjectId(id)) return id;
  throw new Error("it names no commit.");
}

/** Null before the first commit. */
export async function readHead(repository: Repository): Promise<string | null> {
  if (repository.branch !== null) return readRef(repository, `refs/heads/${repository.branch}`);
  const file = join(repository.gitDir, "HEAD");
  const id = readLine(file) ?? "";
  if (!isObjectId(id)) throw new CannotCheck(`${file} names neither a branch nor a commit.`);
  return id;
}

export async function listRemoteBranches({ commonDir }: Repository): Promise<string[]> {
  const { listRefs } = await import("isomorphic-git");
  const names = await listRefs({ fs, gitdir: commonDir, filepath: "refs/remotes" });
  return names.filter((name) => !name.endsWith("/HEAD")).map((name) => `refs/remotes/${name}`);
}

/** The commit that an unfinished merge, rebase or cherry-pick is bringing in. */
export function readIncoming({ gitDir }: Repository): string | null {
  // REBASE_HEAD can outlive its rebase.
  const isRebasing = ["rebase-merge", "rebase-apply"].some((name) => fs.existsSync(join(gitDir, name)));
  const files = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "SQUASH_MSG", ...(isRebasing ? ["REBASE_HEAD"] : [])];
  return (
    files.map((name) => readLine(join(gitDir, name))?.match(/[0-9a-f]{40,64}/)?.[0] ?? "").find(isObjectId) ?? null
  );
}
