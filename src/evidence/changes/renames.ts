import { posix } from "node:path";
import { type Difference, isFileMode, isObjectId, type Version } from "../git/objects/version.ts";
import { type Contents, isText } from "./contents.ts";

export interface Pairing extends Difference {
  from: string | null;
}

const LEAST_SIMILARITY = 0.5;
/** With more pairs than this, only files of the same name are compared. */
const MOST_PAIRS = 10_000;

/** Joins a deleted file and an added one when they are equal, or share at least half of their lines. */
export function pairRenames(differences: Difference[], contents: Contents): Pairing[] {
  const gone = new Set(differences.filter(({ after }) => after === null));
  const added = new Set(differences.filter(({ before }) => before === null));
  const sources = new Map<Difference, Difference>();
  const counts = new Map<Difference, Map<number, number>>();

  function join(source: Difference, target: Difference): void {
    if (gone.has(source) && added.delete(target) && gone.delete(source)) sources.set(target, source);
  }

  function joinEqual(keyOf: (difference: Difference) => string): void {
    const waiting = Map.groupBy([...gone].reverse(), keyOf);
    for (const target of added) {
      const source = isObjectId(sideOf(target).id) && waiting.get(keyOf(target))?.pop();
      if (source) join(source, target);
    }
  }

  function lineCounts(difference: Difference): Map<number, number> {
    const content = contents.read(difference.path, sideOf(difference));
    const lines = new Map<number, number>();
    for (const key of isText(content) ? content.keys : []) lines.set(key, (lines.get(key) ?? 0) + 1);
    return lines;
  }

  function joinSimilar(keyOf: (difference: Difference) => string): void {
    const candidates = Map.groupBy(gone, keyOf);
    const rivals = (target: Difference) => candidates.get(keyOf(target)) ?? [];
    if ([...added].reduce((sum, target) => sum + rivals(target).length, 0) > MOST_PAIRS) return;
    const lines = (difference: Difference) => counts.getOrInsertComputed(difference, lineCounts);
    const pairs = [...added].flatMap((target) =>
      rivals(target).map((source) => ({ source, target, score: similarity(lines(source), lines(target)) })),
    );
    const best = pairs.filter(({ score }) => score >= LEAST_SIMILARITY).sort((a, b) => b.score - a.score);
    for (const { source, target } of best) join(source, target);
  }

  joinEqual((difference) => `${contentKey(difference)} ${nameOf(difference)}`);
  joinEqual(contentKey);
  joinSimilar(() => "");
  joinSimilar(nameOf);
  return differences.flatMap((difference) => {
    if (difference.after === null && !gone.has(difference)) return [];
    const source = sources.get(difference);
    return [{ ...difference, before: (source ?? difference).before, from: source?.path ?? null }];
  });
}

const sideOf = ({ before, after }: Difference) => (before ?? after) as Version;
const nameOf = ({ path }: Difference) => posix.basename(path);

function contentKey(difference: Difference): string {
  const { mode, id } = sideOf(difference);
  return isFileMode(mode) ? id : `${mode} ${id}`;
}

function similarity(olds: Map<number, number>, news: Map<number, number>): number {
  let [shared, oldTotal, newTotal] = [0, 0, 0];
  for (const count of news.values()) newTotal += count;
  for (const [key, count] of olds) {
    oldTotal += count;
    shared += Math.min(count, news.get(key) ?? 0);
  }
  return shared / Math.max(oldTotal, newTotal, 1);
}
