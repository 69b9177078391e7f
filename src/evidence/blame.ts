import { posix } from "node:path";
import { COARSEST_CLOCK_MS } from "../base/files/limits.ts";
import { SECRET_MARKER } from "../base/secrets/spans.ts";
import type { FileChange, Hunk } from "./changes/file-change.ts";
import type { ShellCommand } from "./commands/shell-command.ts";
import { lineKey } from "./line-key.ts";

/** File times and transcript times come from different clocks, and some file systems keep whole seconds. */
const CLOCK_SLACK_MS = 50;
/** A transcript's last entry can precede the last write of a process that the agent started. */
const SETTLING_MS = 60_000;

const DELETES = /\b(?:rm|rmdir|rimraf|mv|del|delete|unlink|clean|Remove-Item)\b/;

/** What one or more agents are known to have done to the tree. */
export interface Writes {
  /** `lines` holds a `lineKey` for each line added. */
  edits: { path: string; lines: string[] }[];
  /** Only commands that can write. */
  commands: ShellCommand[];
}

export interface BlameFacts {
  own: Writes;
  others: Writes;
  /** When the agent sat waiting for a prompt. */
  idleSpans: [from: number, to: number][];
  /** The agent used tools, and they can have written nothing but its `edits`. */
  onlyEdited: boolean;
  /** The agent can have written nothing but through its own `edits` and `commands`. */
  isAllSeen: boolean;
}

type File = Pick<FileChange, "path" | "modifiedAt">;

/** A change since the snapshot is the agent's, by whatever tool, unless something shows that it is another's. */
export function isAnothers(file: File, { own, others, idleSpans, onlyEdited }: BlameFacts): boolean {
  if (edited(own, file)) return false;
  if (edited(others, file)) return !namedWhileWritten(own, file);
  if (onlyEdited) return true;
  if (namedWhileWritten(own, file)) return false;
  if (namedWhileWritten(others, file)) return true;
  if (runningWhenWritten(own, file).length > 0) return false;
  const { modifiedAt: time } = file;
  const mayHaveDeleted = own.commands.some(({ command }) => DELETES.test(command));
  // A deleted file has no time, so any long wait will do.
  const wasIdle = idleSpans.some(
    ([from, to]) => (time ?? to) > from + SETTLING_MS && (time === null ? !mayHaveDeleted : time <= to),
  );
  return wasIdle || runningWhenWritten(others, file).length > 0;
}

export const isKnownOwn = (file: File, { own }: BlameFacts): boolean =>
  edited(own, file) || namedWhileWritten(own, file);

/** The agent's share of the changes. In a file that two agents edited, the other's lines become context. */
export function ownChanges(changes: FileChange[], blameFacts: BlameFacts): FileChange[] {
  return changes.flatMap((change) => {
    if (isAnothers(change, blameFacts)) return [];
    const linesBy = ({ edits }: Writes) =>
      new Set(edits.flatMap(({ path, lines }) => (path === change.path ? lines : [])));
    const own = linesBy(blameFacts.own);
    const theirs = linesBy(blameFacts.others).difference(own);
    // A small edit is noted before it is masked, so a masked line may match neither side. In doubt it is not blamed.
    const isTheirText = (text: string) =>
      theirs.has(lineKey(text)) || (text.includes(SECRET_MARKER) && !own.has(lineKey(text)));
    return theirs.size === 0 ? [change] : [withoutLines(change, isTheirText)];
  });
}

/** Leaves out the files that were last written well before `time`. */
export const writtenSince = (changes: FileChange[], time: number): FileChange[] =>
  changes.filter(({ modifiedAt }) => modifiedAt === null || modifiedAt >= time - COARSEST_CLOCK_MS);

function withoutLines(change: FileChange, isTheirText: (text: string) => boolean): FileChange {
  const isTheirs = (line: string) => line[0] === "+" && isTheirText(line.slice(1));
  const hunks = change.hunks.flatMap((hunk): Hunk[] => {
    const count = hunk.lines.filter(isTheirs).length;
    const lines = hunk.lines.map((line) => (isTheirs(line) ? ` ${line.slice(1)}` : line));
    return count > 0 && !lines.some((line) => line[0] === "+")
      ? []
      : [{ ...hunk, lines, oldLines: hunk.oldLines + count }];
  });
  const counted = (mark: string) => hunks.flatMap((hunk) => hunk.lines).filter((line) => line[0] === mark).length;
  return { ...change, hunks, added: counted("+"), removed: counted("-") };
}

const edited = ({ edits }: Writes, file: File) => edits.some(({ path }) => path === file.path);

const runningWhenWritten = ({ commands }: Writes, { modifiedAt: time }: File) =>
  commands.filter(
    ({ startedAt, endedAt }) => time !== null && time >= startedAt - CLOCK_SLACK_MS && time <= endedAt + CLOCK_SLACK_MS,
  );

/** A deleted file has no time, so its name alone must do. */
function namedWhileWritten(writes: Writes, file: File): boolean {
  const commands = file.modifiedAt === null ? writes.commands : runningWhenWritten(writes, file);
  return commands.some(({ command }) => command.includes(posix.basename(file.path)));
}
