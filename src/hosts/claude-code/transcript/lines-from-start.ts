import { closeSync, openSync, readSync } from "node:fs";

const CHUNK_BYTES = 256 * 1024;
/** No line that the client writes comes near this. A longer one is cut, and so reads as torn. */
const LONGEST_LINE_CHUNKS = 256;
const NEWLINE = 0x0a;

/**
 * A file's lines in order, a chunk at a time, so that its size costs no memory. Each holds only until the next is asked
 * for. Throws if the file cannot be read.
 */
export function* linesFromStart(path: string): Generator<Buffer> {
  const file = openSync(path, "r");
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    let earlierPieces: Buffer[] = [];
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
      let rest = buffer.subarray(0, length);
      for (let at = rest.indexOf(NEWLINE); at >= 0; at = rest.indexOf(NEWLINE)) {
        const piece = rest.subarray(0, at);
        yield earlierPieces.length > 0 ? Buffer.concat([...earlierPieces, piece]) : piece;
        earlierPieces = [];
        rest = rest.subarray(at + 1);
      }
      if (earlierPieces.length < LONGEST_LINE_CHUNKS) earlierPieces.push(Buffer.from(rest));
    }
    yield Buffer.concat(earlierPieces);
  } finally {
    closeSync(file);
  }
}
