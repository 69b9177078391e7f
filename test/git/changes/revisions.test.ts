import { expect, test } from "bun:test";
import { createWorkspace } from "../../helpers/workspace.ts";
import { open } from "../oracle.ts";

test.each(["loose", "packed"])("the fork point with any revision is git's merge base: %s", async (storage) => {
  using space = createWorkspace();
  for (const name of ["a", "b"]) space.commit({ [name]: name });
  space.git("tag", "-a", "-m", "Tag", "v1", "HEAD~");
  space.git("checkout", "-qb", "feature/x");
  space.commit({ c: "c" });
  space.git("checkout", "-q", "main");
  const merged = space.commit({ d: "d" });
  space.commit({ e: "e" });
  space.git("update-ref", "refs/remotes/origin/main", "main");
  space.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/main");
  space.git("checkout", "-q", "feature/x");
  space.git("merge", "--no-edit", merged);
  if (storage === "packed") space.git("gc", "-q");
  const checkout = await open(space);
  const names = "main origin origin/main refs/heads/main heads/main v1 HEAD @ HEAD~ HEAD^2 HEAD^2~1 main~2^ ORIG_HEAD";
  for (const name of [...names.split(" "), merged, merged.slice(0, 7)]) {
    expect([name, checkout.forkPoint(name).commit]).toEqual([name, space.git("merge-base", "HEAD", name).trim()]);
  }
  for (const name of ["absent", "HEAD~9", "../config", "", "feature", space.git("rev-parse", "HEAD:a").trim()]) {
    expect(() => checkout.forkPoint(name)).toThrow("names no branch, tag or commit");
  }
  space.git("checkout", "-q", "--orphan", "apart");
  space.commit();
  const apart = await open(space);
  expect(() => apart.forkPoint("main")).toThrow("share no commit");
});

test("work that a remote holds as one squashed commit is pushed, and an empty commit after a push is not", async () => {
  using space = createWorkspace();
  const base = space.commit({ a: "a" }, { hoursAgo: 2 });
  space.git("remote", "add", "origin", "../remote.git");
  space.git("update-ref", "refs/remotes/origin/main", base);
  const pushed = async () => (await (await open(space)).delivery()).pushed;
  space.commit({}, { hoursAgo: 2, message: "Empty" });
  expect(await pushed()).toBe(false);
  space.commit({ b: "b" }, { hoursAgo: 1 });
  const squashed = space.git("commit-tree", "-p", base, "-m", "Squashed", "HEAD^{tree}").trim();
  const later = space.git("commit-tree", "-p", squashed, "-m", "Later", `${base}^{tree}`).trim();
  space.git("update-ref", "refs/remotes/origin/main", later);
  expect(await pushed()).toBe(true);
});
