import { statSync } from "node:fs";
import { join } from "node:path";
import { orElse } from "../../base/errors/cannot-check.ts";
import { DIFFED_FILE_BYTES } from "../../base/files/limits.ts";
import { readText } from "../../base/files/read.ts";
import { folderOf } from "../git/file-names.ts";
import { languageOf } from "../languages.ts";
import type { FileChange } from "./file-change.ts";

const [MOST_FILES, MOST_BYTES] = [3000, 16 * 1024 * 1024];

interface Search {
  root: string;
  /** Every file of the working tree. */
  paths: string[];
  /** All that the turn has changed so far. */
  changes: Pick<FileChange, "path" | "hunks">[];
}

/** Whether each line of some code stood in the repository when the turn began. Files like `near` are searched, nearest first. */
export function stoodBefore({ root, paths, changes }: Search, code: string, near: string): boolean {
  const missing = new Set(code.split("\n").map((line) => line.trim())).difference(new Set([""]));
  const changed = new Map(changes.map(({ path, hunks }) => [path, hunks.flatMap(({ lines }) => lines)]));
  const count = (lines: string[], text: string) => lines.filter((line) => line.trim() === text).length;
  const marked = (path: string, mark: string) =>
    (changed.get(path) ?? []).flatMap((line) => (line[0] === mark ? line.slice(1) : []));

  const alike = paths.filter((path) => languageOf(path) === languageOf(near));
  const byDistance = Map.groupBy(alike, (path) => sharedFolder(path, near).length);
  const nearestFirst = [...byDistance].sort(([a], [b]) => b - a).flatMap(([, some]) => some);
  let bytes = 0;
  for (const path of new Set([...changed.keys(), ...nearestFirst.slice(0, MOST_FILES)])) {
    if (missing.size === 0 || bytes > MOST_BYTES) break;
    const file = join(root, path);
    const text = orElse(() => (statSync(file).size <= DIFFED_FILE_BYTES && readText(file)) || "", "");
    bytes += text.length;
    for (const line of missing) {
      const now = text.includes(line) ? count(text.split("\n"), line) : 0;
      if (now + count(marked(path, "-"), line) > count(marked(path, "+"), line)) missing.delete(line);
    }
  }
  return missing.size === 0;
}

function sharedFolder(path: string, other: string): string {
  let folder = folderOf(other);
  while (!path.startsWith(folder)) folder = folderOf(folder);
  return folder;
}
