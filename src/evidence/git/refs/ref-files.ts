import fs from "node:fs";
import { join } from "node:path";
import { readAt, readBytes, readLine } from "../read-bytes.ts";
import { type RefStorage, toMove } from "./ref-storage.ts";

const LOG_LINE = /^([0-9a-f]{40,64}) ([0-9a-f]{40,64}) [^\t\n]*\t?(.*)/gm;

/** Refs as one file each, or gathered in `packed-refs`. */
export function openRefFiles(gitDir: string, commonDir: string): RefStorage {
  const logOf = (ref: string) => join(ref === "HEAD" ? gitDir : commonDir, "logs", ref);
  const sizeOf = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  let packed: Buffer | undefined;

  /** Every hook needs HEAD, so this is a search for one line where a package would parse them all. */
  function readPacked(ref: string): string | null {
    packed ??= readBytes(join(commonDir, "packed-refs")) ?? Buffer.alloc(0);
    const end = packed.indexOf(` ${ref}\n`);
    return end === -1 ? null : packed.toString("latin1", packed.lastIndexOf("\n", end) + 1, end);
  }

  return {
    format: "files",
    readOwn: (ref) => readLine(join(gitDir, ref)),
    read: (ref) => readLine(join(commonDir, ref)) ?? readPacked(ref),
    async list(folder) {
      const { listRefs } = await import("isomorphic-git");
      const names = await listRefs({ fs, gitdir: commonDir, filepath: folder });
      return names.filter((name) => !name.endsWith(".lock")).map((name) => `${folder}/${name}`);
    },
    endOfHeadLog: () => sizeOf(logOf("HEAD")),
    readLog(ref, [start, end] = [0, sizeOf(logOf(ref))]) {
      if (end <= start || sizeOf(logOf(ref)) < end) return [];
      const file = fs.openSync(logOf(ref), "r");
      try {
        const lines = readAt(file, start, end - start)
          .toString()
          .matchAll(LOG_LINE);
        return Array.from(lines, ([, from = "", to = "", message = ""]) => toMove(from, to, message));
      } finally {
        fs.closeSync(file);
      }
    },
  };
}
