import { statSync } from "node:fs";
import { join } from "node:path";
import { CannotCheck, reasonOf } from "../../../base/errors/cannot-check.ts";
import { megabytes } from "../../../base/files/limits.ts";
import { decodePath } from "../file-names.ts";
import { Cursor } from "../objects/cursor.ts";
import { readBytes } from "../read-bytes.ts";
import type { Repository } from "../repository.ts";
import { type Entry, pathEnd, pathStart, viewOf } from "./entry.ts";
import { joinSplitIndex } from "./split-index.ts";

export interface Index {
  /** Sorted by the bytes of their paths. */
  entries: Entry[];
  extensions: Map<string, Buffer>;
  writtenAt: number;
  /** The file's bytes, where each entry's whole path stands in them. Version 4 and a split index store less. */
  withPaths: Buffer | null;
}

const LARGEST_INDEX_BYTES = 512 * 1024 * 1024;
const HEADER_BYTES = 12;
const LONGEST_PATH_BYTES = 65_536;
/** An extension that starts with a small letter changes what the entries mean. */
const UNDERSTOOD = /^([A-Z]|link|sdir)/;

export function readIndex({ gitDir, format: { idBytes } }: Repository): Index {
  const path = join(gitDir, "index");
  try {
    // The time is taken first: should git replace the file meanwhile, an older time only trusts fewer entries.
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return { entries: [], extensions: new Map(), writtenAt: 0, withPaths: null };
    if (stats.size > LARGEST_INDEX_BYTES) throw new Error(`it is over the limit of ${megabytes(LARGEST_INDEX_BYTES)}`);
    const { entries, extensions, withPaths } = parseIndex(path, idBytes);
    const link = extensions.get("link");
    const shared = (id: string) => parseIndex(join(gitDir, `sharedindex.${id}`), idBytes).entries;
    return {
      entries: link ? joinSplitIndex(entries, link, idBytes, shared) : entries,
      extensions,
      writtenAt: stats.mtimeMs,
      withPaths: link ? null : withPaths,
    };
  } catch (error) {
    throw new CannotCheck(
      `${path} could not be read: ${error instanceof RangeError ? "it is damaged" : reasonOf(error)}.`,
    );
  }
}

function parseIndex(path: string, idBytes: number): Omit<Index, "writtenAt"> {
  const bytes = readBytes(path);
  if (!bytes) throw new Error(`${path} is missing`);
  if (bytes.toString("latin1", 0, 4) !== "DIRC") throw new RangeError();
  const version = bytes.readUInt32BE(4);
  if (version < 2 || version > 4) throw new Error(`it has version ${version}, and only 2 to 4 are known`);
  const cursor = new Cursor(bytes, HEADER_BYTES);
  const count = bytes.readUInt32BE(8);
  const entries = (version === 4 ? abbreviatedEntries : paddedEntries)(cursor, count, idBytes);
  return { entries, extensions: parseExtensions(cursor, idBytes), withPaths: version === 4 ? null : bytes };
}

/** Its path is decoded only when asked for. A scan of a few folders asks for very few. */
class PaddedEntry implements Entry {
  #path: string | undefined;

  constructor(
    readonly bytes: Buffer,
    readonly view: DataView,
    readonly at: number,
    readonly idBytes: number,
  ) {}

  get path(): string {
    this.#path ??= decodePath(this.bytes, pathStart(this), pathEnd(this, this.bytes));
    return this.#path;
  }
}

function paddedEntries(cursor: Cursor, count: number, idBytes: number): Entry[] {
  const { bytes } = cursor;
  const view = viewOf(bytes);
  const entries: Entry[] = [];
  let { at } = cursor;
  for (let nth = 0; nth < count; nth++) {
    const entry = new PaddedEntry(bytes, view, at, idBytes);
    entries[nth] = entry;
    at += (pathEnd(entry, bytes) - at + 8) & ~7;
  }
  cursor.at = at;
  return entries;
}

/** Version 4 gives each path as the one before, less some bytes, with a new ending. */
function abbreviatedEntries(cursor: Cursor, count: number, idBytes: number): Entry[] {
  const [view, path] = [viewOf(cursor.bytes), Buffer.alloc(LONGEST_PATH_BYTES)];
  const entries: Entry[] = [];
  for (let nth = 0, length = 0; nth < count; nth++) {
    const entry = { path: "", view, at: cursor.at, idBytes };
    cursor.at = pathStart(entry);
    length -= cursor.offset();
    const end = endOfPath(cursor);
    length += cursor.bytes.copy(path, length, cursor.at, end);
    cursor.at = end + 1;
    entry.path = decodePath(path, 0, length);
    entries.push(entry);
  }
  return entries;
}

function endOfPath({ bytes, at }: Cursor): number {
  const end = bytes.indexOf(0, at);
  if (end === -1) throw new RangeError();
  return end;
}

function parseExtensions(cursor: Cursor, checksumBytes: number): Map<string, Buffer> {
  const extensions = new Map<string, Buffer>();
  const end = cursor.bytes.length - checksumBytes;
  while (cursor.at < end) {
    const name = cursor.take(4).toString("latin1");
    extensions.set(name, cursor.take(cursor.take(4).readUInt32BE()));
  }
  if (cursor.at !== end) throw new RangeError();
  const unknown = extensions.keys().find((name) => !UNDERSTOOD.test(name));
  if (unknown !== undefined) throw new Error(`it needs the extension ${JSON.stringify(unknown)}`);
  return extensions;
}
