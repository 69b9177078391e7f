import { expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { SECRET_MARKER } from "../../../../../src/base/secrets/spans.ts";
import { showConfig } from "../../../../../src/cli/commands/show-config.ts";
import { describeRulebook } from "../../../../../src/obligations/rulebook/describe-rulebook.ts";
import { posixTest } from "../../../../helpers/platforms.ts";
import { names, ruleTree } from "../../../../helpers/rule-tree.ts";

const RULE = "- Never use `var` in new code.\n";

test("files come in the client's order, each with its origin", async () => {
  const paths = [
    "../managed/CLAUDE.md",
    "../home/.claude/CLAUDE.md",
    "CLAUDE.md",
    ".claude/rules/a.md",
    "CLAUDE.local.md",
  ];
  using w = ruleTree(Object.fromEntries([...paths, "src/CLAUDE.md", "web/CLAUDE.md"].map((path) => [path, RULE])));
  expect((await w.discover(["src/deep/a.ts"])).files.map(({ name, origin }) => [name, origin])).toEqual([
    [join(w.base, "managed", "CLAUDE.md"), "managed"],
    ["~/.claude/CLAUDE.md", "user"],
    ["CLAUDE.md", "project"],
    [".claude/rules/a.md", "project"],
    ["CLAUDE.local.md", "project"],
    ["src/CLAUDE.md", "project"],
  ]);
});

test.each([[{}], [{ "CLAUDE.md": "" }], [{ "CLAUDE.md": "\ufeff\r\n" }]])(
  "%j has no rules and no problem",
  async (files) => {
    using w = ruleTree(files);
    expect(await w.discover()).toMatchObject({ files: [], problems: [] });
  },
);

test.each([
  ["over the limit", "x".repeat(5 * 1024 * 1024 + 1), /CLAUDE\.md .*limit of 5 MB/],
  ["saved as UTF-16", Buffer.from(`\ufeff${RULE}`, "utf16le"), /CLAUDE\.md is not UTF-8/],
])("a file that is %s is named, and the others still load", async (_, content, message) => {
  using w = ruleTree({ "CLAUDE.md": content, "CLAUDE.local.md": RULE });
  const rules = await w.discover();
  expect(names(rules)).toEqual(["CLAUDE.local.md"]);
  expect(rules.unreadable).toEqual([expect.stringMatching(message)]);
});

test("CRLF and a byte-order mark leave the text, the imports and the scope the same", async () => {
  const text = "---\npaths:\n  - src/*.ts\n---\nSee @../../more.md\n";
  using w = ruleTree({ ".claude/rules/a.md": `\ufeff${text.replaceAll("\n", "\r\n")}`, "more.md": RULE });
  const scope = { globs: ["src/*.ts"] };
  expect((await w.discover()).files).toMatchObject([{ text, scope }, { name: "more.md" }]);
});

test("a circle of imports is read once, and named; so is an import that is missing", async () => {
  using w = ruleTree({ "CLAUDE.md": "@a.md @gone.md @types/node\n\n@media print", "a.md": "@CLAUDE.md" });
  const rules = await w.discover();
  expect(names(rules)).toEqual(["CLAUDE.md", "a.md"]);
  expect(rules.problems).toEqual([
    "CLAUDE.md imports itself, and is read once.",
    "CLAUDE.md imports gone.md, which does not exist.",
  ]);
});

test("an import from outside the project loads only once the owner has approved such imports", async () => {
  using w = ruleTree({ "CLAUDE.md": "@~/team.md", "../home/team.md": RULE });
  expect(names(await w.discover())).toEqual(["CLAUDE.md"]);
  w.write(
    "../home/.claude.json",
    JSON.stringify({ projects: { [w.root]: { hasClaudeMdExternalIncludesApproved: true } } }),
  );
  expect(names(await w.discover())).toEqual(["CLAUDE.md", "~/team.md"]);
});

posixTest("no import or link takes a secret into the rulebook, and one in a rule is masked", async () => {
  const secret = ["hunter", "2-Zq81x"].join("");
  using w = ruleTree({ "CLAUDE.md": `@.env\n\nUse postgres://app:${secret}@db/app`, ".env": "A=1", "../notes": "B=2" });
  symlinkSync(join(w.base, "notes"), join(w.root, "CLAUDE.local.md"));
  const rules = await w.discover();
  expect(rules.files).toMatchObject([{ text: expect.stringContaining(`app:${SECRET_MARKER}@db`) }]);
  expect(rules.problems).toEqual([expect.stringContaining(".env"), expect.stringContaining("CLAUDE.local.md")]);
});

test("a rules folder that links to itself ends", async () => {
  using w = ruleTree({ ".claude/rules/a.md": RULE });
  symlinkSync(join(w.root, ".claude/rules"), join(w.root, ".claude/rules/again"), "junction");
  expect(names(await w.discover())).toEqual([".claude/rules/a.md"]);
});

test("a worktree inside its main checkout does not take the main checkout's rules as well", async () => {
  using w = ruleTree({ "CLAUDE.md": RULE, "trees/one/CLAUDE.md": RULE });
  const root = join(w.root, "trees", "one");
  w.write("trees/one/.git", `gitdir: ${join(w.root, ".git", "worktrees", "one")}\n`);
  expect(names(await w.discover([], { root, launchDir: root }))).toEqual(["CLAUDE.md"]);
});

test("rules_chars clips the largest project file, and never the user's own or a small one", async () => {
  using w = ruleTree({
    "../home/.claude/CLAUDE.md": RULE.repeat(100),
    "CLAUDE.md": RULE.repeat(100),
    "CLAUDE.local.md": RULE,
  });
  const { files, problems } = describeRulebook(await w.discover(), { rules_chars: 4000 });
  expect(files.filter(({ clipped }) => clipped)).toMatchObject([{ path: "CLAUDE.md" }]);
  expect(problems).toEqual([expect.stringContaining("CLAUDE.md is clipped")]);
});

test("--config lists the rulebook's files, size, calls and clipping", async () => {
  using w = ruleTree({ "CLAUDE.md": RULE.repeat(200), ".claude/rules/ts.md": `---\npaths: "*.ts"\n---\n${RULE}` });
  const printed = [];
  const terminal = { print: (text) => printed.push(text) };
  await showConfig({
    cwd: w.root,
    env: { ...w.env, OVERSEER_HOME: w.dataDir, OVERSEER_RULES_CHARS: "4000" },
    terminal,
  });
  const report = printed.join("\n");
  expect(report).toContain("rulebook: 2 files, 6232 characters, 3 calls per audit");
  expect(report).toMatch(
    /CLAUDE\.md +6200 characters +everywhere +CLIPPED\n +\.claude\/rules\/ts\.md +32 characters +\*\.ts\n/,
  );
});
