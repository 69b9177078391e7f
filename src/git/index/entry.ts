import type { Stats } from "node:fs";
import type { Version } from "../objects/version.ts";

/** An entry of the index. Its fields stay in the file's bytes, because few of them are ever needed. */
export interface Entry {
  path: string;
  bytes: Buffer;
  at: number;
}

const CHANGED_AT = 0;
const MODIFIED_AT = 8;
const MODE_AT = 24;
const SIZE_AT = 36;
const ID_AT = 40;
const FLAGS_AT = 60;
const FIXED_BYTES = 62;

const ASSUME_UNCHANGED = 0x8000;
const EXTENDED = 0x4000;
const STAGE = 0x3000;
const SKIP_WORKTREE = 0x4000;
const INTENT_TO_ADD = 0x2000;

/** File times arrive as fractional milliseconds, which resolve about a quarter of a microsecond. */
const ROUNDING_MS = 0.001;

const flags = ({ bytes, at }: Entry) => bytes.readUInt16BE(at + FLAGS_AT);
const moreFlags = (entry: Entry) => (flags(entry) & EXTENDED ? entry.bytes.readUInt16BE(entry.at + FIXED_BYTES) : 0);

export const pathStart = (entry: Entry): number => entry.at + FIXED_BYTES + (flags(entry) & EXTENDED ? 2 : 0);
export const modeOf = ({ bytes, at }: Entry): number => bytes.readUInt32BE(at + MODE_AT);
export const isConflicted = (entry: Entry): boolean => (flags(entry) & STAGE) !== 0;
export const isAssumedUnchanged = (entry: Entry): boolean => (flags(entry) & ASSUME_UNCHANGED) !== 0;
export const skipsWorktree = (entry: Entry): boolean => (moreFlags(entry) & SKIP_WORKTREE) !== 0;
export const isOnlyIntended = (entry: Entry): boolean => (moreFlags(entry) & INTENT_TO_ADD) !== 0;

export function versionOf(entry: Entry): Version {
  return { mode: modeOf(entry), id: entry.bytes.toString("hex", entry.at + ID_AT, entry.at + FLAGS_AT) };
}

/** An entry for something inside a folder that a sparse index lists as a whole. */
export function sparseEntry(path: string, { mode, id }: Version): Entry {
  const bytes = Buffer.alloc(FIXED_BYTES + 2);
  bytes.writeUInt32BE(mode, MODE_AT);
  bytes.write(id, ID_AT, "hex");
  bytes.writeUInt16BE(EXTENDED, FLAGS_AT);
  bytes.writeUInt16BE(SKIP_WORKTREE, FIXED_BYTES);
  return { path, bytes, at: 0 };
}

export interface Trust {
  /** When the index was written. A file of that same instant could have changed again unnoticed. */
  writtenAt: number;
  changeTimes: boolean;
}

/** Whether the file's size and times prove that it still has the entry's content. */
export function isFresh({ bytes, at }: Entry, stats: Stats, trust: Trust): boolean {
  // Git records a size of zero for an entry that it does not trust itself.
  if (stats.size === 0 || bytes.readUInt32BE(at + SIZE_AT) !== stats.size % 2 ** 32) return false;
  const isWholeSeconds = bytes.readUInt32BE(at + MODIFIED_AT + 4) === 0;
  const writtenAt = isWholeSeconds ? trust.writtenAt - (trust.writtenAt % 1000) : trust.writtenAt;
  return (
    stats.mtimeMs < writtenAt &&
    isRecordedTime(bytes, at + MODIFIED_AT, stats.mtimeMs) &&
    (!trust.changeTimes || isRecordedTime(bytes, at + CHANGED_AT, stats.ctimeMs))
  );
}

/** Some builds of git record no fraction of a second. */
function isRecordedTime(bytes: Buffer, at: number, time: number): boolean {
  const [seconds, nanoseconds] = [bytes.readUInt32BE(at), bytes.readUInt32BE(at + 4)];
  if (nanoseconds === 0) return Math.floor(time / 1000) === seconds;
  return Math.abs(seconds * 1000 + nanoseconds / 1e6 - time) < ROUNDING_MS;
}
