import type { Trees } from "../objects/trees.ts";
import { FOLDER } from "../objects/version.ts";
import { type Entry, sparseEntry, versionOf } from "./entry.ts";

/** A sparse index lists a left-out folder as one entry, with a final slash. This lists what is in the chosen ones. */
export function openSparseFolders(entries: Entry[], trees: Trees, isChosen: (folder: string) => boolean): Entry[] {
  return entries.flatMap((entry) => {
    if (!entry.path.endsWith("/") || !isChosen(entry.path)) return entry;
    const inside = Array.from(trees.entries(versionOf(entry).id), ([name, version]) =>
      sparseEntry(entry.path + name + (version.mode === FOLDER ? "/" : ""), version),
    );
    return openSparseFolders(inside, trees, isChosen);
  });
}
