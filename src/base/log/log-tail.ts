import { closeSync, openSync, readSync, type Stats, statSync } from "node:fs";
import { isMissing } from "../errors/cannot-check.ts";
import { DOCUMENT_BYTES } from "../files/limits.ts";

/** How far a log has been read. */
export interface Cursor {
  /** The byte after the last one that was consumed. */
  offset: number;
  /** Whether the offset is inside a line whose rest is to be passed over. */
  midLine: boolean;
  /** The file's identity, size and time when it was read. While they hold it is not opened. */
  stamp: string;
  /** Its first bytes and those before the offset. If they changed, the file was rewritten and not appended to. */
  edges: string;
}

export interface LineSink {
  /** What was read before is no longer in the file. */
  restart?(): void;
  /** The start of the file is passed over. */
  startsLate?(): void;
  line(text: string): void;
  tooLong(): void;
  /** The file ends in the middle of a line. */
  torn?(): void;
}

const EDGE_BYTES = 1024;
/** Lines that are decoded together share one string, which costs far less than a string for each. */
const DECODED_BYTES = 1024 * 1024;
const NEWLINE = 0x0a;

/**
 * Hands over the whole lines written since `cursor`, or with none those in the `lastBytes` of the file.
 * Null stands for no file. Throws for one that cannot be read.
 */
export function readAppended(path: string, cursor: Cursor | null, lastBytes: number, sink: LineSink): Cursor | null {
  const stats = statOrNull(path);
  if (stats === null) {
    if (cursor) sink.restart?.();
    return null;
  }
  // Opening a named pipe would hang.
  if (!stats.isFile()) throw new Error("it is not a regular file");
  const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
  if (stamp === cursor?.stamp) return cursor;

  const file = openSync(path, "r");
  try {
    const continues = cursor !== null && cursor.edges === edgesOf(file, cursor.offset);
    if (cursor && !continues) sink.restart?.();
    const offset = Math.max(0, stats.size - lastBytes);
    if (!continues && offset > 0) sink.startsLate?.();
    const reached = readLines(file, continues ? cursor : { offset, midLine: offset > 0 }, stats.size, sink);
    return { ...reached, stamp, edges: edgesOf(file, reached.offset) };
  } finally {
    closeSync(file);
  }
}

type Position = Pick<Cursor, "offset" | "midLine">;

function readLines(file: number, { offset, midLine }: Position, size: number, sink: LineSink): Position {
  const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(size - offset, DOCUMENT_BYTES)));
  const take = (line: string) => {
    // Trimming takes off a carriage return and a byte-order mark.
    const text = line.trim();
    if (text !== "") sink.line(text);
  };
  while (offset < size) {
    const chunk = buffer.subarray(0, readSync(file, buffer, 0, buffer.length, offset));
    const wholeLines = chunk.lastIndexOf(NEWLINE) + 1;
    if (wholeLines > 0) {
      for (let from = midLine ? chunk.indexOf(NEWLINE) + 1 : 0; from < wholeLines; ) {
        const to = chunk.indexOf(NEWLINE, Math.min(from + DECODED_BYTES, wholeLines - 1)) + 1;
        for (const text of chunk.toString("utf8", from, to).split("\n")) take(text);
        from = to;
      }
      midLine = false;
    } else if (chunk.length === DOCUMENT_BYTES) {
      if (!midLine) sink.tooLong();
      midLine = true;
    } else {
      // A last line with no line end is either whole, as an editor may leave it, or read again at the next poll.
      const rest = chunk.toString().trim();
      if (midLine || rest === "") break;
      if (parseObject(rest) === null) {
        sink.torn?.();
        break;
      }
      take(rest);
    }
    offset += wholeLines || chunk.length;
  }
  return { offset, midLine };
}

export function parseObject(line: string): Record<string, unknown> | null {
  try {
    const value = JSON.parse(line);
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

function edgesOf(file: number, offset: number): string {
  const bytes = Buffer.alloc(Math.min(offset, EDGE_BYTES));
  const read = (position: number) => bytes.toString("latin1", 0, readSync(file, bytes, 0, bytes.length, position));
  return read(0) + read(offset - bytes.length);
}

function statOrNull(path: string): Stats | null {
  try {
    return statSync(path);
  } catch (error) {
    if (isMissing(error)) return null;
    throw error;
  }
}
