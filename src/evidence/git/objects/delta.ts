import { Cursor } from "./cursor.ts";

export function resultSize(delta: Buffer): number {
  const cursor = new Cursor(delta);
  cursor.size();
  return cursor.size();
}

/** A delta is a list of pieces, each given in full or copied from the base. */
export function applyDelta(base: Buffer, delta: Buffer): Buffer {
  const cursor = new Cursor(delta);
  const baseSize = cursor.size();
  const result = Buffer.allocUnsafe(cursor.size());
  let written = 0;
  while (cursor.at < delta.length) {
    const command = cursor.byte();
    if (command < 0x80) {
      written += delta.copy(result, written, cursor.at, cursor.at + command);
      cursor.at += command;
    } else {
      const start = sparseNumber(cursor, command & 0xf);
      const length = sparseNumber(cursor, (command >> 4) & 0x7) || 0x10000;
      written += base.copy(result, written, start, start + length);
    }
  }
  if (baseSize !== base.length || written !== result.length) throw new Error("a delta does not fit its base");
  return result;
}

/** Only the bytes whose bit is set in `present` are stored. */
function sparseNumber(cursor: Cursor, present: number): number {
  let value = 0;
  for (let place = 0; place < 4; place++) if (present & (1 << place)) value += cursor.byte() * (1 << (8 * place));
  return value;
}
