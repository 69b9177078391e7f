import { CannotCheck } from "../../../base/errors/cannot-check.ts";
import { decodePath, encodePath } from "../file-names.ts";
import type { Trees } from "../objects/trees.ts";
import { FOLDER, hashObject, type Version } from "../objects/version.ts";
import { type Entry, versionOf } from "./entry.ts";
import type { Index } from "./read-index.ts";

interface KnownTree {
  id: string;
  entryCount: number;
}

/** The tree that a commit would have now, readable through `trees`. Only folders with staged changes are worked out. */
export function treeOfIndex({ entries, extensions }: Index, trees: Trees): string {
  const known = parseKnownTrees(extensions.get("TREE") ?? Buffer.alloc(0), trees.format.idBytes);
  let next = 0;

  function build(folder: string): string {
    const cached = known.get(folder);
    if (cached) {
      next += cached.entryCount;
      return cached.id;
    }
    const pieces: Buffer[] = [];
    const add = (name: string, { mode, id }: Version) =>
      pieces.push(encodePath(`${mode.toString(8)} ${name}\0`), Buffer.from(id, "hex"));
    while (entries[next]?.path.startsWith(folder)) {
      const entry = entries[next] as Entry;
      const slash = entry.path.indexOf("/", folder.length);
      const name = entry.path.slice(folder.length, slash === -1 ? undefined : slash);
      // A sparse index lists some folders as a whole, with a final slash.
      const isWhole = slash === -1 || slash === entry.path.length - 1;
      add(name, isWhole ? versionOf(entry) : { mode: FOLDER, id: build(`${folder}${name}/`) });
      // The sides of a conflict share one path.
      while (entries[next]?.path === entry.path) next++;
    }
    const content = Buffer.concat(pieces);
    const id = hashObject(trees.format, "tree", content);
    trees.remember(id, content);
    return id;
  }
  return build("");
}

/** Git notes the tree of each folder in the index, and strikes it out when something inside is staged. */
function parseKnownTrees(bytes: Buffer, idBytes: number): Map<string, KnownTree> {
  const known = new Map<string, KnownTree>();
  let at = 0;
  function read(parent: string): void {
    const nameEnd = bytes.indexOf(0, at);
    const lineEnd = bytes.indexOf(0x0a, nameEnd);
    if (nameEnd === -1 || lineEnd === -1) throw new CannotCheck("The git index is damaged.");
    const folder = at === 0 ? "" : `${parent}${decodePath(bytes, at, nameEnd)}/`;
    const [entryCount = -1, subfolders = 0] = bytes
      .toString("latin1", nameEnd + 1, lineEnd)
      .split(" ")
      .map(Number);
    at = lineEnd + 1 + (entryCount < 0 ? 0 : idBytes);
    if (entryCount >= 0) known.set(folder, { id: bytes.toString("hex", lineEnd + 1, at), entryCount });
    if (!known.has("")) for (let left = subfolders; left > 0; left--) read(folder);
  }
  if (bytes.length > 0) read("");
  return known;
}
