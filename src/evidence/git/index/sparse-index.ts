import type { Trees } from "../objects/trees.ts";
import { FOLDER } from "../objects/version.ts";
import { type Entry, modeOf, sparseEntry, versionOf } from "./entry.ts";

/** A sparse index lists a left-out folder as one entry. */
const isFolder = (entry: Entry) => modeOf(entry) === FOLDER;

/** Lists what is in the chosen ones of those folders. */
export function openSparseFolders(entries: Entry[], trees: Trees, isChosen: (folder: string) => boolean): Entry[] {
  if (!entries.some(isFolder)) return entries;
  return entries.flatMap((entry) => {
    if (!isFolder(entry) || !isChosen(entry.path)) return entry;
    const inside = Array.from(trees.entries(versionOf(entry).id), ([name, version]) =>
      sparseEntry(entry.path + name + (version.mode === FOLDER ? "/" : ""), version),
    );
    return openSparseFolders(inside, trees, isChosen);
  });
}
