import { fstatSync } from "node:fs";
import { Cursor } from "../objects/cursor.ts";
import { nodeZlib } from "../objects/inflate.ts";
import { readAt } from "../read-bytes.ts";
import { type Move, toMove } from "./ref-storage.ts";

/** Keys have one character for each byte, and come in order. A null value deletes what an older table holds. */
export type Records<Value> = Generator<[key: string, value: Value | null]>;

/** One table, as git's technical/reftable page describes it. Only the blocks that hold the wanted keys are read. */
export interface Table {
  /** The number of the last transaction that the table holds. */
  lastUpdate: number;
  /** A value is an object id, or "ref: " and the name of another ref. */
  refs(prefix: string): Records<string>;
  /** A key is a ref's name, a zero byte and the inverted number of a transaction, so the newest move comes first. */
  logs(prefix: string): Records<Move>;
}

interface Block {
  type: string;
  records: Buffer;
  next: number;
}

type ReadValue<Value> = (cursor: Cursor, valueType: number) => Value;

const [REFS, LOGS, INDEX] = ["r", "g", "i"];
const [DELETED, PEELED, SYMBOLIC] = [0, 2, 3];
const BLOCK_HEADER_BYTES = 4;
/** Five positions and a checksum, after a copy of the header. */
const FOOTER_BYTES = 44;

export function openTable(file: number): Table {
  const start = readAt(file, 0, 28);
  const version = start.readUInt8(4);
  if (start.toString("latin1", 0, 4) !== "REFT" || version < 1 || version > 2) throw new RangeError();
  const headerBytes = version === 1 ? 24 : 28;
  const idBytes = version === 2 && start.toString("latin1", 24) === "s256" ? 32 : 20;
  const blockSize = start.readUIntBE(5, 3);
  const footerAt = fstatSync(file).size - headerBytes - FOOTER_BYTES;
  const footer = readAt(file, Math.max(footerAt, 0), headerBytes + FOOTER_BYTES);
  if (Bun.hash.crc32(footer.subarray(0, -4)) !== footer.readUInt32BE(footer.length - 4)) throw new RangeError();
  const section = (nth: number) => Number(footer.readBigUInt64BE(headerBytes + nth * 8));

  function readBlock(position: number): Block | null {
    // The first block counts the file's header as its own first bytes.
    const headerAt = position || headerBytes;
    if (headerAt >= footerAt) return null;
    const header = readAt(file, headerAt, BLOCK_HEADER_BYTES);
    const [type, bodyAt] = [header.toString("latin1", 0, 1), headerAt + BLOCK_HEADER_BYTES];
    const length = position + header.readUIntBE(1, 3) - bodyAt;
    if (type === LOGS) {
      const { buffer, engine } = inflate(readAt(file, bodyAt, 2 * length + 128), length);
      return { type, records: withoutRestarts(buffer), next: bodyAt + engine.bytesWritten };
    }
    const body = readAt(file, bodyAt, length + 1);
    const isPadded = body[length] === 0 && position + blockSize > bodyAt + length;
    const next = isPadded ? position + blockSize : bodyAt + length;
    return { type, records: withoutRestarts(body.subarray(0, length)), next };
  }

  function* recordsFrom<Value>(
    position: number,
    type: string,
    readValue: ReadValue<Value>,
  ): Generator<[string, Value]> {
    for (let block = readBlock(position); block?.type === type; block = readBlock(block.next)) {
      const cursor = new Cursor(block.records);
      for (let key = ""; cursor.at < block.records.length; ) {
        const [shared, lengthAndType] = [cursor.offset(), cursor.offset()];
        key = key.slice(0, shared) + cursor.take(Math.floor(lengthAndType / 8)).toString("latin1");
        yield [key, readValue(cursor, lengthAndType % 8)];
      }
    }
  }

  /** An index lists the last key of each block before it, which may be a block of a lower index. */
  function firstBlockWith(prefix: string, position: number): number | null {
    if (readBlock(position)?.type !== INDEX) return position;
    const [, lower] = recordsFrom(position, INDEX, (cursor) => cursor.offset()).find(([key]) => key >= prefix) ?? [];
    if (lower !== undefined && lower >= position) throw new RangeError();
    return lower === undefined ? null : firstBlockWith(prefix, lower);
  }

  function* search<Value>(prefix: string, from: number, type: string, readValue: ReadValue<Value>) {
    const position = firstBlockWith(prefix, from);
    if (position === null) return;
    for (const record of recordsFrom(position, type, readValue)) {
      if (record[0].startsWith(prefix)) yield record;
      else if (record[0] > prefix) return;
    }
  }

  const takeId = (cursor: Cursor) => cursor.take(idBytes).toString("hex");
  const takeText = (cursor: Cursor) => cursor.take(cursor.offset()).toString();

  function readRef(cursor: Cursor, valueType: number): string | null {
    // The number of the transaction that wrote it.
    cursor.offset();
    if (valueType === DELETED) return null;
    if (valueType === SYMBOLIC) return `ref: ${takeText(cursor)}`;
    const id = takeId(cursor);
    if (valueType === PEELED) takeId(cursor);
    return id;
  }

  function readMove(cursor: Cursor, valueType: number): Move | null {
    if (valueType === DELETED) return null;
    const [from, to] = [takeId(cursor), takeId(cursor)];
    const [_name, _email, _time, _zone] = [takeText(cursor), takeText(cursor), cursor.offset(), cursor.take(2)];
    return toMove(from, to, takeText(cursor));
  }

  const [refIndex, firstLog, logIndex] = [section(0), section(3), section(4)];
  return {
    lastUpdate: Number(start.readBigUInt64BE(16)),
    refs: (prefix) => search(prefix, refIndex, REFS, readRef),
    logs: (prefix) => search(prefix, logIndex || firstLog, LOGS, readMove),
  };
}

/** A block ends with the positions of some records, for a binary search, and their count. */
const withoutRestarts = (body: Buffer) => body.subarray(0, -2 - 3 * body.readUInt16BE(body.length - 2));

/** The packed length is not recorded, so the inflater is asked how much it took. */
const inflate = (packed: Buffer, length: number) =>
  nodeZlib().inflateSync(packed, { info: true, maxOutputLength: length + 1 }) as unknown as {
    buffer: Buffer;
    engine: { bytesWritten: number };
  };
