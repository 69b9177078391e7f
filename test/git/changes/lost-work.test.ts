import { expect, test } from "bun:test";
import { createWorkspace } from "../../helpers/workspace.ts";
import { lines, open } from "../oracle.ts";

const wipe = (space) => space.git("checkout", "--", ".");

test.each([
  ["a checkout", ["page.ts"], wipe],
  ["a clean", ["draft.ts"], (space) => space.git("clean", "-fq")],
  ["a dropped stash", ["draft.ts", "page.ts"], (space) => [space.git("stash", "-uq"), space.git("stash", "drop")]],
  ["a checkout and a new edit", ["page.ts"], (space) => [wipe(space), space.write("page.ts", `${lines("page")}new\n`)]],
  ["a stash", [], (space) => space.git("stash", "-uq")],
  ["a commit", [], (space) => space.commit()],
  ["a commit and a removal", [], (space) => [space.commit(), space.git("rm", "-q", "draft.ts")]],
  ["a move", [], (space) => [space.write("new.ts", space.read("draft.ts")), space.remove("draft.ts")]],
  ["an edit beside it", [], (space) => space.write("page.ts", `new\n${space.read("page.ts")}`)],
  ["a new ignore rule", [], (space) => space.write(".gitignore", "draft.ts\n")],
])("after %s, the uncommitted work that is gone is %j", async (_, paths, act) => {
  using space = createWorkspace();
  space.commit({ "page.ts": lines("page") }, { hoursAgo: 1 });
  space.write("page.ts", `${lines("page")}banner\n`);
  space.write("draft.ts", lines("draft"));
  const start = await (await open(space)).snapshot();
  act(space);
  const lost = await (await open(space)).lostSince(start);
  expect(lost.map(({ path }) => path).sort()).toEqual(paths);
});

test("an abbreviated id is found whether its object is loose or packed", async () => {
  using space = createWorkspace();
  const id = space.commit({ "a.ts": lines("a") });
  const other = `${id.slice(0, 6)}${id[6] === "0" ? "1" : "0"}`;
  for (const _ of ["loose", "packed"]) {
    const checkout = await open(space);
    expect([id.slice(0, 7), id, other, "fffffff"].map(checkout.hasObject)).toEqual([true, true, false, false]);
    space.git("gc", "-q");
  }
});
