import { expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { isIgnored } from "../../src/evidence/git/is-ignored.ts";
import { posixTest } from "../helpers/platforms.ts";
import { createWorkspace } from "../helpers/workspace.ts";
import { agreed, open } from "./oracle.ts";

test("nested, negated and anchored rules, and info/exclude", async () => {
  using space = createWorkspace();
  space.commit({
    ".gitignore":
      "*.log\n!keep.log\n/top\nbuild/\n!build/saved\ndocs/**/*.tmp\nout/*\n!out/kept\n\\#hash\ntrailing  \n",
    "sub/.gitignore": "!debug.log\n/local\n",
  });
  space.write(".git/info/exclude", "mine\nkeep.log\n");
  const ignored = [
    "a.log",
    "top",
    "build/saved",
    "docs/a/b/c.tmp",
    "out/x",
    "#hash",
    "trailing",
    "sub/local",
    "sub/mine",
  ];
  const shown = ["keep.log", "out/kept", "sub/build", "sub/debug.log", "sub/deep/local", "sub/top"];
  for (const path of [...ignored, ...shown]) space.write(path, path);
  expect(await agreed(space)).toEqual(shown.map((path) => `added ${path}`));
  expect([...ignored, ...shown].filter((path) => isIgnored(space.root, path, space.env))).toEqual(ignored);
});

test("a tracked file that matches a rule is still seen, but not its untracked neighbour", async () => {
  using space = createWorkspace();
  space.commit({ "dist/app.js": "one\n" });
  space.commit({ ".gitignore": "dist/\n" });
  space.write("dist/app.js", "two\n");
  space.write("dist/new.js", "new\n");
  expect(await agreed(space)).toEqual(["modified dist/app.js"]);
  expect(["dist/app.js", "dist/new.js", ".git/config"].map((path) => isIgnored(space.root, path, space.env))).toEqual([
    false,
    true,
    true,
  ]);
});

const NAMES_FILE = "[core]\n\texcludesFile = ~/rules\n";
test.each<[string, Record<string, string>, Record<string, string>?]>([
  ["its default place", { ".config/git/ignore": "private\n" }],
  ["XDG_CONFIG_HOME", { "xdg/git/ignore": "private\n" }, { XDG_CONFIG_HOME: "xdg" }],
  ["~/.gitconfig", { ".gitconfig": NAMES_FILE }],
  ["the XDG config", { ".config/git/config": NAMES_FILE }],
  ["GIT_CONFIG_GLOBAL", { other: NAMES_FILE }, { GIT_CONFIG_GLOBAL: "other" }],
  [
    "a config with a BOM, CRLF, quotes and comments",
    { ".gitconfig": '\ufeff[Core] ; c\r\n ExcludesFile = "~/rul"es # c\r\n' },
  ],
  ["an include", { ".gitconfig": "[include]\npath = more\n", more: NAMES_FILE }],
  ["an include by folder", { ".gitconfig": '[includeIf "gitdir:project/"]\npath = ~/more\n', more: NAMES_FILE }],
  ["an include by branch", { ".gitconfig": '[includeIf "onbranch:ma*"]\npath = more\n', more: NAMES_FILE }],
])("the user's own rules, found through %s", async (_, files, env = {}) => {
  using space = createWorkspace();
  for (const [path, text] of Object.entries({ rules: "private\n", ...files }))
    space.write(join(space.home, path), text);
  for (const [name, path] of Object.entries(env)) space.env[name] = join(space.home, path);
  for (const path of ["private", "public"]) space.write(path, path);
  expect(await agreed(space)).toEqual(["added public"]);
});

test("an include whose condition fails is left out", async () => {
  using space = createWorkspace();
  space.write(join(space.home, ".gitconfig"), '[includeIf "gitdir:elsewhere/"]\npath = more\n');
  space.write(join(space.home, "more"), NAMES_FILE);
  space.write(join(space.home, "rules"), "private\n");
  space.write("private", "");
  expect(await agreed(space)).toEqual(["added private"]);
});

posixTest(
  "a rule file with a BOM and CRLF, one that ignores itself, one that is a link, and core.ignoreCase",
  async () => {
    using space = createWorkspace();
    space.commit({ ".gitignore": "\ufeffone\r\nTWO\r\n", rules: "seen\n" });
    space.git("config", "core.ignoreCase", "true");
    for (const path of ["one", "two", "cache/x", "linked/seen"]) space.write(path, path);
    space.write("cache/.gitignore", "*\n");
    symlinkSync("../rules", join(space.root, "linked/.gitignore"));
    expect(await agreed(space)).toEqual(["added linked/.gitignore", "added linked/seen"]);
  },
);

test("random patterns leave out the same files as git", async () => {
  using space = createWorkspace();
  const names = ["a", "ab", "B.c", "é", "[a]", "a b"];
  for (const folder of ["", "b/", "b/ba/", "c/b/"]) for (const name of names) space.write(folder + name, "");
  const piece = fc.constantFrom(
    ..."a b b c B . é / / / * * ** **/ /** ? [ab] [!a] [a-c] [[:upper:]] [ ] \\ \\[".split(" "),
    " ",
  );
  const rule = fc
    .tuple(fc.constantFrom("", "", "!"), fc.array(piece, { minLength: 1, maxLength: 4 }))
    .map((parts) => parts.flat().join(""))
    // Git 2.39 takes the stars of "a**/b" for any depth of folders, against its own manual.
    .filter((line) => !/[^/*!]\*\*/.test(line));
  const file = fc.array(rule, { maxLength: 5 }).map((rules) => rules.join("\n"));
  const property = fc.asyncProperty(file, file, async (top, nested) => {
    space.write(".gitignore", top);
    space.write("b/.gitignore", nested);
    const theirs = space.git("ls-files", "-z", "--others", "--exclude-standard").split("\0").filter(Boolean);
    expect((await open(space)).paths().sort()).toEqual(theirs.sort());
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 4), numRuns: Number(process.env.RUNS ?? 150) });
});
