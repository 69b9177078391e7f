import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { orElse } from "../base/errors/cannot-check.ts";
import { readText } from "../base/files/read.ts";
import { isSecretFile } from "../base/secrets/secret-files.ts";
import { secretsInEnvFile, secretsInEnvironment } from "../base/secrets/variables.ts";
import type { Workspace } from "./workspace.ts";

const NOT_THE_PROJECTS =
  /^(?:\.(?!devcontainer$|docker$|config$|vercel$).*|node_modules|vendor|target|dist|build|venv|__pycache__)$/;
/** The search goes level by level, so these bound it to the folders nearest the root. */
const [MOST_FOLDERS, MOST_FILES] = [2000, 100];
/** A search that read more names than this is too slow for every hook, and its result is kept for a while. */
const QUICK_NAMES = 1000;
const KEPT_MS = 10 * 60_000;

const searchSchema = z.object({ time: z.number(), files: z.array(z.string()) });

/** A value from a `.env` file or the environment can turn up anywhere, with nothing beside it to say that it is a secret. */
export function knownSecrets(place: Pick<Workspace, "root" | "launchDir" | "env" | "store">): string[] {
  const { root, launchDir, env } = place;
  const nearest = [root, launchDir].flatMap((folder) => envFilesAmong(folder, entriesOf(folder)));
  const files = [...new Set([...nearest, ...envFilesBelow(place)])];
  return [
    ...secretsInEnvironment(env),
    ...files.flatMap((file) => orElse(() => secretsInEnvFile(readText(file) ?? ""), [])),
  ];
}

function envFilesBelow({ root, store }: Pick<Workspace, "root" | "store">): string[] {
  const searches = store.table("env-files", searchSchema);
  const last = searches.get(root);
  if (last && Math.abs(Date.now() - last.time) < KEPT_MS) return last.files;

  const [folders, files] = [[root], [] as string[]];
  let names = 0;
  for (const folder of folders) {
    const entries = entriesOf(folder);
    names += entries.length;
    files.push(...envFilesAmong(folder, entries).slice(0, MOST_FILES - files.length));
    for (const entry of entries) {
      if (folders.length < MOST_FOLDERS && entry.isDirectory() && !NOT_THE_PROJECTS.test(entry.name))
        folders.push(join(folder, entry.name));
    }
  }
  if (names > QUICK_NAMES) searches.set(root, { time: Date.now(), files });
  return files;
}

const entriesOf = (folder: string) => orElse(() => readdirSync(folder, { withFileTypes: true }), []);

const envFilesAmong = (folder: string, entries: Dirent[]) =>
  entries.flatMap(({ name }) => (/\.env|^\.dev\.vars/.test(name) && isSecretFile(name) ? join(folder, name) : []));
