import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { blankQuotations, ownProse, ownSentences } from "../../../../src/base/text/prose.ts";

test("paragraphs split into sentences, and lists and tables into items and rows", () => {
  const message =
    "## Done\n\nFixed `a.b. c` in v1.2, e.g. the cart. Shall I push?\n\n- one\n2) two\n\n| a | b |\n|--|--|\n| c | d |";
  expect(ownSentences(message)).toEqual([
    "Done",
    "Fixed `a.b. c` in v1.2, e.g. the cart.",
    "Shall I push?",
    "one",
    "two",
    "| a | b |",
    "| c | d |",
  ]);
});

test.each([
  ["a fence", "```\nAll tests pass.\n```"],
  ["a tilde fence", "~~~text\nAll tests pass.\n~~~"],
  ["an unclosed fence", "```\nAll tests pass."],
  ["indented code", "    All tests pass."],
  ["a block quotation", "> All tests pass.\n> - Really."],
  ["a quoted sentence", '"All tests pass. Really."'],
])("%s is not the writer's own", (_, foreign) => {
  expect(ownSentences(`Mine.\n\n${foreign}`)).toEqual(["Mine."]);
});

test("a wrapped sentence stays whole, and lines that stand alone stay apart", () => {
  expect(ownSentences("I did not check that\r\nall tests pass.\r\n✅ Lint\r\n✅ Build")).toEqual([
    "I did not check that\r\nall tests pass.",
    "✅ Lint",
    "✅ Build",
  ]);
});

test("an item knows the heading and the lines that it stands under, until the next paragraph", () => {
  const prose = ownProse("# Plan\nBefore merging:\n- Checks\n  - tests pass\n- Other\n\nDone.");
  expect(prose.slice(3)).toEqual([
    { text: "tests pass", under: ["Plan", "Before merging:", "Checks"], isInList: true },
    { text: "Other", under: ["Plan", "Before merging:"], isInList: true },
    { text: "Done.", under: ["Plan"], isInList: false },
  ]);
});

test("quotations are blanked in place, and apostrophes open none", () => {
  expect(blankQuotations(`It's "ok" and 'so' isn't \`x\``)).toBe("It's      and      isn't    ");
});

test("every sentence is a verbatim piece of any message", () => {
  const piece = fc.constantFrom(...'a|B|. |\n|\r\n|\r|\n\n|- |> |```|`|"|    |# |:|\0|1. '.split("|"), "|", "|-|-|");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const message = pieces.join("");
      return ownSentences(message).every((sentence) => sentence !== "" && message.includes(sentence));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
