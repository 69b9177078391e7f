import { closeSync, openSync, readSync, statSync } from "node:fs";

const CHUNK_BYTES = 256 * 1024;
const NEWLINE = 0x0a;

export interface Line {
  /** They hold only until the next line is asked for. */
  bytes: Buffer;
  /** Where the line starts in the file. */
  offset: number;
}

/** A file's lines, last first, from no more than its last `limitBytes`. Throws if it cannot be read. */
export function* linesFromEnd(path: string, limitBytes: number): Generator<Line> {
  const stats = statSync(path);
  // Opening a named pipe would hang the hook.
  if (!stats.isFile()) throw new Error(`${path} is not a regular file`);
  const floor = Math.max(0, stats.size - limitBytes);
  const file = openSync(path, "r");
  try {
    let laterPieces: Buffer[] = [];
    const buffer = Buffer.alloc(Math.min(CHUNK_BYTES, stats.size));
    for (let position = stats.size; position > floor; ) {
      const chunk = buffer.subarray(0, position - floor);
      position -= chunk.length;
      readSync(file, chunk, 0, chunk.length, position);
      let end = chunk.length;
      for (let at = chunk.lastIndexOf(NEWLINE); at >= 0; at = end > 0 ? chunk.lastIndexOf(NEWLINE, end - 1) : -1) {
        const piece = chunk.subarray(at + 1, end);
        yield {
          bytes: laterPieces.length === 0 ? piece : Buffer.concat([piece, ...laterPieces]),
          offset: position + at + 1,
        };
        laterPieces = [];
        end = at;
      }
      laterPieces.unshift(Buffer.from(chunk.subarray(0, end)));
    }
    if (floor === 0) yield { bytes: Buffer.concat(laterPieces), offset: 0 };
  } finally {
    closeSync(file);
  }
}
