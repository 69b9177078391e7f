import {
  chmodSync,
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";
import { orElse } from "../errors/cannot-check.ts";

export const OWNER_ONLY_FILE = 0o600;

export function makePrivateDirectory(path: string): void {
  mkdirSync(path, { recursive: true, mode: 0o700 });
}

/** Replaces a file in one step, so that a kill leaves the old content or the new. Keeps a link, and the mode. */
export function replaceFile(path: string, content: string | Uint8Array, mode?: number): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  const finalMode = mode ?? (exists ? statSync(target).mode & 0o777 : undefined);
  const temporary = `${target}.tmp.${process.pid}`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(temporary, content, { mode: finalMode ?? 0o666 });
    // The umask may have narrowed the mode at creation.
    if (finalMode !== undefined) chmodSync(temporary, finalMode);
    renameOver(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

const RENAME_TRIES = 20;
const RENAME_PAUSE_MS = 50;

/** Windows refuses while any program has either file open, as a virus scanner does for a moment with each new one. */
function renameOver(source: string, target: string): void {
  for (let tries = 1; ; tries++) {
    try {
      renameSync(source, target);
      return;
    } catch (error) {
      const isHeld =
        process.platform === "win32" && /^E(PERM|ACCES|BUSY)$/.test(`${(error as NodeJS.ErrnoException).code}`);
      if (!isHeld || tries === RENAME_TRIES) throw error;
      Bun.sleepSync(RENAME_PAUSE_MS);
    }
  }
}

/** Appends a line in one write, so that concurrent hooks never interleave. */
export function appendLine(path: string, line: string, mode = 0o666): void {
  const file = openSync(path, "a+", mode);
  try {
    const bytes = Buffer.from(`${endsMidLine(file) ? "\n" : ""}${line}\n`);
    if (writeSync(file, bytes) < bytes.length) throw new Error(`${path} could not be written whole: the disk is full`);
  } finally {
    closeSync(file);
  }
}

function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last[0] !== 0x0a;
}

/** planning-with-files takes the newest directory for the active plan, so a file of ours must not make one newer. */
export function keepingDirectoryTime(path: string, write: () => void): void {
  const directory = dirname(path);
  const before = statSync(directory);
  write();
  if (statSync(directory).mtimeMs === before.mtimeMs) return;
  orElse(() => utimesSync(directory, before.atime, before.mtime), undefined);
}
