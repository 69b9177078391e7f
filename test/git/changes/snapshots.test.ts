import { expect, test } from "bun:test";
import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRedactor } from "../../../src/base/secrets/redact.ts";
import { isSecretFile } from "../../../src/base/secrets/secret-files.ts";
import { unifiedPatch } from "../../../src/evidence/changes/patch.ts";
import { pruneSnapshots } from "../../../src/evidence/changes/snapshots/snapshots.ts";
import { createWorkspace, type Workspace } from "../../helpers/workspace.ts";
import { lines, open } from "../oracle.ts";

const [OLD_SECRET, NEW_SECRET] = ["q8Zr2LmX0vTb7KdW4nYs", "u3Hc9PeJ6aGf1RxV5oNi"];
const discreet = { redact: createRedactor([OLD_SECRET, NEW_SECRET]), isSecretFile };

function cacheFiles({ base }: Workspace) {
  const folder = join(base, "cache", "snapshots");
  return readdirSync(folder).map((name) => join(folder, name));
}

test("secrets reach neither the cache nor a patch, yet swapping one is a change", async () => {
  using space = createWorkspace();
  space.write("app.js", `use("${OLD_SECRET}");\n`);
  space.write(".env", "PLAIN=unmasked-one\n");
  space.write(".env.local", "PLAIN=unmasked-two\n");
  const start = await (await open(space, discreet)).snapshot();
  space.write("app.js", `use("${NEW_SECRET}");\n`);
  space.write(".env", "PLAIN=unmasked-three\n");
  space.remove(".env.local");
  const changes = (await (await open(space, discreet)).changesSince(start)) ?? [];
  expect(changes.map(({ path, withheld, added }) => [path, withheld, added])).toEqual([
    [".env", "secret-file", 0],
    [".env.local", "secret-file", 0],
    ["app.js", null, 1],
  ]);
  const everything = [
    ...changes.map(unifiedPatch),
    ...cacheFiles(space).map((file) => readFileSync(file, "utf8")),
  ].join("");
  for (const secret of [OLD_SECRET, NEW_SECRET, "unmasked"]) expect(everything).not.toContain(secret);
  if (process.platform !== "win32")
    for (const file of cacheFiles(space)) expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("a secret file that is renamed is still not quoted", async () => {
  using space = createWorkspace();
  const head = space.commit({ ".env": lines("unmasked") });
  space.git("mv", ".env", "notes.txt");
  const changes = await (await open(space, discreet)).changesFrom({ commit: head, time: null });
  expect(changes).toMatchObject([{ kind: "renamed", hunks: [] }]);
});

test("a line added below a masked private key keeps its text and number", async () => {
  using space = createWorkspace();
  const key = [
    "-----BEGIN PRIVATE",
    " KEY-----\n",
    `${OLD_SECRET.repeat(3)}\n`.repeat(5),
    "-----END PRIVATE",
    " KEY-----\n",
  ].join("");
  const head = space.commit({ "notes.md": key + lines("after", 5) });
  space.write("notes.md", `${key}${lines("after", 5)}new\n`);
  const [change] = await (await open(space, discreet)).changesFrom({ commit: head, time: null });
  expect(change?.hunks).toMatchObject([{ newStart: 10, lines: [" after 2", " after 3", " after 4", "+new"] }]);
});

test("excluded files are in no list, but can be read from a commit", async () => {
  using space = createWorkspace();
  const options = { isExcluded: (path: string) => path.startsWith("plan/") };
  const start = await (await open(space, options)).snapshot();
  const head = space.commit({ "plan/task_plan.md": "\ufeff- [ ] one\n", "a.txt": "a\n", image: "\0" });
  space.write("plan/task_plan.md", "- [x] one\n");
  space.write("plan/progress.md", "done\n");
  const checkout = await open(space, options);
  const baseline = await checkout.baseline(0);
  const diffs = [await checkout.changesSince(start), await checkout.changesFrom(baseline)];
  const lists = [
    checkout.paths(),
    await checkout.pathsTouchedSince(baseline),
    ...diffs.map((changes) => changes?.map(({ path }) => path)),
  ];
  expect(lists).toEqual(Array(4).fill(["a.txt", "image"]));
  expect(await checkout.delivery()).toMatchObject({ uncommitted: [], untracked: [] });
  const texts = await Promise.all(
    ["plan/task_plan.md", "image", "plan", "absent"].map((path) => checkout.textAt(head, path)),
  );
  expect(texts).toEqual(["- [ ] one\n", null, null, null]);
});

test("a snapshot that is damaged or pruned is lost, and a text in use is kept", async () => {
  using space = createWorkspace();
  space.write("a.txt", "a\n");
  const checkout = await open(space);
  const start = await checkout.snapshot();
  pruneSnapshots(join(space.base, "cache"));
  expect(await checkout.changesSince(start)).toEqual([]);
  for (const file of cacheFiles(space)) writeFileSync(file, "{");
  expect(await checkout.changesSince(start)).toBeNull();
  pruneSnapshots(join(space.base, "cache"), Date.now() + 15 * 24 * 3600_000);
  expect(cacheFiles(space)).toEqual([]);
});

test("of a flood of uncommitted files the newest are stored first, and the rest by the next snapshot", async () => {
  using space = createWorkspace();
  utimesSync(space.write("a-old.txt", "old\n"), 1e9, 1e9);
  for (let nth = 0; nth < 1000; nth++) space.write(`flood/${nth}`, `${nth}\n`);
  const start = await (await open(space)).snapshot();
  const oldText = join(space.base, "cache", "snapshots", space.git("hash-object", "a-old.txt").trim());
  expect(cacheFiles(space)).not.toContain(oldText);
  await (await open(space)).snapshot();
  space.write("a-old.txt", "old\nnew\n");
  expect(await (await open(space)).changesSince(start)).toMatchObject([{ path: "a-old.txt", added: 1 }]);
});
