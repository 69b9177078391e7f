import { encodePath } from "../file-names.ts";
import { Cursor } from "../objects/cursor.ts";
import type { Entry } from "./entry.ts";

/** A split index holds only what differs from a shared one: first the entries that replace others, then new ones. */
export function joinSplitIndex(
  own: Entry[],
  link: Buffer,
  idBytes: number,
  readShared: (id: string) => Entry[],
): Entry[] {
  const cursor = new Cursor(link);
  const sharedId = cursor.take(idBytes).toString("hex");
  if (/^0+$/.test(sharedId)) return own;
  const shared = readShared(sharedId);
  const deleted = new Set(readBitmap(cursor, shared.length));
  const replaced = readBitmap(cursor, shared.length);
  const replacements = new Map(replaced.map((position, nth) => [position, own[nth]]));
  const kept = shared.flatMap((entry, position) =>
    deleted.has(position) ? [] : [{ ...(replacements.get(position) ?? entry), path: entry.path }],
  );
  return [...kept, ...own.slice(replaced.length)].sort((a, b) => comparePaths(a.path, b.path));
}

/** By their bytes, as git sorts. */
function comparePaths(a: string, b: string): number {
  if (/[^ -~]/.test(a) || /[^ -~]/.test(b)) return encodePath(a).compare(encodePath(b));
  return a < b ? -1 : Number(a > b);
}

/** The set bits of an EWAH bitmap, in which a marker word stands for a run of equal words and counts the plain ones after it. */
function readBitmap(cursor: Cursor, size: number): number[] {
  if (cursor.at === cursor.bytes.length) return [];
  const words = cursor.take(cursor.take(8).readUInt32BE(4) * 8);
  cursor.take(4);
  const bits: number[] = [];
  let position = 0;
  for (let at = 0; at < words.length; at += 8) {
    const marker = words.readBigUInt64BE(at);
    const runEnd = position + Number((marker >> 1n) & 0xffffffffn) * 64;
    if (marker & 1n) for (; position < Math.min(runEnd, size); position++) bits.push(position);
    position = runEnd;
    for (let plain = Number(marker >> 33n); plain > 0; plain--) {
      at += 8;
      const word = words.readBigUInt64BE(at);
      for (let bit = 0n; bit < 64n; bit++, position++) if ((word >> bit) & 1n) bits.push(position);
    }
  }
  return bits;
}
