/** A helper thread of the scan. It asks the disk about entries and writes the answers down; it judges nothing. */
import { lstatSync, readdirSync } from "node:fs";
import { decodePath, folderOf, onDisk } from "../file-names.ts";
import { BATCH, CLAIMED, DONE, FIELDS, REACHED, type StatJob } from "./stat-table.ts";

declare const self: Worker;

const NO_THROW = { throwIfNoEntry: false, bigint: false } as const;

self.onmessage = ({ data }: MessageEvent<StatJob>) => {
  self.onmessage = null;
  work(data);
};

function work({ root, paths, starts, table: { progress, facts, nameCounts } }: StatJob): void {
  const bytes = Buffer.from(paths.buffer);
  const pathAt = (position: number) => decodePath(bytes, starts[position], bytes.indexOf(0, starts[position]));

  function look(position: number, path: string, previous: string): void {
    const stats = lstatSync(onDisk(root, path), NO_THROW);
    if (stats?.isFile()) {
      const at = position * FIELDS;
      facts[at] = stats.mode;
      facts[at + 1] = stats.size;
      facts[at + 2] = stats.mtimeMs;
      facts[at + 3] = stats.ctimeMs;
    }
    const folder = folderOf(path);
    if (folder === "" || previous.startsWith(folder)) return;
    const place = onDisk(root, folder.slice(0, -1));
    if (lstatSync(place, NO_THROW)?.isDirectory()) nameCounts[position] = readdirSync(place).length;
  }

  for (;;) {
    const batch = Atomics.sub(progress, CLAIMED, 1) - 1;
    if (batch <= Atomics.load(progress, REACHED)) return;
    let previous = batch > 0 ? pathAt(batch * BATCH - 1) : "";
    for (let position = batch * BATCH; position < Math.min(starts.length, (batch + 1) * BATCH); position++) {
      const path = pathAt(position);
      try {
        look(position, path, previous);
      } catch {
        // The scan meets the same fault, and knows what it means.
      }
      previous = path;
    }
    Atomics.store(progress, DONE + batch, 1);
  }
}
