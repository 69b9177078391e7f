import { existsSync } from "node:fs";
import { extname, resolve } from "node:path";
import { reasonOf } from "../base/errors/cannot-check.ts";
import { pathWithin, realPath } from "../base/files/paths.ts";
import { isFile, readText } from "../base/files/read.ts";
import { isSecretFile } from "../base/secrets/secret-files.ts";
import { clipMiddle } from "../base/text/clip.ts";
import { filesInRequest } from "../obligations/owner-words/named-files.ts";
import type { Attachment } from "../obligations/owner-words/owner-word.ts";
import { isPlanningPath } from "../obligations/plans/plan-files.ts";
import { searchDirectories, type Workspace } from "./workspace.ts";

const FILE_CHARS = 12_000;

/** The files that a prompt names, masked. They are read at the prompt, before the agent can change what was asked. */
export async function readRequestFiles(workspace: Workspace, prompt: string): Promise<Attachment[]> {
  const wanted = filesInRequest(prompt);
  if (wanted.length === 0) return [];
  const { isIgnored } = await import("../evidence/git/is-ignored.ts");
  const { root, env, redact } = workspace;
  return wanted.flatMap(({ path, isMentioned }): Attachment[] => {
    const name = redact(path);
    const unread = (why: string) => [{ name, text: null, why }];
    const found = searchDirectories(workspace)
      .map((dir) => resolve(dir, path))
      .find((file) => existsSync(file));
    // "@sam" and "@types/node" are no files, and a document that is only named may be one to create.
    if (found === undefined)
      return extname(path) === "" ? [] : unread(isMentioned ? "it does not exist" : "it does not exist yet");
    if (!isFile(found)) return [];
    const inRepository = pathWithin(realPath(root), realPath(found));
    if (!inRepository) return unread("it lies outside the repository");
    if (isPlanningPath(inRepository, [""])) return [];
    try {
      if (isSecretFile(inRepository)) return unread("it may hold secrets");
      if (isIgnored(root, inRepository, env)) return unread("git ignores it");
      const text = readText(found) ?? "";
      return text.includes("\0")
        ? unread("it is not UTF-8 text")
        : [{ name, text: clipMiddle(redact(text).trim(), FILE_CHARS) }];
    } catch (error) {
      return unread(reasonOf(error));
    }
  });
}
