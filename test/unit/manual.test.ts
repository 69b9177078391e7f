import { expect, test } from "bun:test";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import MarkdownIt from "markdown-it";
import { BADGES } from "../../src/base/log/record.ts";
import { CHECK_NAMES } from "../../src/base/settings/check-names.ts";
import { parseArguments } from "../../src/cli/parse-arguments.ts";
import { EVENT_NAMES } from "../../src/hosts/claude-code/events.ts";
import { SLASH_COMMAND_NAMES } from "../../src/hosts/claude-code/install/slash-commands.ts";
import { CHECKOUT } from "../helpers/workspace.ts";

const read = (path: string) => readFileSync(join(CHECKOUT, path), "utf8");
const tokensOf = (path: string) => new MarkdownIt().parse(read(path), {});
const DOCS = readdirSync(join(CHECKOUT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));
const PAGES = ["README.md", ...DOCS, "test/eval/README.md"];

const linksIn = (page: string) =>
  tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
    .map(String)
    .filter((link) => !/^\w+:/.test(link));

/** As GitHub makes them. */
const anchorsIn = (page: string) =>
  tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === "heading_open")
    .map(({ content }) => content.toLowerCase().replaceAll(" ", "-"))
    .map((anchor) => anchor.replace(/[^\w-]/g, ""));

test.each(PAGES)("each link in %s leads to a file, and to a heading in it", (page) => {
  const isBroken = (link: string) => {
    const [path, anchor] = link.split("#");
    const target = path === "" ? page : posix.join(posix.dirname(page), path);
    return !existsSync(join(CHECKOUT, target)) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  };
  expect(linksIn(page).filter(isBroken)).toEqual([]);
});

test("the README leads to every page", () => {
  expect(linksIn("README.md")).toEqual(expect.arrayContaining(DOCS));
});

test("the manual names every flag of --help, and shows no other", () => {
  const { text } = parseArguments(["--help"]) as { text: string };
  const flags = text.match(/(?<=^ +(-h, )?)--[\w-]+/gm);
  const manual = ["README.md", ...DOCS].map(read).join("\n");
  expect(manual.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(flags));
  expect(flags).toEqual(expect.arrayContaining(manual.match(/(?<=\boverseer )--[\w-]+/g)));
});

test.each([
  ["badge", "docs/glossary.md", BADGES.map((badge) => `| \`${badge}\` |`)],
  ["check", "docs/checks.md", CHECK_NAMES.map((name) => `\`${name}\``)],
  ["event", "docs/checks.md", EVENT_NAMES],
  ["slash command", "docs/install.md", SLASH_COMMAND_NAMES.map((name) => `\`/overseer:${name}`)],
])("each %s is explained in %s", (_, page, names) => {
  expect(names.filter((name) => !read(page).includes(name))).toEqual([]);
});
