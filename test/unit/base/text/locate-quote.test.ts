import { expect, test } from "bun:test";
import { locateIn } from "../../../../src/base/text/locate-quote.ts";

const PROSE = `I **checked it** in the browser — it's fine. \`make test\` runs clean.
Added [a test](test/tax.test.js) for the rate, and left the rest alone.
1. Reject a size above 200
ただし、**\`test_tax\` は失敗**します。`;
const CODE = `export function load() {
\t// TODO: call the API
\tconst rows = [{ id: 1, title: 'Sample' }];
\treturn "";
}
git commit -m "Load rows"`;
const locate = locateIn(PROSE, CODE);

test.each([
  ["is exact", "in the   browser", "in the   browser"],
  ["lost its Markdown", "I checked it in the browser", "I **checked it** in the browser"],
  ["lost its backticks", "make test runs clean", "`make test` runs clean."],
  ["has quotes for backticks", "'make test' runs clean.", "`make test` runs clean."],
  ["lost a link", "Added a test for the rate", "Added [a test](test/tax.test.js) for the rate,"],
  ["has other dashes and apostrophes", "browser - it’s fine", "browser — it's fine."],
  ["was made a sentence", "Left the rest.", "left the rest"],
  ["has another number", "2. Reject a size above 200", "Reject a size above 200"],
  ["is in a script without spaces", "ただし、test_tax は失敗します。", "ただし、**`test_tax` は失敗**します。"],
  ["has other spacing and quotes", '[{id: 1, title: "Sample"}]', "[{ id: 1, title: 'Sample' }];"],
  ["has a file and a line", "src/load.js:4: return '';", 'return "";'],
  ["has a written tab", '+\\treturn "";', 'return "";'],
  ["is fenced", '```js\nreturn "";\n```', 'return "";'],
  ["has a prompt and curly quotes", "$ git commit -m “Load rows”", 'git commit -m "Load rows"'],
  ["joins two lines of a diff", "+ // TODO: call the API + const rows", "// TODO: call the API\n\tconst rows"],
  ["leaves out its middle", "I checked it ... fine.", "I **checked it** in the browser — it's fine."],
  ["passes over a line", '// TODO: call the API\nreturn "";', CODE.slice(CODE.indexOf("//"), CODE.indexOf("\n}"))],
])("a quote that %s gives the source's own text", (_, quote, text) => expect(locate(quote)).toBe(text));

test.each([
  ["has another word", "I checked it in the terminal"],
  ["has another value", "return [];"],
  ["ends inside a word", "const row;"],
  ["has another operator", "const rows == [{ id: 1"],
  ["has its pieces out of order", 'return ""; ... export function load'],
  ["has one invented piece", "export function load() { ... return null; }"],
  ["runs from one source into the next", "Reject a size above 200 ... export function load"],
  ["is made of scraps", "I ... it ... the ... fine"],
  ["is a scrap in marks", "**`load`**"],
  ["is only marks", "... ** --"],
  ["is empty", ""],
])("a quote that %s is not found", (_, quote) => expect(locate(quote)).toBeNull());

test("pieces that lie far apart are no quote", () => {
  const found = (words: number) =>
    locateIn(`The first part ${"word ".repeat(words)}ends here`)("The first ... ends here");
  expect([found(10) !== null, found(100)]).toEqual([true, null]);
});
