import type { Cost } from "./measure.ts";

export interface Row {
  work: string;
  beside: string;
  ratio: number;
  atMost: number;
  /** The two medians, where they are worth knowing. */
  detail?: string;
  /** The processor time of the two sides, on all cores. A busy machine disturbs it less than it does the medians. */
  processor?: string;
}

const both = (...times: number[]) => times.map((ms) => `${ms.toFixed(ms < 100 ? 1 : 0)} ms`).join(", ");

export const timeRow = (work: string, ours: Cost, beside: string, theirs: Cost, atMost: number): Row => ({
  work,
  beside,
  ratio: ours.ms / theirs.ms,
  atMost,
  detail: both(ours.ms, theirs.ms),
  processor: both(ours.processorMs, theirs.processorMs),
});

export const memoryRow = ({ mebibytes }: Cost, beside: string, theirs: number, atMost: number): Row => ({
  work: "... its memory",
  beside,
  ratio: mebibytes / theirs,
  atMost,
  detail: `${Math.round(mebibytes)} MiB`,
});

const MEBIBYTES_PER_MB = 1e6 / 2 ** 20;

export const memoryLimitRow = (ours: Cost, megabytes: number, work = "... its memory"): Row => ({
  ...memoryRow(ours, `${megabytes} MB`, megabytes * MEBIBYTES_PER_MB, 1),
  work,
});
