/** Deflate shrinks by a thousand times at most, so data of this size cannot unpack to much. */
const SMALL_BYTES = 32 * 1024;
const ZLIB_FORMAT = { windowBits: 15 } as const;

/** Node's module takes 3 ms to load, and most hooks can do without it. */
export const nodeZlib = () => process.getBuiltinModule("node:zlib");

/** Null if the result is over the limit. Bun's own inflater is the quicker, but only Node's can be told to stop. */
export function inflate(packed: Buffer, limitBytes: number): Buffer | null {
  try {
    if (packed.length > SMALL_BYTES) return nodeZlib().inflateSync(packed, { maxOutputLength: limitBytes + 1 });
    const { buffer, byteOffset, length } = Bun.inflateSync(packed as Uint8Array<ArrayBuffer>, ZLIB_FORMAT);
    return length > limitBytes ? null : Buffer.from(buffer, byteOffset, length);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") return null;
    throw error;
  }
}
