/** Items for one of the report's lists. A long log has far more than are shown, so only the newest are ever made. */
export interface Listing<T> {
  size: number;
  newest(count: number): { time: number; item: T }[];
}

export function listing<Source, T>(
  sources: readonly Source[],
  timeOf: (source: Source) => number,
  make: (source: Source) => T,
): Listing<T> {
  return {
    size: sources.length,
    newest(count) {
      const earliest = Float64Array.from(sources, timeOf).sort().at(-count) ?? -Infinity;
      const kept = sources.filter((source) => timeOf(source) >= earliest).sort((a, b) => timeOf(a) - timeOf(b));
      return kept.slice(-count).map((source) => ({ time: timeOf(source), item: make(source) }));
    },
  };
}

/** The newest `count` of them all, oldest first. */
export const newestOf = <T>(listings: Listing<T>[], count: number): T[] =>
  listings
    .flatMap((each) => each.newest(count))
    .sort((a, b) => a.time - b.time)
    .slice(-count)
    .map(({ item }) => item);
