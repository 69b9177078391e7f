/** The search for the shortest diff takes the square of this. */
const LONGEST_SEARCH = 400;

/** Row `edits` starts at `rowAt(edits)`, and holds the furthest old line reached on each of its diagonals. */
const rowAt = (edits: number) => (edits * (edits + 1)) / 2;
let furthest: Int32Array | undefined;

/**
 * The longest run of keys that both lists hold in order, as pairs of positions in one flat list: old, new, old, new.
 * Null when the lists differ in more than 400 places. This is Myers' algorithm. The `diff` package makes an object for
 * each step of it, and here all the steps share one table.
 */
export function commonLines(olds: readonly number[], news: readonly number[]): number[] | null {
  if (Math.abs(olds.length - news.length) > LONGEST_SEARCH) return null;
  furthest ??= new Int32Array(rowAt(LONGEST_SEARCH + 1));
  const table = furthest;

  /** Whether the best way to this many removals among this many edits ends in a removal, and not in an addition. */
  function endsInRemoval(edits: number, removals: number): boolean {
    const before = rowAt(edits - 1) + removals;
    return removals === edits || (removals > 0 && (table[before - 1] as number) >= (table[before] as number));
  }
  const startOf = (edits: number, removals: number, isRemoval: boolean) =>
    edits === 0 ? 0 : (table[rowAt(edits - 1) + removals - Number(isRemoval)] as number) + Number(isRemoval);

  function traceBack(allEdits: number, allRemovals: number): number[] {
    const pairs: number[] = [];
    for (let edits = allEdits, removals = allRemovals; edits >= 0; edits--) {
      const isRemoval = endsInRemoval(edits, removals);
      const start = startOf(edits, removals, isRemoval);
      for (let oldAt = (table[rowAt(edits) + removals] as number) - 1; oldAt >= start; oldAt--) {
        pairs.push(oldAt + edits - 2 * removals, oldAt);
      }
      if (isRemoval) removals--;
    }
    return pairs.reverse();
  }

  for (let edits = 0; edits <= LONGEST_SEARCH; edits++) {
    for (let removals = 0; removals <= edits; removals++) {
      let oldAt = startOf(edits, removals, endsInRemoval(edits, removals));
      let newAt = oldAt + edits - 2 * removals;
      for (; oldAt < olds.length && newAt < news.length && olds[oldAt] === news[newAt]; newAt++) oldAt++;
      table[rowAt(edits) + removals] = oldAt;
      if (oldAt >= olds.length && newAt >= news.length) return traceBack(edits, removals);
    }
  }
  return null;
}
