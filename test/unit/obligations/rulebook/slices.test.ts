import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { readFrontmatter } from "../../../../src/obligations/rulebook/frontmatter.ts";
import { importsIn } from "../../../../src/obligations/rulebook/markdown.ts";
import { passagesOf } from "../../../../src/obligations/rulebook/passages.ts";
import { compileRulebook } from "../../../../src/obligations/rulebook/rulebook.ts";
import { inScope } from "../../../../src/obligations/rulebook/scope.ts";
import { sliceRulebook, textOf } from "../../../../src/obligations/rulebook/slices.ts";
import { findRule } from "../../../../src/review/rules/find-quotes.ts";

const slicesOf = (text, chars = 80_000) =>
  sliceRulebook(compileRulebook([{ name: "CLAUDE.md", origin: "project", scope: null, text }], chars));
const sliceTexts = (...args) => slicesOf(...args).map(({ parts }) => textOf(parts[0].passages));
const list = (count) => Array.from({ length: count }, (_, n) => `- Rule number ${n} holds for every file.`).join("\n");

test("a rulebook parts at headings, and not at a hash line in a fence", () => {
  const second = `## Two\n\`\`\`sh\n# a comment\n\`\`\`\n${list(40)}`;
  expect(sliceTexts(`## One\n${list(40)}\n${second}`)).toEqual([`## One\n${list(40)}`, second]);
});

test("a long section parts between rules, and each part keeps its heading and lead-in", () => {
  const texts = sliceTexts(`# Style\nNever do these:\n${list(600)}`);
  expect(texts).toHaveLength(10);
  for (const text of texts)
    expect(text).toMatch(/^# Style\nNever do these:\n(- Rule number \d+ holds for every file\.\n?)+$/);
});

test("clipping is marked, and frontmatter and block comments are not rules", () => {
  expect(sliceTexts(`---\na: b\n---\n<!-- Never shown -->\n\n${list(9)}`, 100)).toEqual([
    `${list(2)}\n[... truncated]`,
  ]);
});

test.each([
  "* Never log a password, even in tests.",
  "7. Never log a password,\n   even in tests.",
  "• Never log a password, even in tests.\n• Another",
  "-\u00a0Never log a\u00a0password, even in tests.",
  "- [ ] Never  log a password, even in tests.  ",
  "Never log a password, even in tests.",
])("an excusal still names the rule when it is written as %j", (text) => {
  expect(passagesOf(text)[0].rule.hash).toBe("3cf5822498cb739f");
});

test.each([
  ["**Never** log a [password](docs/a.md), even in tests.", "Never log a password, even in tests"],
  ["- Don’t call `fetch` from a component.", "Don't call fetch from a component."],
  ["- No `any`.", "No any"],
  ["| Avoid | Use |\n|---|---|\n| moment, for any date | date-fns |", "moment, for any date | date-fns"],
  ["- 不要在代码中硬编码密钥", "不要在代码中硬编码密钥"],
])("%j is found by the quote %j", (text, quote) => {
  expect(findRule(slicesOf(text)[0], quote)?.rule).toEqual(passagesOf(text).at(-1).rule);
});

test.each([
  ['paths: ["a/*.ts", "b"]', ["a/*.ts", "b"]],
  ["paths: src/*.{ts,tsx}, *.py", ["src/*.ts", "src/*.tsx", "*.py"]],
  ["paths:\n  - **/*.go\n  - api/**", ["**/*.go", "api"]],
  ["paths: **", []],
  ["paths: [unclosed", []],
  ["title: none", []],
])("the frontmatter %j gives %j", (header, globs) => {
  expect(readFrontmatter(`---\n${header}\n---\nRule`).globs).toEqual(globs);
});

test("no glob, however odd or long, stops an audit", () => {
  const odd = fc
    .array(fc.constantFrom(..."[]()z-a*?\\!{,}/+^$ "), { size: "max", maxLength: 12 })
    .map((chars) => chars.join(""));
  fc.assert(
    fc.property(odd, fc.constantFrom(1, 1, 1, 1, 1500), (glob, times) => {
      const { globs } = readFrontmatter(`---\npaths: ${JSON.stringify(["*.ts", glob.repeat(times)])}\n---\n`);
      expect(globs.length).toBeLessThanOrEqual(1000);
      const matches = inScope({ dir: "/project", globs }, "/project")("src/a.ts");
      if (!glob.includes("!")) expect(matches).toBe(true);
    }),
    { seed: 16, numRuns: 500 },
  );
});

test("any mix of Markdown is read, in slices of bounded size, and no rule is lost", () => {
  const pieces = [
    "- ",
    "1. ",
    "\n",
    "\n\n",
    "  ",
    "# ",
    "```",
    "<!--",
    "-->",
    "> ",
    "---",
    "|a|\n|-|\n",
    ":",
    "@a.md",
    "paths: {",
    "word ".repeat(300),
  ];
  const piece = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...pieces) },
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const bare = (text) => text.replace(/\s/g, "");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (parts) => {
      const text = parts.join("").replaceAll("\r", "");
      const texts = sliceTexts(text);
      for (const each of texts) expect(each.length).toBeLessThan(5000);
      for (const passage of passagesOf(text)) expect(bare(texts.join(""))).toContain(bare(passage.text.slice(0, 200)));
      for (const path of importsIn(text)) expect(path).not.toContain("\n");
    }),
    { seed: 10, numRuns: 1000 },
  );
});

test("a file tree that is longer than a slice is asked about only if it holds an instruction", () => {
  const lines = Array.from({ length: 150 }, (_, n) => `├── src/part${n}/index.ts   # part ${n}\n`).join("");
  const rulebook = (note) => `## Layout\n\n\`\`\`\n${lines}└── gen/ # ${note}\n\`\`\`\n\n## Rules\n${list(2)}`;
  expect(sliceTexts(rulebook("output"))).toEqual([`## Rules\n${list(2)}`]);
  expect(sliceTexts(rulebook("never edit")).join()).toContain("never edit");
});
