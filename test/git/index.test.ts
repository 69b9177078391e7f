import { expect, test } from "bun:test";
import { statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { createWorkspace, type Workspace } from "../helpers/workspace.ts";
import { agreed, lines, open } from "./oracle.ts";

const PATHS = ["a.txt", "lib.txt", "lib/deep/one.txt", "lib/deep/two.txt", "lib/three.txt", "lib0", "src/four.txt"];
const fill = (space: Workspace) => space.commit(Object.fromEntries(PATHS.map((path) => [path, lines(path)])));

test.each([
  ["version 2", ["--index-version=2"]],
  ["version 3", ["--skip-worktree", "lib0"]],
  ["version 4", ["--index-version=4"]],
  ["a split index", ["--split-index"]],
  ["a split index of version 4", ["--index-version=4", "--split-index"]],
  ["an untracked cache", ["--force-untracked-cache"]],
])("%s, with staged and unstaged changes", async (_, options) => {
  using space = createWorkspace();
  fill(space);
  space.git("config", "splitIndex.maxPercentChange", "100");
  space.git("update-index", ...options);
  expect(await agreed(space)).toEqual([]);
  space.write("lib/deep/one.txt", "staged\n");
  space.write("lib/new.txt", "staged and new\n");
  space.git("add", "lib");
  space.git("rm", "-q", "a.txt");
  space.write("src/four.txt", "unstaged\n");
  expect(await agreed(space)).toEqual([
    "added lib/new.txt",
    "deleted a.txt",
    "modified lib/deep/one.txt",
    "modified src/four.txt",
  ]);
});

test.each(["--no-sparse-index", "--sparse-index"])("a sparse checkout with %s", async (option) => {
  using space = createWorkspace();
  fill(space);
  space.git("sparse-checkout", "set", "--cone", option, "src");
  space.write("src/four.txt", "edited\n");
  expect(await agreed(space)).toEqual(["modified src/four.txt"]);
  expect((await open(space)).paths().sort()).toEqual(PATHS);
  space.write("lib/deep/one.txt", "outside the cone\n");
  space.write("lib/new.txt", "new outside the cone\n");
  expect(await agreed(space)).toEqual(["added lib/new.txt", "modified lib/deep/one.txt", "modified src/four.txt"]);
});

test("intent-to-add, assume-unchanged and skip-worktree", async () => {
  using space = createWorkspace();
  fill(space);
  space.write("soon.txt", "soon\n");
  space.write("empty/soon.txt", "");
  space.git("add", "-N", ".");
  space.git("update-index", "--assume-unchanged", "a.txt");
  space.git("update-index", "--skip-worktree", "lib0", "lib.txt");
  for (const path of ["a.txt", "lib0"]) space.write(path, "hidden\n");
  space.remove("lib.txt");
  expect(await agreed(space)).toEqual(["added empty/soon.txt", "added soon.txt"]);
});

test("a staged edit that was undone on disk, and a file taken out of the index, are no change of content", async () => {
  using space = createWorkspace();
  fill(space);
  space.write("a.txt", "staged\n");
  space.git("add", "a.txt");
  space.write("a.txt", lines("a.txt"));
  space.git("rm", "-q", "--cached", "lib0");
  expect(await agreed(space)).toEqual([]);
});

test("an edit of the same size in the instant that the index was written", async () => {
  using space = createWorkspace();
  space.git("config", "core.trustCtime", "false");
  const instant = Math.floor(Date.now() / 1000) - 5;
  utimesSync(space.write("a.txt", "one\n"), instant, instant);
  space.commit();
  utimesSync(space.write("a.txt", "two\n"), instant, instant);
  utimesSync(join(space.root, ".git/index"), instant, instant);
  expect(await agreed(space)).toEqual(["modified a.txt"]);
});

test("an edit of the same size whose time was put back is seen, and a touched file is not", async () => {
  using space = createWorkspace();
  for (const path of ["a.txt", "b.txt"]) utimesSync(space.write(path, "one\n"), 1e9, 1e9);
  space.commit();
  const { ctimeMs } = statSync(join(space.root, "a.txt"));
  while (statSync(space.write("a.txt", "two\n")).ctimeMs === ctimeMs);
  utimesSync(join(space.root, "a.txt"), 1e9, 1e9);
  space.write("b.txt", "one\n");
  expect(await agreed(space)).toEqual(["modified a.txt"]);
});
