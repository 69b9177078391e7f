/** The memory that the scan shares with its helper threads. Zero stands for "not known". */
export interface StatTable {
  progress: Int32Array;
  /** The mode, size, modification time and change time of each entry that is a regular file. */
  facts: Float64Array;
  nameCounts: Int32Array;
}

export interface StatJob {
  root: string;
  /** Each entry's path begins at its place in `starts` and ends with a zero byte. The threads decode their own share. */
  paths: Uint8Array;
  starts: Int32Array;
  table: StatTable;
}

export const FIELDS = 4;
/** A thread takes this many entries at a time. */
export const BATCH = 128;

/** Places in `progress`: the lowest batch that a thread has taken, the batch that the scan is in, and a flag for each. */
export const [CLAIMED, REACHED, DONE] = [0, 1, 2];

export function createStatTable(entryCount: number): StatTable {
  const batches = Math.ceil(entryCount / BATCH);
  const progress = new Int32Array(new SharedArrayBuffer(4 * (DONE + batches)));
  progress.set([batches, -1]);
  return {
    progress,
    facts: new Float64Array(new SharedArrayBuffer(8 * FIELDS * entryCount)),
    nameCounts: new Int32Array(new SharedArrayBuffer(4 * entryCount)),
  };
}
