import { existsSync, lstatSync } from "node:fs";
import { join, resolve } from "node:path";
import { CannotCheck, orElse } from "../../../base/errors/cannot-check.ts";
import { DOCUMENT_BYTES, megabytes } from "../../../base/files/limits.ts";
import { readText } from "../../../base/files/read.ts";
import { expandHome, userConfigPath } from "../config/places.ts";
import { folderOf, onDisk } from "../file-names.ts";
import { readBytes } from "../read-bytes.ts";
import type { Repository } from "../repository.ts";
import { comparable, compileWildcard } from "./wildcard.ts";

export type Matching = Pick<Repository, "ignoreCase">;

/** A line of a .gitignore or .gitattributes file. `names` is the path from the root, as `namesOf` gives it. */
export type PathPattern = (names: string[], isDirectory: boolean) => boolean;

export const namesOf = ({ ignoreCase }: Matching, path: string): string[] => comparable(path, ignoreCase).split("/");

/** `depth` counts the folders above the file that holds the pattern. */
export function compilePattern({ ignoreCase }: Matching, line: string, depth: number): PathPattern {
  const foldersOnly = line.endsWith("/");
  const pattern = foldersOnly ? line.slice(0, -1) : line;
  const isAnchored = pattern.includes("/");
  const literalEnd = comparable(pattern.split(/[*?\]\\/]/).at(-1) ?? "", ignoreCase);
  // Most patterns are turned down by their ending alone, and are never compiled.
  let matches: ReturnType<typeof compileWildcard> | undefined;
  return (names, isDirectory) => {
    if ((foldersOnly && !isDirectory) || !names[names.length - 1]?.endsWith(literalEnd)) return false;
    matches ??= compileWildcard(pattern.replace(/^\//, ""), ignoreCase);
    return matches(names.slice(isAnchored ? depth : -1));
  };
}

/** Gives the rules in force in a folder ("" or "a/b/"), weakest first: `outermost`, then each file on the way down. */
export function rulesByFolder<Rule>(
  { root }: Repository,
  fileName: string,
  outermost: () => Rule[],
  parse: (text: string, depth: number) => Rule[],
): (folder: string) => Rule[] {
  const known = new Map<string, Rule[]>();
  function rulesIn(folder: string): Rule[] {
    const inherited = folder === "" ? outermost() : lookUp(folderOf(folder));
    const text = readInTree(root, folder + fileName);
    return text ? [...inherited, ...parse(text, folder.split("/").length - 1)] : inherited;
  }
  const lookUp = (folder: string) => known.getOrInsertComputed(folder, rulesIn);
  return lookUp;
}

/** Git follows no link to a pattern file inside the working tree. */
function readInTree(root: string, path: string): string {
  const file = onDisk(root, path);
  const stats = orElse(() => lstatSync(file, { throwIfNoEntry: false }), undefined);
  if (!stats?.isFile()) return "";
  if (stats.size > DOCUMENT_BYTES) throw new CannotCheck(`${path} is over the limit of ${megabytes(DOCUMENT_BYTES)}.`);
  return new TextDecoder().decode(readBytes(file) ?? undefined);
}

/** The user's own file for all repositories, named by `setting` or else found beside their git config. */
export function readUserPatterns({ root, config, env }: Repository, setting: string, fileName: string): string {
  const located = (path: string) => resolve(root, expandHome(env, path));
  const named = config.text(setting);
  const optional = named?.match(/^:\(optional\)(.*)/s)?.[1];
  const chosen = optional === undefined ? named : existsSync(located(optional)) ? optional : undefined;
  const path = chosen ?? userConfigPath(env, fileName);
  // Naming /dev/null is a common way to have no such file.
  return path && !/^(\/dev\/null|nul)$/i.test(path) ? (readText(located(path)) ?? "") : "";
}

export const readInfoPatterns = ({ commonDir }: Repository, fileName: string): string =>
  readText(join(commonDir, "info", fileName)) ?? "";
