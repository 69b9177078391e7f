import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { diffTexts } from "../../../../src/evidence/changes/diff-texts.ts";
import { earlierText } from "../../../../src/evidence/changes/earlier-text.ts";

test("undoing a diff gives the earlier lines back", () => {
  const text = fc.array(fc.constantFrom("a\n", "b\n", "- c\n", "\n"), { maxLength: 25 }).map((lines) => lines.join(""));
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(earlierText(after, diffTexts(before, after).hunks)).toBe(before);
    }),
    { seed: 5, numRuns: 300 },
  );
});
