import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { orElse } from "../../../base/errors/cannot-check.ts";
import { makePrivateDirectory, OWNER_ONLY_FILE, replaceFile } from "../../../base/files/write.ts";
import { isFileMode } from "../../git/objects/version.ts";
import type { SnapshotId } from "../checkout.ts";
import { type Content, type Contents, isText } from "../contents.ts";
import { type Redact, withKeys } from "../text.ts";
import type { Picture } from "./picture.ts";

const KEPT_MS = 14 * 24 * 3600_000;
/** The owner waits for the snapshot. The newest files come first, and later snapshots store the rest. */
const [NEW_FILES, NEW_CHARS] = [1000, 8 * 1024 * 1024];

const pictureSchema = z.object({
  head: z.nullable(z.string()),
  overlay: z.array(z.tuple([z.string(), z.nullable(z.object({ mode: z.number(), id: z.string() }))])),
  time: z.number(),
  logEnd: z.number(),
  stashes: z.array(z.string()),
  arriving: z.array(z.string()),
  incoming: z.nullish(z.string()),
});

const contentSchema = z.union([
  z.object({ keys: z.array(z.number()), masked: z.string() }),
  z.object({ withheld: z.literal("binary"), note: z.null() }),
]);

const folderIn = (cacheDir: string) => join(cacheDir, "snapshots");

/** Stores the picture, and the masked text of each uncommitted file. A text is stored once, under its id. */
export function saveSnapshot(
  cacheDir: string,
  picture: Picture,
  contents: Contents,
  modifiedAt: (path: string) => number,
): SnapshotId {
  const folder = folderIn(cacheDir);
  makePrivateDirectory(folder);
  const now = new Date();
  const write = (name: string, value: unknown) =>
    replaceFile(join(folder, name), JSON.stringify(value), OWNER_ONLY_FILE);
  const renew = (name: string) => orElse(() => utimesSync(join(folder, name), now, now), "absent") !== "absent";
  const unstored = [...picture.overlay].flatMap(([path, version]) =>
    version && isFileMode(version.mode) && !renew(version.id) ? { path, version, time: modifiedAt(path) } : [],
  );
  let [files, chars] = [0, 0];
  for (const { path, version } of unstored.sort((a, b) => b.time - a.time)) {
    if (files >= NEW_FILES || chars >= NEW_CHARS) break;
    const content = contents.read(path, version);
    if (!isText(content) && content.withheld !== "binary") continue;
    const masked = isText(content) ? content.lines().join("") : "";
    write(version.id, isText(content) ? { keys: content.keys, masked } : content);
    files++;
    chars += masked.length;
  }
  const id = `picture-${crypto.randomUUID()}`;
  write(id, { ...picture, overlay: [...picture.overlay] });
  return id;
}

/** Null when it is lost or damaged. */
export function loadSnapshot(cacheDir: string, id: SnapshotId): Picture | null {
  const stored = read(cacheDir, id, pictureSchema);
  return stored && { ...stored, overlay: new Map(stored.overlay) };
}

/** It is masked again, because more secrets may be known by now. */
export function recallContent(cacheDir: string, id: string, redact: Redact): Content | null {
  const stored = read(cacheDir, id, contentSchema);
  return stored && "keys" in stored ? withKeys(stored.keys, stored.masked, redact) : stored;
}

function read<T>(cacheDir: string, name: string, schema: z.ZodMiniType<T>): T | null {
  return orElse(() => schema.parse(JSON.parse(readFileSync(join(folderIn(cacheDir), name), "utf8"))), null);
}

/** Removes what no snapshot has used for two weeks. */
export function pruneSnapshots(cacheDir: string, now = Date.now()): void {
  const folder = folderIn(cacheDir);
  for (const name of orElse(() => readdirSync(folder), [])) {
    const file = join(folder, name);
    if (orElse(() => statSync(file).mtimeMs, now) < now - KEPT_MS) rmSync(file, { force: true });
  }
}
