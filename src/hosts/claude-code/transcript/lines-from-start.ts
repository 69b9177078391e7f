import { closeSync, openSync, readSync } from "node:fs";

const CHUNK_BYTES = 1024 * 1024;
/** No line that the client writes comes near this. A longer one is cut, and so reads as torn. */
const LONGEST_LINE_CHUNKS = 64;
const NEWLINE = 0x0a;

/** A file's lines in order, a chunk at a time, so that its size costs no memory. Throws if it cannot be read. */
export function* linesFromStart(path: string): Generator<string> {
  const file = openSync(path, "r");
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const decoder = new TextDecoder();
  try {
    let earlierPieces: Buffer[] = [];
    for (let length = readSync(file, buffer); length > 0; length = readSync(file, buffer)) {
      let rest = buffer.subarray(0, length);
      for (let at = rest.indexOf(NEWLINE); at >= 0; at = rest.indexOf(NEWLINE)) {
        const piece = rest.subarray(0, at);
        yield decoder.decode(earlierPieces.length > 0 ? Buffer.concat([...earlierPieces, piece]) : piece);
        earlierPieces = [];
        rest = rest.subarray(at + 1);
      }
      if (earlierPieces.length < LONGEST_LINE_CHUNKS) earlierPieces.push(Buffer.from(rest));
    }
    yield decoder.decode(Buffer.concat(earlierPieces));
  } finally {
    closeSync(file);
  }
}
