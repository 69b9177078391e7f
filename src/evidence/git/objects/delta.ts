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
  let [written, at] = [0, cursor.at];
  // A chain can hold fifty deltas of sixty pieces each, so this loop makes no call that it can avoid.
  while (at < delta.length) {
    const command = delta[at++] as number;
    if (command < 0x80) {
      for (const end = at + command; at < end; ) result[written++] = delta[at++] as number;
      continue;
    }
    // Each of the command's low seven bits says whether one byte of the start or of the length is stored.
    let start = 0;
    let length = 0;
    if (command & 0x01) start += delta[at++] as number;
    if (command & 0x02) start += (delta[at++] as number) << 8;
    if (command & 0x04) start += (delta[at++] as number) << 16;
    if (command & 0x08) start += (delta[at++] as number) * 2 ** 24;
    if (command & 0x10) length += delta[at++] as number;
    if (command & 0x20) length += (delta[at++] as number) << 8;
    if (command & 0x40) length += (delta[at++] as number) << 16;
    written += base.copy(result, written, start, start + (length || 0x10000));
  }
  if (baseSize !== base.length || at !== delta.length || written !== result.length)
    throw new Error("a delta does not fit its base");
  return result;
}
