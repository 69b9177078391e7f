import type { Stats } from "node:fs";
import type { Version } from "../objects/version.ts";

/** An entry of the index. Its fields stay in the file's bytes, because few of them are ever needed. */
export interface Entry {
  path: string;
  view: DataView;
  at: number;
  /** The length of the object id, which sets where the later fields are. */
  idBytes: number;
}

const CHANGED_AT = 0;
const MODIFIED_AT = 8;
const MODE_AT = 24;
const SIZE_AT = 36;
const ID_AT = 40;
const FLAGS_BYTES = 2;

const ASSUME_UNCHANGED = 0x8000;
const EXTENDED = 0x4000;
const STAGE = 0x3000;
const LENGTH = 0x0fff;
const SKIP_WORKTREE = 0x4000;
const INTENT_TO_ADD = 0x2000;

/** File times arrive as fractional milliseconds, which resolve about a quarter of a microsecond. */
const ROUNDING_MS = 0.001;

const flagsAt = ({ at, idBytes }: Entry) => at + ID_AT + idBytes;
const flags = (entry: Entry) => entry.view.getUint16(flagsAt(entry));
const moreFlags = (entry: Entry) => (flags(entry) & EXTENDED ? entry.view.getUint16(flagsAt(entry) + FLAGS_BYTES) : 0);

/** The engine compiles a view's reads to single instructions, where each of a Buffer's is a call. */
export const viewOf = (bytes: Buffer): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** This and `pathEnd` run for every entry before the engine has warmed up, so they call no helper. */
export function pathStart({ view, at, idBytes }: Entry): number {
  const place = at + ID_AT + idBytes;
  return place + (view.getUint16(place) & EXTENDED ? 2 * FLAGS_BYTES : FLAGS_BYTES);
}

/** In versions 2 and 3. The flags hold the path's length, unless it is too long for them. */
export function pathEnd({ view, at, idBytes }: Entry, bytes: Buffer): number {
  const place = at + ID_AT + idBytes;
  const bits = view.getUint16(place);
  const stated = place + (bits & EXTENDED ? 2 * FLAGS_BYTES : FLAGS_BYTES) + (bits & LENGTH);
  const end = (bits & LENGTH) === LENGTH ? bytes.indexOf(0, stated) : stated;
  if (bytes[end] !== 0) throw new RangeError();
  return end;
}

export const modeOf = ({ view, at }: Entry): number => view.getUint32(at + MODE_AT);
export const isConflicted = (entry: Entry): boolean => (flags(entry) & STAGE) !== 0;
export const isAssumedUnchanged = (entry: Entry): boolean => (flags(entry) & ASSUME_UNCHANGED) !== 0;
export const skipsWorktree = (entry: Entry): boolean => (moreFlags(entry) & SKIP_WORKTREE) !== 0;
export const isOnlyIntended = (entry: Entry): boolean => (moreFlags(entry) & INTENT_TO_ADD) !== 0;

export function versionOf(entry: Entry): Version {
  const { view, at, idBytes } = entry;
  return {
    mode: modeOf(entry),
    id: new Uint8Array(view.buffer, view.byteOffset + at + ID_AT, idBytes).toHex(),
  };
}

/** An entry for something inside a folder that a sparse index lists as a whole. */
export function sparseEntry(path: string, { mode, id }: Version): Entry {
  const idBytes = id.length / 2;
  const bytes = Buffer.alloc(ID_AT + idBytes + 2 * FLAGS_BYTES);
  bytes.writeUInt32BE(mode, MODE_AT);
  bytes.write(id, ID_AT, "hex");
  bytes.writeUInt16BE(EXTENDED, ID_AT + idBytes);
  bytes.writeUInt16BE(SKIP_WORKTREE, ID_AT + idBytes + FLAGS_BYTES);
  return { path, view: viewOf(bytes), at: 0, idBytes };
}

export type FileFacts = Pick<Stats, "mode" | "size" | "mtimeMs" | "ctimeMs">;

export interface Trust {
  /** When the index was written. A file of that same instant could have changed again unnoticed. */
  writtenAt: number;
  changeTimes: boolean;
}

/** Whether the file's size and times prove that it still has the entry's content. */
export function isFresh({ view, at }: Entry, stats: FileFacts, trust: Trust): boolean {
  // Git records a size of zero for an entry that it does not trust itself.
  if (stats.size === 0 || view.getUint32(at + SIZE_AT) !== stats.size % 2 ** 32) return false;
  const isWholeSeconds = view.getUint32(at + MODIFIED_AT + 4) === 0;
  const writtenAt = isWholeSeconds ? trust.writtenAt - (trust.writtenAt % 1000) : trust.writtenAt;
  return (
    stats.mtimeMs < writtenAt &&
    isRecordedTime(view, at + MODIFIED_AT, stats.mtimeMs) &&
    (!trust.changeTimes || isRecordedTime(view, at + CHANGED_AT, stats.ctimeMs))
  );
}

/** Some builds of git record no fraction of a second. */
function isRecordedTime(view: DataView, at: number, time: number): boolean {
  const seconds = view.getUint32(at);
  const nanoseconds = view.getUint32(at + 4);
  if (nanoseconds === 0) return Math.floor(time / 1000) === seconds;
  return Math.abs(seconds * 1000 + nanoseconds / 1e6 - time) < ROUNDING_MS;
}
