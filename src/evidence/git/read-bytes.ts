import { readFileSync, readSync, statSync } from "node:fs";
import { orElse } from "../../base/errors/cannot-check.ts";

/** Null for anything but a regular file: opening a named pipe would hang the hook. */
export function readBytes(path: string | Buffer): Buffer | null {
  return orElse(() => statSync(path, { throwIfNoEntry: false })?.isFile(), false) ? readFileSync(path) : null;
}

/** One of git's one-line files, such as HEAD. */
export const readLine = (path: string): string | null => readBytes(path)?.toString().trim() ?? null;

/** Up to `length` bytes of an open file. */
export function readAt(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}

export type Reader = (position: number, length: number) => Buffer;

const BLOCK_BYTES = 16 * 1024;

/** As `readAt`, for many small reads that lie close together. It keeps the last block that it read. */
export function blockReader(file: number): Reader {
  let [blockStart, block]: [number, Buffer] = [-1, Buffer.alloc(0)];
  return (position, length) => {
    const offset = position % BLOCK_BYTES;
    if (offset + length > BLOCK_BYTES) return readAt(file, position, length);
    if (blockStart !== position - offset) {
      block = readAt(file, position - offset, BLOCK_BYTES);
      blockStart = position - offset;
    }
    return block.subarray(offset, offset + length);
  };
}
