import { closeSync, openSync } from "node:fs";
import { blockReader, type Reader, readAt } from "../read-bytes.ts";
import { Cursor } from "./cursor.ts";
import { applyDelta, resultSize } from "./delta.ts";
import { inflate } from "./inflate.ts";

export interface GitObject {
  type: string;
  content: Buffer;
}

/** "too-large" is given without unpacking the object. */
export type Found = GitObject | "too-large" | null;

export interface Pack {
  read(id: string, limitBytes: number): Found;
  /** The first two at most, which is enough to tell whether an abbreviation is unique. */
  idsStartingWith(hex: string): string[];
  close(): void;
}

const TYPES = [undefined, "commit", "tree", "blob", "tag"];
const DELTA_BY_OFFSET = 6;
const INDEX_V2 = Buffer.from("\xfftOc\0\0\0\x02", "latin1");
const FANOUT_BYTES = 256 * 4;
/** A size, then the position or the id of a base. */
const LONGEST_HEADER = 48;
/** Git's own limit. */
const LONGEST_CHAIN = 4095;
/** A small file may be stored as a delta against a large one. */
const LARGEST_BASE_BYTES = 64 * 1024 * 1024;
const FEW_IDS = 256;
const REMEMBERED_BYTES = 8 * 1024 * 1024;

/** Reads a pack and its index by position, so that their size costs neither time nor memory. */
export function openPack(indexPath: string, idBytes: number): Pack {
  const index = openSync(indexPath, "r");
  const head = readAt(index, 0, INDEX_V2.length + FANOUT_BYTES);
  if (!head.subarray(0, INDEX_V2.length).equals(INDEX_V2))
    throw new Error(`${indexPath} is not a version 2 pack index`);
  const countUpTo = (firstByte: number) => (firstByte < 0 ? 0 : head.readUInt32BE(INDEX_V2.length + firstByte * 4));
  const total = countUpTo(255);
  let data: number | undefined;
  let readData: Reader | undefined;

  const idOfNth = (nth: number) => readAt(index, head.length + nth * idBytes, idBytes);

  /** The place in the sorted index of the first id that is not less than this one. */
  function firstFrom(id: Buffer): number {
    let [low, high] = [countUpTo(id.readUInt8() - 1), countUpTo(id.readUInt8())];
    let read: { from: number; ids: Buffer } | undefined;
    while (low < high) {
      // Once few are left, one read of them all is quicker than a read for each step.
      if (high - low <= FEW_IDS)
        read ??= { from: low, ids: readAt(index, head.length + low * idBytes, (high - low) * idBytes) };
      const middle = Math.floor((low + high) / 2);
      const at = read ? (middle - read.from) * idBytes : 0;
      if (id.compare(read?.ids ?? idOfNth(middle), at, at + idBytes) <= 0) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  function positionOf(id: Buffer): number | null {
    const nth = firstFrom(id);
    return nth < total && id.equals(idOfNth(nth)) ? positionOfNth(nth) : null;
  }

  function positionOfNth(nth: number): number {
    const table = head.length + total * (idBytes + 4);
    const position = readAt(index, table + nth * 4, 4).readUInt32BE();
    // Past 2 GB it points into a second table, of eight-byte positions.
    if (position < 2 ** 31) return position;
    return Number(readAt(index, table + total * 4 + (position - 2 ** 31) * 8, 8).readBigUInt64BE());
  }

  /** Files that were packed together share their chains of deltas, so each object on the way is remembered. */
  const unpacked = new Map<number, GitObject>();
  let unpackedBytes = 0;

  function remember(position: number, object: GitObject): GitObject {
    unpacked.set(position, object);
    unpackedBytes += object.content.length;
    if (unpackedBytes > REMEMBERED_BYTES) {
      unpacked.clear();
      unpackedBytes = 0;
    }
    return object;
  }

  function unpack(read: Reader, start: number, limitBytes: number): Found {
    const deltas: { position: number; delta: Buffer }[] = [];
    const withDeltas = (base: GitObject) =>
      deltas.reduceRight(
        ({ type, content }, { position, delta }) => remember(position, { type, content: applyDelta(content, delta) }),
        base,
      );
    for (let position: number | null = start; position !== null && deltas.length <= LONGEST_CHAIN; ) {
      const mostBytes = deltas.length === 0 ? limitBytes : LARGEST_BASE_BYTES;
      const known = unpacked.get(position);
      if (known) return known.content.length > mostBytes ? "too-large" : withDeltas(known);
      const header: Cursor = new Cursor(read(position, LONGEST_HEADER));
      const first = header.byte();
      const [kind, size] = [(first >> 4) & 7, (first & 0xf) + (first < 0x80 ? 0 : header.size() * 16)];
      const type = TYPES[kind];
      if (size > (type ? mostBytes : LARGEST_BASE_BYTES)) return "too-large";
      if (type) return withDeltas(remember(position, { type, content: inflateAt(read, position + header.at, size) }));
      const base: number | null =
        kind === DELTA_BY_OFFSET ? position - header.offset() : positionOf(header.take(idBytes));
      const delta = inflateAt(read, position + header.at, size);
      if (resultSize(delta) > mostBytes) return "too-large";
      deltas.push({ position, delta });
      position = base;
    }
    throw new Error("a delta has no base");
  }

  return {
    read(id, limitBytes) {
      const position = positionOf(Buffer.from(id, "hex"));
      if (position === null) return null;
      data ??= openSync(indexPath.replace(/idx$/, "pack"), "r");
      readData ??= blockReader(data);
      return unpack(readData, position, limitBytes);
    },
    idsStartingWith(hex) {
      const nth = firstFrom(Buffer.from(hex.padEnd(idBytes * 2, "0"), "hex"));
      const ids = [nth, nth + 1].flatMap((each) => (each < total ? idOfNth(each).toString("hex") : []));
      return ids.filter((id) => id.startsWith(hex));
    },
    close() {
      for (const file of [index, data]) if (file !== undefined) closeSync(file);
    },
  };
}

/** The packed length is not recorded, but deflate never adds more than an eighth and some headers. */
function inflateAt(read: Reader, position: number, size: number): Buffer {
  const content = inflate(read(position, size + Math.ceil(size / 7) + 128), size);
  if (content?.length !== size) throw new Error("an object is not of its stated size");
  return content;
}
