import { posix } from "node:path";
import { addedLines, type FileChange, type Hunk } from "../../evidence/changes/file-change.ts";
import { sharedCount, wordsOf } from "../../obligations/plans/item-words.ts";
import { pathsNamed } from "../../obligations/plans/named-paths.ts";

/** Only the start of a long file is searched for a claim's words. */
const SEARCHED_CHARS = 20_000;
/** A word that is in more files than this points to none of them. */
const MOST_FILES_A_WORD = 3;

export const isNamedBy = (named: string[], path: string): boolean =>
  named.some((name) => `/${path}/`.toLowerCase().includes(`/${name.replace(/^\.\/|\/$/g, "")}/`.toLowerCase()));

/** The changes since the baseline, less every line that this turn added or removed. */
export function withoutOwnLines(wide: FileChange[], own: FileChange[]): FileChange[] {
  const ownByPath = new Map(own.map((change) => [change.path, change]));
  return wide.flatMap((change) => {
    const mine = ownByPath.get(change.path);
    if (!mine) return change;
    if (Bun.deepEquals(mine.hunks, change.hunks)) return [];
    const added = new Set(addedLines(mine).map(({ line }) => line));
    const removed = new Set(mine.hunks.flatMap(({ lines }) => lines.filter((line) => line[0] === "-")));
    const hunks = change.hunks.flatMap((hunk) => earlierPart(hunk, added, removed));
    const count = (mark: string) => hunks.flatMap(({ lines }) => lines).filter((line) => line[0] === mark).length;
    return hunks.length > 0 ? { ...change, hunks, added: count("+"), removed: count("-") } : [];
  });
}

/** Both diffs end in the file as it is now, so an added line has the same number in each. */
function earlierPart(hunk: Hunk, added: Set<number>, removed: Set<string>): Hunk[] {
  let number = hunk.newStart - 1;
  const lines = hunk.lines.filter((line) =>
    line[0] === "+" || line[0] === " " ? !added.has(++number) : !removed.has(line),
  );
  const onSide = (mark: string) => lines.filter((line) => line[0] === mark || line[0] === " ").length;
  return lines.some((line) => /^[+-]/.test(line))
    ? [{ ...hunk, lines, oldLines: onSide("-"), newLines: onSide("+") }]
    : [];
}

interface Claims {
  /** New ticks, and whatever else may well rest on work from before this turn. */
  ticks: string[];
  closing: string;
}

/** The earlier changes that a claim may rest on: it names the file, or uses words that point there. */
export function neededBy({ ticks, closing }: Claims, earlier: FileChange[], own: FileChange[]): FileChange[] {
  const named = ticks.flatMap(pathsNamed);
  const ownPaths = new Set(own.map(({ path }) => path));
  const mentioned = pathsNamed(closing);
  const words = wordsOf(ticks.join("\n"));
  const wordsIn = (change: FileChange) => {
    const lines = change.hunks.flatMap(({ lines }) => lines.filter((line) => line[0] !== " "));
    return words.size === 0 ? words : words.intersection(wordsOf(lines.join("\n").slice(0, SEARCHED_CHARS)));
  };
  const shown = new Set(own.flatMap((change) => [...wordsIn(change)]));
  const hits = earlier.flatMap((change) => [...wordsIn(change).difference(shown)].map((word) => ({ word, change })));
  const pointedTo = new Set(
    [...Map.groupBy(hits, ({ word }) => word).values()]
      .flatMap((files) => (files.length <= MOST_FILES_A_WORD ? files : []))
      .map(({ change }) => change),
  );
  return earlier.filter(
    (change) =>
      pointedTo.has(change) ||
      isNamedBy(named, change.path) ||
      (!ownPaths.has(change.path) && isNamedBy(mentioned, change.path)) ||
      sharedCount(words, wordsOf(posix.basename(change.path).split(".")[0] ?? "")) > 0,
  );
}
