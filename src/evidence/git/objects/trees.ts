import { CannotCheck } from "../../../base/errors/cannot-check.ts";
import { CHANGED_PATHS } from "../../../base/files/limits.ts";
import { decodePath } from "../file-names.ts";
import type { ObjectStore } from "./object-store.ts";
import {
  type Difference,
  EXECUTABLE,
  FILE,
  FOLDER,
  isSameVersion,
  type ObjectFormat,
  type Version,
} from "./version.ts";

/** Each `tree` is the id of a tree or of a commit. Null is the empty tree. */
export interface Trees {
  format: ObjectFormat;
  entries(tree: string | null): Map<string, Version>;
  versionAt(tree: string | null, path: string): Version | null;
  /** Opens only the folders that differ. */
  compare(before: string | null, after: string | null): Difference[];
  /** Makes a tree readable that git has not stored. */
  remember(id: string, content: Buffer): void;
}

export function checkPathCount(count: number): void {
  if (count <= CHANGED_PATHS) return;
  throw new CannotCheck(`More paths are changed or untracked than the limit of ${CHANGED_PATHS.toLocaleString("en")}.`);
}

/** isomorphic-git refuses a tree with a backslash in a name and garbles names that are not UTF-8, so they are read here. */
export function openTrees(objects: ObjectStore): Trees {
  const { format } = objects;
  const unstored = new Map<string, Buffer>();
  const parsed = new Map<string | null, Map<string, Version>>([[null, new Map()]]);

  function load(id: string): Map<string, Version> {
    const remembered = unstored.get(id);
    if (remembered) return parseTree(remembered, format);
    const { type, content } = objects.require(id);
    return type === "commit"
      ? entries(content.toString("latin1", "tree ".length, "tree ".length + 2 * format.idBytes))
      : parseTree(content, format);
  }
  const entries = (tree: string | null) => parsed.getOrInsertComputed(tree, () => load(tree as string));

  function versionAt(tree: string | null, path: string): Version | null {
    let version: Version | undefined;
    let folder = tree;
    for (const name of path.split("/")) {
      version = entries(folder).get(name);
      folder = asFolder(version);
    }
    return asFile(version);
  }

  function collect(from: string | null, to: string | null, prefix: string, found: Difference[]): Difference[] {
    if (from === to) return found;
    const [olds, news] = [entries(from), entries(to)];
    for (const name of new Set([...olds.keys(), ...news.keys()])) {
      const [old, now] = [olds.get(name), news.get(name)];
      const [before, after] = [asFile(old), asFile(now)];
      if (!isSameVersion(before, after)) checkPathCount(found.push({ path: prefix + name, before, after }));
      collect(asFolder(old), asFolder(now), `${prefix}${name}/`, found);
    }
    return found;
  }

  return {
    format,
    entries,
    versionAt,
    compare: (before, after) => collect(before, after, "", []),
    remember: (id, content) => void unstored.set(id, content),
  };
}

const asFolder = (entry: Version | undefined) => (entry?.mode === FOLDER ? entry.id : null);
const asFile = (entry: Version | undefined) => (entry && entry.mode !== FOLDER ? entry : null);

function parseTree(content: Buffer, { idBytes }: ObjectFormat): Map<string, Version> {
  const entries = new Map<string, Version>();
  for (let at = 0; at < content.length; ) {
    const space = content.indexOf(0x20, at);
    const end = content.indexOf(0, space);
    if (space === -1 || end === -1) throw new CannotCheck("A git tree object is damaged.");
    const mode = Number.parseInt(content.toString("latin1", at, space), 8);
    at = end + 1 + idBytes;
    entries.set(decodePath(content, space + 1, end), {
      mode: withKnownPermissions(mode),
      id: content.toString("hex", end + 1, at),
    });
  }
  return entries;
}

/** Early versions of git recorded every permission bit. */
const withKnownPermissions = (mode: number) => (mode >> 12 !== FILE >> 12 ? mode : mode & 0o100 ? EXECUTABLE : FILE);
