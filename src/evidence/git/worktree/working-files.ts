import { lstatSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { CannotCheck, isMissing, orElse } from "../../../base/errors/cannot-check.ts";
import { DIFFED_FILE_BYTES, megabytes } from "../../../base/files/limits.ts";
import { onDisk } from "../file-names.ts";
import type { ObjectStore } from "../objects/object-store.ts";
import { EXECUTABLE, FILE, hashObject, isFileMode, LINK, type Version } from "../objects/version.ts";
import { type Attributes, loadAttributes } from "../patterns/attributes.ts";
import type { Repository } from "../repository.ts";
import { toStored } from "./conversion.ts";

/** `staged` is the file's version in the index, or null for an untracked one. */
export interface WorkingFiles {
  attributes(path: string): Attributes;
  /** Null when nothing is there. A link is never followed. */
  stat(path: string): Stats | "unreadable" | null;
  modeOf(stats: Pick<Stats, "mode">, stagedMode: number | undefined): number;
  /** What git would store for the file. */
  read(path: string, stats: Stats, staged: Version | null): Buffer;
  versionOf(path: string, stats: Stats, staged: Version | null): Version;
}

export const UNREADABLE = "unreadable";
const LARGEST_HASHED_BYTES = 128 * 1024 * 1024;
const ALL_HASHED_BYTES = 2048 * 1024 * 1024;
const FILE_TYPE = 0o170000;
const NO_THROW = { throwIfNoEntry: false, bigint: false } as const;

/** Stands in for the id of a file that is too large to be read on every scan. */
export const stampOf = ({ size, mtimeMs }: Stats): string => `large-${size}-${mtimeMs}`;
export const isStamp = (id: string): boolean => id.startsWith("large-");

export function openWorkingFiles(repository: Repository, objects: ObjectStore): WorkingFiles {
  const { root, config } = repository;
  const attributes = loadAttributes(repository);
  const hasLinks = config.flag("core.symlinks", true);
  const hasModes = config.flag("core.filemode", true) && process.platform !== "win32";
  let hashedBytes = 0;

  function stat(path: string): Stats | "unreadable" | null {
    try {
      return lstatSync(onDisk(root, path), NO_THROW) ?? null;
    } catch (error) {
      return isMissing(error) ? null : UNREADABLE;
    }
  }

  function modeOf(stats: Pick<Stats, "mode">, stagedMode = FILE): number {
    if ((stats.mode & FILE_TYPE) === LINK || (!hasLinks && stagedMode === LINK)) return LINK;
    if (!hasModes) return isFileMode(stagedMode) ? stagedMode : FILE;
    return stats.mode & 0o100 ? EXECUTABLE : FILE;
  }

  function read(path: string, stats: Stats, staged: Version | null): Buffer {
    const file = onDisk(root, path);
    if (stats.isSymbolicLink()) {
      return process.platform === "win32"
        ? Buffer.from(readlinkSync(file).replaceAll("\\", "/"))
        : Buffer.from(readlinkSync(file, "buffer"));
    }
    const stagedContent = () => {
      const found = staged && objects.find(staged.id, LARGEST_HASHED_BYTES);
      return found && found !== "too-large" ? found.content : null;
    };
    return toStored(repository, attributes(path), readFileSync(file), stagedContent);
  }

  function versionOf(path: string, stats: Stats, staged: Version | null): Version {
    const mode = modeOf(stats, staged?.mode);
    if (stats.size > (staged ? LARGEST_HASHED_BYTES : DIFFED_FILE_BYTES)) return { mode, id: stampOf(stats) };
    hashedBytes += stats.size;
    if (hashedBytes > ALL_HASHED_BYTES) {
      throw new CannotCheck(`The changed and untracked files are over the limit of ${megabytes(ALL_HASHED_BYTES)}.`);
    }
    return { mode, id: orElse(() => hashObject(repository.format, "blob", read(path, stats, staged)), UNREADABLE) };
  }

  return { attributes, stat, modeOf, read, versionOf };
}
