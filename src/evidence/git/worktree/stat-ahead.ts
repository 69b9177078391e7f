import { orElse } from "../../../base/errors/cannot-check.ts";
import { startThread } from "../../../base/threads/start-thread.ts";
import { encodePath } from "../file-names.ts";
import { type Entry, type FileFacts, pathStart } from "../index/entry.ts";
import type { Index } from "../index/read-index.ts";
import { BATCH, createStatTable, DONE, FIELDS, REACHED, type StatJob } from "./stat-table.ts";

/**
 * What helper threads have learnt about the index's entries. They work backwards from the last entry while the scan works
 * forwards. The scan never waits for them: where they have no answer it asks the disk itself, so they only save time.
 */
export interface StatsAhead {
  /** Null unless the entry at `position` is known to be a regular file. */
  fileAt(position: number): FileFacts | null;
  /** How many names the entry's folder holds. Known only at the first entry of a folder that is no link. */
  namesBeside(position: number): number | null;
  /** Resolves when every thread has ended. */
  ended: Promise<unknown>;
}

/** Fewer entries than this are not worth the start of a thread. */
const ENTRIES_PER_THREAD = 3000;
/** Each takes about 15 MB of memory. */
const MOST_THREADS = 3;

export const threadsFor = (entries: Entry[]): number =>
  Math.min(MOST_THREADS, navigator.hardwareConcurrency - 1, Math.floor(entries.length / ENTRIES_PER_THREAD));

const NOTHING_AHEAD: StatsAhead = {
  fileAt: () => null,
  namesBeside: () => null,
  ended: Promise.resolve(),
};

export function statAhead(root: string, index: Index, threads: number): StatsAhead {
  if (threads < 1) return NOTHING_AHEAD;
  const table = createStatTable(index.entries.length);
  const { progress, facts, nameCounts } = table;
  const job: StatJob = { root, ...pathBytes(index), table };
  // Where no thread can be had, as under a limit on processes, the scan does all of the work itself.
  const ends = Array.from({ length: threads }, () => orElse(() => runThread(job), null));

  let [batch, isDone] = [-1, false];
  function isKnown(position: number): boolean {
    if (Math.floor(position / BATCH) === batch) return isDone;
    batch = Math.floor(position / BATCH);
    Atomics.store(progress, REACHED, batch);
    isDone = Atomics.load(progress, DONE + batch) === 1;
    return isDone;
  }

  return {
    fileAt(position) {
      const at = position * FIELDS;
      if (!isKnown(position) || facts[at] === 0) return null;
      return { mode: facts[at], size: facts[at + 1], mtimeMs: facts[at + 2], ctimeMs: facts[at + 3] } as FileFacts;
    },
    namesBeside: (position) => (isKnown(position) && nameCounts[position]) || null,
    ended: Promise.all(ends),
  };
}

function runThread(job: StatJob): Promise<unknown> {
  const worker = startThread("scan");
  worker.postMessage(job);
  return new Promise((resolve) => {
    for (const event of ["close", "error"]) worker.addEventListener(event, resolve);
  });
}

function pathBytes({ entries, withPaths }: Index): Pick<StatJob, "paths" | "starts"> {
  const bytes = withPaths ?? encodePath(entries.map(({ path }) => `${path}\0`).join(""));
  const paths = new Uint8Array(new SharedArrayBuffer(bytes.length));
  paths.set(bytes);
  const starts = new Int32Array(new SharedArrayBuffer(4 * entries.length));
  for (let nth = 0; nth < entries.length; nth++) {
    if (withPaths) starts[nth] = pathStart(entries[nth] as Entry);
    else if (nth > 0) starts[nth] = bytes.indexOf(0, starts[nth - 1]) + 1;
  }
  return { paths, starts };
}
