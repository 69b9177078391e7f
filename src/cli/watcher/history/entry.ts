import { parseObject } from "../../../base/log/log-tail.ts";
import { countOf, textOf } from "../../../base/log/loose-fields.ts";
import type { Badge, Verdict } from "../../../base/log/record.ts";

/** What the list and the totals need of a log line. The rest stays in `line` until the entry is shown. */
export interface Entry {
  /** Epoch milliseconds. A line with no readable time takes that of the line before it, so that it keeps its place. */
  time: number;
  /** Orders entries of the same time. */
  serial: number;
  /** Any text: a newer version may have badges that this one does not know. */
  badge: string;
  repo: string;
  /** The main checkout, where `repo` is a linked worktree. */
  mainRepo: string;
  session: string;
  isEscalation: boolean;
  tokens: number;
  line: string;
}

const BADGE_OF_VERDICT = new Map<unknown, Badge>([
  ["on_track", "CLEAR"],
  ["minor_issues", "NITS"],
  ["deviated", "DEVIATED"],
  ["incomplete", "INCOMPLETE"],
  ["false_completion", "FALSE CLAIM"],
] satisfies [Verdict, Badge][]);

/** A time further ahead than this is not believed: its entry would pass for the newest ever after. */
const CLOCK_SKEW_MS = 24 * 3600_000;

interface Place {
  serial: number;
  previousTime: number;
  now: number;
}

/** Null for a line that is no log record. It runs on the whole history before the first frame, so it uses no schema. */
export function parseEntry(line: string, { serial, previousTime, now }: Place): Entry | null {
  const fields = parseObject(line);
  if (fields === null || (fields.v ?? fields.ts ?? fields.badge) === undefined) return null;
  const time = Date.parse(textOf(fields.ts));
  return {
    time: time <= now + CLOCK_SKEW_MS ? time : previousTime,
    serial,
    badge: textOf(fields.badge) || (BADGE_OF_VERDICT.get(fields.verdict) ?? "UNKNOWN"),
    repo: textOf(fields.repo),
    mainRepo: textOf(fields.main_repo),
    session: textOf(fields.session_id),
    isEscalation: fields.needs_human === true,
    tokens: countOf(fields.tokens_in) + countOf(fields.tokens_out),
    line,
  };
}

export const byTime = (a: Entry, b: Entry): number => a.time - b.time || a.serial - b.serial;

/** Where an entry stands in a list sorted by time, or would stand if it is no longer there. */
export function positionOf(entries: readonly Entry[], entry: Entry): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (byTime(entries[middle] as Entry, entry) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
