import { expect, test } from "bun:test";
import * as fc from "fast-check";
import MarkdownIt from "markdown-it";
import { asCode, asProse } from "../../../../src/base/text/markdown.ts";

const parser = new MarkdownIt({ html: true, linkify: true });
const piecesOf = (markdown: string) => parser.parseInline(`Said: ${markdown}`, {})[0].children;

test.each([
  ['"All 42 tests pass." (in 0.3s), and/or so it says', '"All 42 tests pass." (in 0.3s), and/or so it says'],
  ["`npm test` failed in src/a_b.ts.", "`npm test` failed in `src/a_b.ts`."],
  ["Call total() (see #12), @sam", "Call `total()` (see `#12`), `@sam`"],
  ['It is "throw new Error("not done");".', 'It is "`throw new Error("not done");`".'],
  ["It failed (# pass 1; # fail 1).", "It failed (`# pass 1; # fail 1`)."],
  ["Fixed in 45dd58f and GH-7", "Fixed in `45dd58f` and `GH-7`"],
  ["one\n\n# two\x1b[31m", "one `#` two"],
])("%j reads as %j", (text, prose) => expect(asProse(text)).toBe(prose));

const PARTS = [
  ..."` `` ``` \\ * ** _ ~~ [ ] ( ) ! < > | # & \" ' . : $ a 1".split(" "),
  ...["https://example.com/a", "www.example.com", "a@example.com", "@sam", "<img src=x>", "&amp;", "[a](b)", ":smile:"],
  ...[" ", " ", " ", "\n", "\r\n", "\t", "\u00a0"],
];

test("whatever the text, Markdown finds only words and code in it, and loses none of its letters", () => {
  const texts = fc.array(fc.constantFrom(...PARTS), { maxLength: 12 }).map((parts) => parts.join(""));
  const letters = (text: string) => text.replace(/[\s`]/g, "");
  const holds = fc.property(texts, (text) => {
    const pieces = piecesOf(`${asProse(text)} and ${asCode(text)}`);
    expect(pieces.filter(({ type }) => type !== "text" && type !== "code_inline")).toEqual([]);
    const words = pieces.filter(({ type }) => type === "text").map(({ content }) => content);
    expect(words.join("")).not.toMatch(/[@#<$|]|:smile:/);
    expect(letters(pieces.map(({ content }) => content).join(""))).toBe(letters(`Said:${text}and${text}`));
  });
  fc.assert(holds, { seed: 13, numRuns: 1000 });
});
