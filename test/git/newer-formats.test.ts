import { expect, test } from "bun:test";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { CannotCheck } from "../../src/base/errors/cannot-check.ts";
import { windowsSystemFile } from "../../src/evidence/git/config/places.ts";
import { readRef, readStashes } from "../../src/evidence/git/refs/refs.ts";
import { openRepository } from "../../src/evidence/git/repository.ts";
import { createWorkspace } from "../helpers/workspace.ts";
import { currentWorkspace, withCurrentGit } from "./current-git.ts";
import { agreed, blamed, lines, open, tryGit } from "./oracle.ts";

const [REFTABLE, SHA256] = ["--ref-format=reftable", "--object-format=sha256"];

for (const options of [[REFTABLE], [SHA256], [REFTABLE, SHA256]]) {
  withCurrentGit(`a repository made with ${options.join(" ")}`, () => {
    test("agrees with git: unborn, loose, packed, detached, and with each kind of index", async () => {
      using space = currentWorkspace(...options);
      space.write("lib/a.txt", "a\n");
      expect(await agreed(space)).toEqual(["added lib/a.txt"]);
      for (const count of [200, 201, 202]) space.commit({ "lib/a.txt": lines("a", count), "other/b.txt": "b\n" });
      space.write("lib/new.txt", "new\n");
      for (const step of [
        "add -N lib/new.txt",
        "add -A",
        "-c repack.useDeltaBaseOffset=false gc -q",
        "checkout -q --detach",
        "update-index --index-version=4",
        "update-index --split-index",
        "update-index --no-split-index",
        "sparse-checkout set --sparse-index lib",
      ]) {
        space.git(...step.split(" "));
        expect(await agreed(space, { base: "HEAD~2" })).toEqual(["added lib/new.txt", "modified lib/a.txt"]);
      }
    });

    test("tells the agent's commits from a merge, a stash and an unfinished cherry-pick", async () => {
      using space = currentWorkspace(...options);
      space.commit({ a: "a\n", b: "b\n" }, { hoursAgo: 3 });
      space.git("checkout", "-qb", "theirs");
      space.commit({ merged: "theirs\n" }, { hoursAgo: 2 });
      space.commit({ b: "theirs\n", picked: "theirs\n" }, { hoursAgo: 2 });
      space.git("checkout", "-q", "main");
      space.commit({ b: "ours\n" }, { hoursAgo: 1 });
      space.write("stashed", "the owner's\n");
      space.git("stash", "-u");
      const start = await (await open(space)).snapshot();
      space.commit({ a: "a\nmine\n" });
      space.git("merge", "--no-edit", "theirs~");
      space.git("stash", "pop");
      expect(tryGit(space, "cherry-pick", "theirs")).toBe(false);
      expect(await blamed(space, start)).toEqual(["a +mine"]);
    });

    test("knows its branch and what is pushed, in a linked worktree too", async () => {
      using space = currentWorkspace(...options);
      space.commit({ a: "a\n" });
      space.git("init", "-q", "--bare", ...options, "../remote.git");
      space.git("remote", "add", "origin", "../remote.git");
      space.git("push", "-q", "origin", "main");
      space.git("pack-refs", "--all");
      space.git("worktree", "add", "-q", "-b", "größer", "../linked");
      space.commit({ a: "ahead\n" });
      const delivery = async (root: string) => (await open(space, { root })).delivery();
      expect(await delivery(space.root)).toMatchObject({ branch: "main", pushed: false });
      expect(await delivery(join(space.base, "linked"))).toMatchObject({ branch: "größer", pushed: true });
    });
  });
}

withCurrentGit("reftable", () => {
  test.each([256, 4096])("many refs and a long log, in indexed blocks of %d bytes", async (blockSize) => {
    using space = currentWorkspace(REFTABLE);
    space.git("config", "reftable.blockSize", String(blockSize));
    const ids = [space.commit(), space.commit()];
    const update = (commands: string[]) => {
      const stdin = Buffer.from(`${commands.join("\n")}\n`);
      const env = { ...space.env, GIT_COMMITTER_NAME: "Owner", GIT_COMMITTER_EMAIL: "owner@example.invalid" };
      expect(Bun.spawnSync([space.gitProgram, "update-ref", "--stdin"], { cwd: space.root, env, stdin }).success).toBe(
        true,
      );
    };
    update(Array.from({ length: 1500 }, (_, nth) => `create refs/remotes/origin/b${nth} ${ids[nth % 2]}`));
    update(Array.from({ length: 90 }, (_, nth) => `start\nupdate HEAD ${ids[nth % 2]}\ncommit`));
    space.git("tag", "-a", "-m", "Tag", "v1");
    space.git("pack-refs");
    update(["delete refs/remotes/origin/b7", `update refs/remotes/origin/b8 ${ids[1]}`]);

    const repository = openRepository(space.root, space.env);
    const names = [...(await repository.refs.list("refs/remotes")), ...(await repository.refs.list("refs/tags"))];
    expect(names.map((name) => `${name} ${readRef(repository, name)}\n`).join("")).toBe(
      space.git("for-each-ref", "--format=%(refname) %(objectname)", "refs/remotes", "refs/tags"),
    );
    for (const absent of ["refs/remotes/origin/b7", "refs/remotes/origin/b", "A", "zzz"])
      expect(readRef(repository, absent)).toBeNull();
    const logged = repository.refs.readLog("HEAD").map(({ to }) => `${to}\n`);
    expect(logged.reverse().join("")).toBe(space.git("reflog", "--format=%H"));
  });

  test("a dropped stash is gone", () => {
    using space = currentWorkspace(REFTABLE);
    space.commit({ a: "a\n" });
    for (const text of ["one", "two", "three"]) {
      space.write("a", text);
      space.git("stash");
    }
    space.git("stash", "drop", "stash@{1}");
    const stashes = readStashes(openRepository(space.root, space.env));
    expect(stashes).toEqual(space.git("stash", "list", "--format=%H").trim().split("\n"));
  });

  test("damage to any byte gives an answer or a reason", async () => {
    using space = currentWorkspace(REFTABLE);
    space.commit({ a: "a\n" });
    space.git("pack-refs");
    const file = join(space.root, ".git/reftable", space.read(".git/reftable/tables.list").trim());
    const original = readFileSync(file);
    chmodSync(file, 0o644);
    const property = fc.property(fc.noBias(fc.nat(original.length - 1)), fc.nat(255), (at, byte) => {
      space.write(file, original.with(at, byte));
      try {
        const repository = openRepository(space.root, space.env);
        readRef(repository, "refs/heads/main");
        repository.refs.readLog("HEAD");
      } catch (error) {
        expect(error).toBeInstanceOf(CannotCheck);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });
});

withCurrentGit("newer config", () => {
  test.each([
    ["[core]\nexcludesFile = :(optional)~/mine", ["usual"]],
    ["[core]\nexcludesFile = :(optional)~/absent", ["private"]],
    ['[includeIf "worktree:**/project"]\npath = included', ["usual"]],
    ['[includeIf "worktree:BASE/"]\npath = included', ["usual"]],
    ['[includeIf "worktree/i:PROJECT"]\npath = included', ["usual"]],
    ['[includeIf "worktree:PROJECT"]\npath = included', ["private"]],
    ['[includeIf "worktree:project/.git"]\npath = included', ["private"]],
  ])("%j", async (config, listed) => {
    using space = currentWorkspace();
    space.commit();
    space.write("../home/.gitconfig", `${config.replace("BASE", space.base)}\n`);
    space.write("../home/included", "[core]\nexcludesFile = ~/mine\n");
    space.write("../home/mine", "private\n");
    space.write("../home/.config/git/ignore", "usual\n");
    for (const name of ["private", "usual"]) space.write(name, "text\n");
    expect(await agreed(space)).toEqual(listed.map((name) => `added ${name}`));
  });

  test("an optional attributes file", async () => {
    using space = currentWorkspace();
    space.commit({ "a.txt": "a\n" });
    space.git("config", "core.attributesFile", `:(optional)${space.write("../attributes", "*.txt text\n")}`);
    space.write("a.txt", "a\r\nb\r\n");
    expect(await agreed(space)).toEqual(["modified a.txt"]);
  });
});

test.each(["Git/cmd", "Git/bin", "Git/mingw64/bin", "shims"])("Windows: the system config of a git in %s", (folder) => {
  using space = createWorkspace({ git: false });
  const config = space.write("Git/etc/gitconfig", "");
  space.write(`${folder}/git.exe`, "");
  space.write("shims/git.shim", `path = "${join(space.root, "Git/bin/git.exe")}"\r\n`);
  expect(windowsSystemFile(`${space.home};;"${join(space.root, folder)}"`)).toBe(config);
  expect(windowsSystemFile(space.home)).toBeNull();
});
