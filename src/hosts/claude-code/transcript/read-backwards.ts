import type { TranscriptLine } from "./events.ts";
import { linesFromEnd } from "./lines-from-end.ts";
import { parseLine } from "./parse-line.ts";

/** A longer stretch than this is not read, and the record is then incomplete. */
const READ_LIMIT_BYTES = 128 * 1024 * 1024;

/** The transcript's lines, newest first. One that is absent or unreadable has none. A line to `skip` is not parsed. */
export function* readBackwards(
  path: string,
  skip?: (line: Buffer) => boolean,
): Generator<TranscriptLine & { offset: number }> {
  try {
    for (const { bytes, offset } of linesFromEnd(path, READ_LIMIT_BYTES)) {
      yield skip?.(bytes) ? { offset, time: null, events: [], entry: {} } : { offset, ...parseLine(bytes) };
    }
  } catch {
    // A reader tells a whole transcript from this by whether it reached offset 0.
  }
}
