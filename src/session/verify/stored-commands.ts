import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { CannotCheck, orElse } from "../../base/errors/cannot-check.ts";
import { readText } from "../../base/files/read.ts";
import { makePrivateDirectory, OWNER_ONLY_FILE, replaceFile } from "../../base/files/write.ts";
import { digest } from "../../base/text/digest.ts";
import { mainRepoOf } from "../../evidence/git/worktrees.ts";

const schema = z.object({ commands: z.array(z.string()) });

/** In the data directory, because a repository must not be able to have anything run. Worktrees share one file. */
const pathFor = (dataDir: string, root: string) => join(dataDir, "verify", `${digest(mainRepoOf(root))}.json`);

/** The commands that the owner wants run after each turn here. Throws CannotCheck if their file is damaged. */
export function readVerifyCommands(dataDir: string, root: string): string[] {
  if (!mayHaveVerifyCommands(dataDir)) return [];
  const path = pathFor(dataDir, root);
  const text = readText(path);
  if (text === null) return [];
  const stored = schema.safeParse(orElse(() => JSON.parse(text), null)).data;
  if (!stored)
    throw new CannotCheck(`${path} is damaged, so no verify command runs. Run \`overseer --set-verify\` again.`);
  return stored.commands;
}

export function writeVerifyCommands(dataDir: string, root: string, commands: string[]): void {
  const path = pathFor(dataDir, root);
  if (commands.length === 0) {
    rmSync(path, { force: true });
    return;
  }
  makePrivateDirectory(join(dataDir, "verify"));
  replaceFile(path, `${JSON.stringify({ v: 1, repo: mainRepoOf(root), commands }, null, 2)}\n`, OWNER_ONLY_FILE);
}

/** False for most owners, whose Stops then load nothing that runs commands. */
export const mayHaveVerifyCommands = (dataDir: string): boolean => existsSync(join(dataDir, "verify"));
