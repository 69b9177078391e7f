import { expect, test } from "bun:test";
import { applyPatch, diffArrays } from "diff";
import * as fc from "fast-check";
import { diffTexts } from "../../../../src/evidence/changes/diff-texts.ts";
import { addedLines } from "../../../../src/evidence/changes/file-change.ts";
import { mergeTexts } from "../../../../src/evidence/changes/snapshots/merge.ts";
import { toText } from "../../../../src/evidence/changes/text.ts";
import { lines } from "../../../git/oracle.ts";

function patched(before: string, after: string) {
  const hunks = diffTexts(before, after).hunks.map(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
  return applyPatch(before, ["--- a", "+++ b", ...hunks.flat(), ""].join("\n"), { autoConvertLineEndings: false });
}

test("the hunks of any two texts turn one into the other, and number the added lines", () => {
  const text = fc.string({
    unit: fc.constantFrom("a\n", "b\n", "c\n", "d\r\n", "\n", "+", "-"),
    maxLength: 40,
    size: "max",
  });
  const property = fc.property(text, text, (before, after) => {
    expect(patched(before, after)).toBe(after);
    for (const { line, text } of addedLines(diffTexts(before, after))) expect(after.split("\n")[line - 1]).toBe(text);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test("the diff of any two texts is as short as the `diff` package's", () => {
  const text = fc.array(fc.constantFrom("a\n", "b\n", "c\n", "d\n"), { maxLength: 60, size: "max" });
  const property = fc.property(text, text, (before, after) => {
    const kept = diffArrays(before, after).flatMap(({ added, removed, value }) => (added || removed ? [] : value));
    expect(diffTexts(before.join(""), after.join("")).added).toBe(after.length - kept.length);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test("a large file whose lines all moved is still diffed rightly", () => {
  const before = lines("line", 20_000);
  const after = before
    .split(/(?<=\n)/)
    .reverse()
    .join("");
  expect(patched(before, after)).toBe(after);
});

test.each([
  ["apart", "a b c", "x a b c", "a b c y", "x a b c y"],
  ["the same on both sides", "a b", "a x b", "a x b", "a x b"],
  ["in one place", "a b", "a x b", "a y b", "a x y b"],
  ["inside lines that the other side removed", "a b c d", "a d", "a b x c d", "a x d"],
])("merging changes that are %s", (_, base, ours, theirs, merged) => {
  const text = (words: string) => toText(`${words.replaceAll(" ", "\n")}\n`, (plain) => plain);
  const result = mergeTexts({ base: text(base), ours: text(ours), theirs: text(theirs) });
  expect([result.keys, result.lines()]).toEqual([text(merged).keys, text(merged).lines()]);
});
