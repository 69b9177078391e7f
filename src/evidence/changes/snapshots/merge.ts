import { isSameVersion, type Version } from "../../git/objects/version.ts";
import { type Contents, isText } from "../contents.ts";
import { editedLineCount, lineEdits } from "../line-edits.ts";
import type { Text } from "../text.ts";

type Sides<T> = Record<"base" | "ours" | "theirs", T>;

/** `ours` with the change from `base` to `theirs` made to it too. Where lines cannot be merged, `theirs` stands. */
export function mergeVersions(contents: Contents, path: string, sides: Sides<Version | null>): Version | null {
  if (isSameVersion(sides.base, sides.theirs)) return sides.ours;
  if (!sides.theirs || isSameVersion(sides.base, sides.ours) || isSameVersion(sides.ours, sides.theirs))
    return sides.theirs;
  const read = (side: keyof typeof sides) => contents.read(path, sides[side]);
  const [base, ours, theirs] = [read("base"), read("ours"), read("theirs")];
  if (!isText(base) || !isText(ours) || !isText(theirs)) return sides.theirs;
  const { mode } = sides.ours && sides.base?.mode === sides.theirs.mode ? sides.ours : sides.theirs;
  return { mode, id: contents.remember(mergeTexts({ base, ours, theirs })) };
}

/** Where git does not record what happened, the reading that blames least is taken. The first wins a tie. */
export function closestVersion(
  contents: Contents,
  path: string,
  candidates: (Version | null)[],
  after: Version | null,
): Version | null {
  const distance = (candidate: Version | null) => {
    if (isSameVersion(candidate, after)) return -1;
    const [old, now] = [contents.read(path, candidate), contents.read(path, after)];
    return isText(old) && isText(now) ? editedLineCount(lineEdits(old.keys, now.keys)) : Number.POSITIVE_INFINITY;
  };
  return candidates.reduce((best, candidate) => (distance(candidate) < distance(best) ? candidate : best));
}

/** There are no conflicts: a line that either side removed is gone, and a line that either side added is there. */
export function mergeTexts({ base, ours, theirs }: Sides<Text>): Text {
  type Line = { text: Text; at: number; key: number };
  const linesOf = (text: Text, start: number, end: number) =>
    text.keys.slice(start, end).map((key, nth): Line => ({ text, at: start + nth, key }));
  const removed = new Set<number>();
  const inserted = new Map<number, Line[]>();
  for (const side of [ours, theirs]) {
    for (const { oldStart, oldEnd, newStart, newEnd } of lineEdits(base.keys, side.keys)) {
      for (let at = oldStart; at < oldEnd; at++) removed.add(at);
      const earlier = inserted.get(oldStart) ?? [];
      const later = linesOf(side, newStart, newEnd);
      // What both sides added at one place is there once.
      const onlyEarlier = lineEdits(
        earlier.map(({ key }) => key),
        later.map(({ key }) => key),
      );
      for (const edit of onlyEarlier.toReversed())
        later.splice(edit.newStart, 0, ...earlier.slice(edit.oldStart, edit.oldEnd));
      inserted.set(oldStart, later);
    }
  }
  const merged = [
    ...linesOf(base, 0, base.keys.length).flatMap((line) => [
      ...(inserted.get(line.at) ?? []),
      ...(removed.has(line.at) ? [] : [line]),
    ]),
    ...(inserted.get(base.keys.length) ?? []),
  ];
  const shownLines = new Map<Text, string[]>();
  const shown = ({ text, at }: Line, nth: number) => {
    const line = shownLines.getOrInsertComputed(text, () => text.lines())[at] ?? "";
    return line.endsWith("\n") || nth === merged.length - 1 ? line : `${line}\n`;
  };
  let lines: string[] | undefined;
  return { keys: merged.map(({ key }) => key), lines: () => (lines ??= merged.map(shown)) };
}
