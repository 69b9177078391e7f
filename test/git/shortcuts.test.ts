/** Each way of saving time in a scan is held to the plain, full scan of the same tree. */
import { expect, test } from "bun:test";
import { lstatSync, mkdirSync, realpathSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import type { Checkout } from "../../src/evidence/changes/checkout.ts";
import { beginScan } from "../../src/evidence/git/worktree/begin-scan.ts";
import { posixTest } from "../helpers/platforms.ts";
import { createWorkspace, type Workspace } from "../helpers/workspace.ts";
import { lines, open, tryGit } from "./oracle.ts";

const TRACKED = ["a", "lib/x", "lib/deep/z", "lib-old/é", "far/off/one", "far/off/two", "far/three"];
const PATHS = [...TRACKED, "new", "lib/y.log", "lib/deep/new", "fresh/folder/file", "far/off", "lib"];
const LONG_AGO = new Date("2020-01-01");

function clear({ root }: Workspace, path: string) {
  const names = path.split("/");
  for (let depth = 1; depth < names.length; depth++) {
    const above = join(root, ...names.slice(0, depth));
    if (lstatSync(above, { throwIfNoEntry: false })?.isDirectory() === false) rmSync(above);
  }
  rmSync(join(root, path), { recursive: true, force: true });
  mkdirSync(dirname(join(root, path)), { recursive: true });
}

const BEFORE_THE_TURN: Record<string, (space: Workspace, path: string) => unknown> = {
  edit: (space, path) => [clear(space, path), space.write(path, lines(path).replace(" 3\n", " x\n"))],
  executable: (space, path) => [clear(space, path), space.write(path, lines(path), 0o755)],
  remove: clear,
  link: (space, path) => [clear(space, path), symlinkSync(join(space.root, "far"), join(space.root, path))],
  ignore: (space, path) => space.write(".gitignore", `${path}\n*.log\n`),
  stage: (space, path) => tryGit(space, "add", path),
  intend: (space, path) => tryGit(space, "add", "-N", path),
  unstage: (space, path) => tryGit(space, "rm", "-rq", "--cached", path),
  conflict: (space) => tryGit(space, "merge", "side"),
  ignoreCase: (space) => space.git("config", "core.ignorecase", "true"),
};

const pathOf = fc.constantFrom(...PATHS);
const mess = fc.noBias(fc.array(fc.tuple(fc.constantFrom(...Object.keys(BEFORE_THE_TURN)), pathOf), { maxLength: 6 }));
const RUNS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 20), endOnFailure: true };

function messyRepository(steps: [string, string][]) {
  const space = createWorkspace();
  // Old files are trusted by their times, which is what the helper threads go by.
  for (const path of TRACKED) utimesSync(space.write(path, lines(path)), LONG_AGO, LONG_AGO);
  space.commit();
  space.git("checkout", "-qb", "side");
  space.commit({ "far/three": "theirs\n" });
  space.git("checkout", "-q", "main");
  space.commit({ "far/three": "ours\n" });
  for (const [action, path] of steps) BEFORE_THE_TURN[action]?.(space, path);
  return space;
}

const allThatItSays = async (checkout: Checkout, snapshot: string) => ({
  paths: checkout.paths().toSorted(),
  has: PATHS.filter(checkout.has),
  sinceSnapshot: await checkout.changesSince(snapshot),
  sinceHead: await checkout.changesFrom({ commit: checkout.head, time: null }),
  delivery: await checkout.delivery(),
});

posixTest("a scan of the edited paths alone agrees with the full scan", async () => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...PATHS, ".gitignore", "lib/.gitignore"), fc.nat(3)), {
    maxLength: 4,
  });
  const property = fc.asyncProperty(mess, fc.noBias(edits), async (steps, writes) => {
    using space = messyRepository(steps);
    const since = await (await open(space)).snapshot();
    const paths = writes.flatMap(([path, nth]) => {
      const text = path.endsWith(".gitignore") ? ["", "deep\n", "!*.log\n", "new\n"][nth] : lines(path, 12 + nth);
      try {
        return realpathSync(space.write(path, text)).slice(space.root.length + 1);
      } catch {
        // An editing tool fails too where a folder or a file is in the way.
        return [];
      }
    });
    const quick = await allThatItSays(await open(space, { onlyEdited: { since, paths } }), since);
    expect(quick.has).toEqual(PATHS.filter((path) => quick.paths.includes(path)));
    expect(quick).toEqual(await allThatItSays(await open(space), since));
  });
  await fc.assert(property, RUNS);
});

posixTest("a scan with helper threads agrees with the scan without", async () => {
  const property = fc.asyncProperty(mess, async (steps) => {
    using space = messyRepository(steps);
    const since = await (await open(space)).snapshot();
    const begun = beginScan(space.root, space.env, 2);
    await begun.ahead.ended;
    const helped = await open(space, { begun });
    expect(await allThatItSays(helped, since)).toEqual(await allThatItSays(await open(space), since));
  });
  await fc.assert(property, RUNS);
});

test.each(["--index-version=2", "--index-version=4", "--split-index"])(
  "helper threads answer for every entry, and count each folder's names (%s)",
  async (form) => {
    using space = createWorkspace();
    space.commit(Object.fromEntries(Array.from({ length: 300 }, (_, nth) => [`in-${nth % 3}/${nth}`, "text\n"])));
    space.write("in-1/untracked", "");
    space.git("update-index", form);
    const { index, ahead } = beginScan(space.root, space.env, 2);
    await ahead.ended;
    expect(index.entries.map((_, position) => ahead.fileAt(position)?.size)).toEqual(Array(300).fill(5));
    expect([0, 1, 100, 200].map(ahead.namesBeside)).toEqual([100, null, 101, 100]);
  },
);

test("the quick scan leaves other folders alone, unless HEAD has moved or the snapshot is lost", async () => {
  using space = createWorkspace();
  space.commit({ "near/a": "a\n", "far/b": "b\n" });
  const since = await (await open(space)).snapshot();
  const uncommitted = async (snapshot: string) =>
    (await (await open(space, { onlyEdited: { since: snapshot, paths: ["near/a"] } })).delivery()).uncommitted;
  for (const path of ["near/a", "far/b"]) space.write(path, "changed\n");
  expect(await uncommitted(since)).toEqual(["near/a"]);
  expect(await uncommitted("picture-lost")).toEqual(["far/b", "near/a"]);
  space.git("commit", "-q", "--allow-empty", "-m", "Move on");
  expect(await uncommitted(since)).toEqual(["far/b", "near/a"]);
});

test("in a large repository, the paths around a file are those of its folder and the folders above", async () => {
  using space = createWorkspace();
  space.commit({ top: "", "a/beside": "", "a/b/gone": "", "a/b/kept": "", "a/b/c/below": "" });
  for (let nth = 0; nth < 5000; nth++) space.write(`far/${nth}`, "");
  space.write("a/b/new", "");
  space.remove("a/b/gone");
  const { paths, isAll } = (await open(space)).pathsAround(["a/b/new"]);
  expect([paths.sort(), isAll]).toEqual([["a/b/kept", "a/b/new", "a/beside", "top"], false]);
});
