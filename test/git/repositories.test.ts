import { expect, test } from "bun:test";
import { join } from "node:path";
import { createWorkspace, type Workspace } from "../helpers/workspace.ts";
import { agreed, lines, open, tryGit } from "./oracle.ts";

/** Six commits of one slowly growing file, which git packs as a chain of deltas. */
function withHistory() {
  const space = createWorkspace();
  for (let nth = 0; nth < 6; nth++)
    space.commit({ "lib/grows.txt": lines("line", 200 + nth), [`file${nth}`]: `${nth}\n` });
  return space;
}

function clone(space: Workspace, ...options: string[]) {
  const root = join(space.base, "clone");
  space.git("config", "uploadpack.allowFilter", "true");
  space.git("clone", "-q", ...options, options.includes("--shared") ? space.root : `file://${space.root}`, root);
  space.write(join(root, "lib/grows.txt"), lines("line", 300));
  return root;
}

test("no commits yet, with and without an index", async () => {
  using space = createWorkspace();
  expect(await agreed(space)).toEqual([]);
  space.write("a.txt", "a\n");
  expect(await agreed(space)).toEqual(["added a.txt"]);
  space.git("add", "a.txt");
  expect(await agreed(space)).toEqual(["added a.txt"]);
});

test("a detached head", async () => {
  using space = withHistory();
  space.git("checkout", "-q", "HEAD~2");
  space.write("file0", "edited\n");
  expect(await agreed(space)).toEqual(["modified file0"]);
  expect(await (await open(space)).delivery()).toMatchObject({ branch: null });
});

test.each(["merge", "rebase", "cherry-pick"])("a %s that stopped at a conflict", async (command) => {
  using space = createWorkspace();
  space.commit({ both: "base\n", removed: "base\n" });
  space.git("checkout", "-q", "-b", "side");
  space.commit({ both: "side\n", removed: "side\n", twice: "side\n", "only/side": "side\n" });
  space.git("checkout", "-q", "main");
  space.remove("removed");
  space.commit({ both: "main\n", twice: "main\n", "only/main": "main\n" });
  expect(tryGit(space, command, "side")).toBe(false);
  expect(await agreed(space)).toContain("modified both");
});

test.each(["true", "false"])("packed refs, and deltas with useDeltaBaseOffset %s", async (byOffset) => {
  using space = withHistory();
  space.git("checkout", "-q", "-b", "feature/one");
  space.git("tag", "-a", "-m", "Tag", "feature/one");
  space.git("-c", `repack.useDeltaBaseOffset=${byOffset}`, "gc", "-q", "--aggressive");
  expect(space.exists(".git/refs/heads/feature/one")).toBe(false);
  expect(await agreed(space, { base: "HEAD~5" })).toHaveLength(6);
  space.commit({ file0: "loose\n" });
  space.git("repack", "-q", "--write-midx");
  expect(await agreed(space, { base: "HEAD~6" })).toHaveLength(7);
});

test("a pack index with eight-byte positions, as one past 2 GB has", async () => {
  using space = withHistory();
  space.git("gc", "-q");
  const [pack = ""] = new Bun.Glob("*.pack").scanSync({ cwd: join(space.root, ".git/objects/pack"), absolute: true });
  space.remove(pack.replace(/pack$/, "idx"));
  space.git("index-pack", "--index-version=2,100", pack);
  expect(await agreed(space, { base: "HEAD~5" })).toHaveLength(6);
});

test.each(["--shared", "--depth=2", "--filter=blob:none", "--filter=tree:0"])(
  "a clone made with %s",
  async (option) => {
    using space = withHistory();
    const root = clone(space, option);
    expect(await agreed(space, { root })).toEqual(["modified lib/grows.txt"]);
  },
);

test("the baseline of a shallow clone is its oldest commit, not nothing", async () => {
  using space = withHistory();
  const checkout = await open(space, { root: clone(space, "--depth=2") });
  const baseline = await checkout.baseline(0);
  expect(baseline.commit).toBe(space.git("rev-parse", "HEAD~1").trim());
  expect((await checkout.pathsTouchedSince(baseline)).sort()).toEqual(["file5", "lib/grows.txt"]);
});

test("a file that a partial clone has not fetched is listed as unreadable", async () => {
  using space = withHistory();
  const checkout = await open(space, { root: clone(space, "--filter=blob:none") });
  const changes = await checkout.changesFrom({ commit: space.git("rev-parse", "HEAD~1").trim(), time: null });
  expect(changes.map(({ path, withheld }) => [path, withheld])).toEqual([
    ["file5", null],
    ["lib/grows.txt", "unreadable"],
  ]);
});

test("a linked worktree, of a checkout and of a bare repository", async () => {
  using space = withHistory();
  space.git("clone", "-q", "--bare", ".", "../bare.git");
  space.git("worktree", "add", "-q", "-b", "side", "../linked", "HEAD~1");
  space.git("-C", "../bare.git", "worktree", "add", "-q", "../of-bare", "main");
  space.write(".git/info/exclude", "private\n");
  for (const path of ["../linked/file0", "../linked/private", "../of-bare/file1"]) space.write(path, "edited\n");
  expect(await agreed(space, { root: join(space.base, "linked") })).toEqual(["modified file0"]);
  expect(await agreed(space, { root: join(space.base, "of-bare") })).toEqual(["modified file1"]);
  expect(await agreed(space)).toEqual([]);
});

test("a submodule that is clean, edited, moved on, ignored or not checked out", async () => {
  using space = withHistory();
  using inner = withHistory();
  space.git("-c", "protocol.file.allow=always", "submodule", "-q", "add", inner.root, "vendor/sub");
  space.commit();
  const status = async () => {
    const { uncommitted } = await (await open(space)).delivery();
    expect(uncommitted.map((path) => ` M ${path}\n`).join("")).toBe(space.git("status", "--porcelain"));
    return uncommitted;
  };
  expect(await status()).toEqual([]);
  space.write("vendor/sub/file0", "edited\n");
  expect(await status()).toEqual(["vendor/sub"]);
  const checkout = await open(space);
  const [change] = await checkout.changesFrom({ commit: checkout.head, time: null });
  expect(change).toMatchObject({ withheld: "submodule", note: expect.stringContaining("uncommitted inside: file0") });
  expect(await agreed(space, { root: join(space.root, "vendor/sub") })).toEqual(["modified file0"]);
  space.git("config", "submodule.vendor/sub.ignore", "dirty");
  expect(await status()).toEqual([]);
  space.git("-C", "vendor/sub", "commit", "-qam", "Inside");
  expect(await status()).toEqual(["vendor/sub"]);
  space.git("submodule", "-q", "deinit", "-f", "vendor/sub");
  expect(await status()).toEqual([]);
});

test("a nested repository is one entry, and a folder that only has a .git in it is not", async () => {
  using space = withHistory();
  space.git("clone", "-q", ".", "tools/nested");
  space.git("worktree", "add", "-q", "linked");
  space.write("plain/.git/note", "");
  space.write("plain/file", "plain\n");
  expect(await agreed(space)).toEqual(["added linked", "added plain/file", "added tools/nested"]);
});
