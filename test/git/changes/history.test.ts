import { expect, test } from "bun:test";
import { join } from "node:path";
import { createWorkspace } from "../../helpers/workspace.ts";
import { agreed, open } from "../oracle.ts";

const hoursAgo = (hours: number) => Date.now() - hours * 3600_000;

test("the baseline is the last commit before the cutoff, or an older one that the plan began at", async () => {
  using space = createWorkspace();
  const [oldest, old, recent] = [50, 20, 1].map((age) =>
    space.commit({ [`age-${age}`]: `${age}\n` }, { hoursAgo: age }),
  );
  const checkout = await open(space);
  const baseline = async (hours: number, firstSeen?: string | null) =>
    (await checkout.baseline(hoursAgo(hours), firstSeen)).commit;
  expect(await Promise.all([baseline(0), baseline(12), baseline(99)])).toEqual([recent, old, null]);
  const firstSeens = [oldest, recent, null, "f".repeat(40)];
  expect(await Promise.all(firstSeens.map((id) => baseline(12, id)))).toEqual([oldest, old, old, old]);
  expect(await agreed(space, { base: oldest })).toEqual(["added age-1", "added age-20"]);
});

test("a file that was committed and deleted again has been touched", async () => {
  using space = createWorkspace();
  space.commit({ old: "old\n" }, { hoursAgo: 20 });
  space.commit({ brief: "brief\n" });
  space.remove("brief");
  space.commit();
  const checkout = await open(space);
  expect(await checkout.pathsTouchedSince(await checkout.baseline(hoursAgo(12)))).toEqual(["brief"]);
});

test("whether HEAD is pushed", async () => {
  using space = createWorkspace();
  const pushed = async () => (await (await open(space)).delivery()).pushed;
  space.commit({ a: "1\n" });
  expect(await pushed()).toBeNull();
  space.git("init", "-q", "--bare", "../remote.git");
  space.git("remote", "add", "origin", join(space.base, "remote.git"));
  expect(await pushed()).toBe(false);
  space.git("push", "-q", "origin", "main");
  expect(await pushed()).toBe(true);
  space.commit({ a: "2\n" });
  expect(await pushed()).toBe(false);
  space.commit({ a: "3\n" });
  space.git("push", "-q", "origin", "main:another/name");
  space.git("reset", "-q", "--hard", "HEAD~");
  space.git("pack-refs", "--all");
  expect(await pushed()).toBe(true);

  // A single-branch clone keeps no record of a push to any other branch.
  space.git("remote", "set-branches", "origin", "main");
  space.git("checkout", "-qb", "feature");
  space.commit({ a: "4\n" });
  space.git("push", "-q", "origin", "feature");
  expect(await pushed()).toBeNull();
});
