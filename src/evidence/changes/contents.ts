import { isUtf8 } from "node:buffer";
import { orElse } from "../../base/errors/cannot-check.ts";
import { DIFFED_FILE_BYTES, hasTooManyLines } from "../../base/files/limits.ts";
import { hashObject, isFileMode, isObjectId, LINK, SUBMODULE, type Version } from "../git/objects/version.ts";
import { filterOf } from "../git/worktree/conversion.ts";
import { NESTED_REPOSITORY } from "../git/worktree/scan.ts";
import type { Status } from "../git/worktree/status.ts";
import { isStamp, UNREADABLE } from "../git/worktree/working-files.ts";
import type { FileChange } from "./file-change.ts";
import { canBeReformatted, isOnlyReformatted } from "./reformatted.ts";
import { NO_TEXT, type Redact, type Text, toText } from "./text.ts";

export interface Withheld {
  withheld: NonNullable<FileChange["withheld"]>;
  note: string | null;
}
export type Content = Text | Withheld;

export interface Contents {
  /** From the working tree, from a snapshot or from git, whichever has that version. */
  read(path: string, version: Version | null): Content;
  /** Compares the bytes of two versions, which costs far less than reading them as text. */
  differOnlyInLayout(path: string, before: Version, after: Version): boolean;
  /** Makes a text readable that was never a file, and gives its id. */
  remember(text: Text): string;
}

export interface Discretion {
  redact: Redact;
  isSecretFile(path: string): boolean;
}

/** Git looks this far for a zero byte. */
const SNIFFED_BYTES = 8000;
/** Far more than any review is shown. It bounds the time and memory that a flood of files can take. */
const ALL_TEXT_BYTES = 32 * 1024 * 1024;
/** The rest is kept for small files, so that a flood of large ones cannot hide the work. */
const LARGE_TEXT_BYTES = ALL_TEXT_BYTES / 2;
const ALL_COMPARED_BYTES = 256 * 1024 * 1024;
const SMALL_FILE_BYTES = 64 * 1024;

export const isText = (content: Content): content is Text => "keys" in content;
const withheld = (reason: Withheld["withheld"], note: string | null = null): Withheld => ({ withheld: reason, note });

export function openContents(
  status: Status,
  { redact, isSecretFile }: Discretion,
  recall: (id: string) => Content | null,
): Contents {
  const { repository, objects, trees, files, overlay, stagedTree } = status;
  const known = new Map<string, Content>();
  let [textBytes, comparedBytes] = [0, 0];

  function read(path: string, version: Version | null): Content {
    if (version === null) return NO_TEXT;
    const { mode, id } = version;
    if (id === UNREADABLE) return withheld("unreadable");
    if (mode === SUBMODULE) return withheld("submodule", submoduleNote(id));
    if (mode === LINK) return withheld("link", linkNote(bytesOf(path, id)));
    if (isSecretFile(path)) return withheld("secret-file");
    const attributes = files.attributes(path);
    const filter = filterOf(repository, attributes);
    // What the filter would make of it is unknown, and its purpose may be to encrypt.
    if (filter !== null && filter !== "lfs")
      return withheld("unreadable", redact(`git passes it through the filter ${filter}`));
    if (attributes.get("diff") === false) return withheld("binary");
    return known.getOrInsertComputed(id, () => (isCurrent(path, id) ? null : recall(id)) ?? load(path, id));
  }

  const isCurrent = (path: string, id: string) => overlay.get(path)?.id === id;

  function load(path: string, id: string): Content {
    const bytes = isStamp(id) || textBytes > ALL_TEXT_BYTES ? "too-large" : bytesOf(path, id);
    if (bytes === null) return withheld("unreadable");
    if (bytes === "too-large") return withheld("too-large");
    if (bytes.subarray(0, SNIFFED_BYTES).includes(0)) return withheld("binary");
    const text = decode(bytes);
    if (hasTooManyLines(text) || (textBytes > LARGE_TEXT_BYTES && bytes.length > SMALL_FILE_BYTES))
      return withheld("too-large");
    textBytes += bytes.length;
    return toText(text, redact);
  }

  function bytesOf(path: string, id: string): Buffer | "too-large" | null {
    const stats = isCurrent(path, id) ? files.stat(path) : null;
    if (stats && stats !== UNREADABLE && !stats.isDirectory()) {
      if (stats.size > DIFFED_FILE_BYTES) return "too-large";
      const bytes = orElse(() => files.read(path, stats, trees.versionAt(stagedTree, path)), null);
      // It may have been written again since the scan.
      if (bytes && hashObject(repository.format, "blob", bytes) === id) return bytes;
    }
    const found = isObjectId(id) ? orElse(() => objects.find(id, DIFFED_FILE_BYTES), null) : null;
    return found === null || found === "too-large" ? found : found.content;
  }

  const linkNote = (target: Buffer | "too-large" | null) =>
    Buffer.isBuffer(target) ? redact(`link to ${target}`) : null;

  function remember(text: Text): string {
    const id = `merged-${Bun.hash(text.keys.join())}`;
    known.set(id, text);
    return id;
  }

  function differOnlyInLayout(path: string, before: Version, after: Version): boolean {
    if (!canBeReformatted(path) || before.mode !== after.mode || !isFileMode(after.mode)) return false;
    const old = comparedBytes < ALL_COMPARED_BYTES ? bytesOf(path, before.id) : null;
    const now = Buffer.isBuffer(old) ? bytesOf(path, after.id) : null;
    if (!Buffer.isBuffer(old) || !Buffer.isBuffer(now)) return false;
    comparedBytes += old.length + now.length;
    return isOnlyReformatted(path, old, now);
  }

  return { read, differOnlyInLayout, remember };
}

/** Text in an older encoding is read byte for byte, so that no two different lines become equal. */
export const decode = (bytes: Buffer): string => bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");

const submoduleNote = (id: string) =>
  id === NESTED_REPOSITORY.id ? "a repository of its own" : `at commit ${id.slice(0, 12)}`;
