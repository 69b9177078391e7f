import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { CannotCheck, isMissing, orElse, reasonOf } from "../../../base/errors/cannot-check.ts";
import { megabytes } from "../../../base/files/limits.ts";
import { readLine } from "../read-bytes.ts";
import type { Repository } from "../repository.ts";
import { inflate } from "./inflate.ts";
import { type Found, type GitObject, openPack, type Pack } from "./pack.ts";
import type { ObjectFormat } from "./version.ts";

export interface ObjectStore {
  format: ObjectFormat;
  find(id: string, limitBytes: number): Found;
  /** For a commit or a tree, without which nothing can be said. */
  require(id: string): GitObject;
  /** What an abbreviated id may stand for. Of many, only some are given. */
  idsStartingWith(abbreviation: string): string[];
  /** When an object was written, in epoch milliseconds. Null once it is packed. */
  storedAt(id: string): number | null;
}

const LARGEST_TREE_BYTES = 64 * 1024 * 1024;
const LOOSE_HEADER_BYTES = 32;

/** Loose objects, packs, and those of alternate stores. */
export function openObjectStore({ commonDir, config, format }: Repository): ObjectStore {
  let folders: string[] | undefined;
  let packs: Pack[] | undefined;

  function closePacks(): void {
    for (const pack of packs ?? []) pack.close();
    packs = undefined;
  }

  function open() {
    folders ??= withAlternates(join(commonDir, "objects"));
    if (!packs) {
      packs = folders.flatMap(packIndexes).map((path) => openPack(path, format.idBytes));
      // On Windows an open pack cannot be deleted, so none is held while the hook waits for something else.
      setImmediate(closePacks);
    }
    return { folders, packs };
  }

  function idsStartingWith(abbreviation: string): string[] {
    if (!/^[0-9a-f]{4,}$/i.test(abbreviation) || abbreviation.length > 2 * format.idBytes) return [];
    const [hex, { folders, packs }] = [abbreviation.toLowerCase(), open()];
    const loose = folders
      .flatMap((folder) => orElse(() => readdirSync(join(folder, hex.slice(0, 2))), []))
      .map((name) => hex.slice(0, 2) + name);
    const packed = packs.flatMap((pack) => pack.idsStartingWith(hex));
    return [...new Set([...loose.filter((id) => id.startsWith(hex)), ...packed])];
  }

  const storedAt = (id: string) => orElse(() => statSync(loosePath(join(commonDir, "objects"), id)).mtimeMs, null);

  function search(id: string, limitBytes: number): Found {
    const { folders, packs } = open();
    let found: Found = null;
    for (const pack of packs) found ??= pack.read(id, limitBytes);
    for (const folder of folders) found ??= readLoose(loosePath(folder, id), limitBytes);
    return found;
  }

  function find(id: string, limitBytes: number): Found {
    const firstTry = orElse(() => search(id, limitBytes), null);
    if (firstTry) return firstTry;
    try {
      // A `git gc` that is running may just have moved it.
      closePacks();
      return search(id, limitBytes);
    } catch (error) {
      throw new CannotCheck(`Git object ${id} could not be read: ${reasonOf(error)}.`);
    }
  }

  function require(id: string): GitObject {
    const found = find(id, LARGEST_TREE_BYTES);
    if (found === "too-large")
      throw new CannotCheck(`Git object ${id} is over the limit of ${megabytes(LARGEST_TREE_BYTES)}.`);
    if (found) return found;
    const isPartial = config.matching(/^remote\..*\.promisor$|^extensions\.partialclone$/).length > 0;
    throw new CannotCheck(
      `Git object ${id} ${isPartial ? "has not been fetched into this partial clone" : "is missing"}.`,
    );
  }

  return { format, find, require, idsStartingWith, storedAt };
}

function withAlternates(first: string): string[] {
  const folders = new Set([first]);
  for (const folder of folders) {
    const lines = readLine(join(folder, "info", "alternates"))?.split(/\r?\n/) ?? [];
    for (const line of lines) if (line !== "" && line[0] !== "#") folders.add(resolve(folder, line));
  }
  return [...folders];
}

function packIndexes(folder: string): string[] {
  const names = new Set(orElse(() => readdirSync(join(folder, "pack")), []));
  return [...names]
    .filter((name) => name.endsWith(".idx") && names.has(name.replace(/idx$/, "pack")))
    .map((name) => join(folder, "pack", name));
}

const loosePath = (folder: string, id: string) => join(folder, id.slice(0, 2), id.slice(2));

function readLoose(path: string, limitBytes: number): Found {
  try {
    if (statSync(path).size > 2 * limitBytes) return "too-large";
    const bytes = inflate(readFileSync(path), limitBytes + LOOSE_HEADER_BYTES);
    if (bytes === null) return "too-large";
    const content = bytes.subarray(bytes.indexOf(0) + 1);
    return content.length > limitBytes
      ? "too-large"
      : { type: bytes.toString("latin1", 0, bytes.indexOf(" ")), content };
  } catch (error) {
    if (isMissing(error)) return null;
    throw error;
  }
}
