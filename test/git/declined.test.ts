import { expect, test } from "bun:test";
import { chmodSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { CannotCheck } from "../../src/base/errors/cannot-check.ts";
import { createWorkspace, type Workspace } from "../helpers/workspace.ts";
import { lines, open } from "./oracle.ts";

async function readEverything(space: Workspace) {
  const checkout = await open(space);
  await checkout.changesSince(await checkout.snapshot());
  await checkout.delivery();
  return checkout.changesFrom(await checkout.baseline(0));
}

const configure = (text: string) => (space: Workspace) => space.write(".git/config", space.read(".git/config") + text);
const objectOf = (space: Workspace, name: string) =>
  `.git/objects/${space.git("rev-parse", name).trim().replace(/../, "$&/")}`;

function patchIndex(space: Workspace, edit: (bytes: Buffer) => unknown) {
  const bytes = readFileSync(join(space.root, ".git/index"));
  edit(bytes);
  space.write(".git/index", bytes);
}

test.each<[string, (space: Workspace) => unknown]>([
  ["is not a git repository", (space) => space.remove(".git")],
  ["names its objects by blake3", configure("[extensions]\nobjectFormat = blake3\n")],
  ["in the ledger format", configure("[extensions]\nrefStorage = ledger\n")],
  ["newer than version 1", configure("[core]\nrepositoryFormatVersion = 2\n")],
  ["core.bare", configure("[core]\nbare = true\n")],
  ["core.worktree", configure("[core]\nworktree = ../../home\n")],
  ["is not valid git config", configure("[broken\n")],
  ["includes itself", configure("[include]\npath = config\n")],
  ["it is damaged", (space) => truncateSync(join(space.root, ".git/index"), 40)],
  ["it has version 5", (space) => patchIndex(space, (bytes) => bytes.writeUInt32BE(5, 4))],
  ['needs the extension "tree"', (space) => patchIndex(space, (bytes) => bytes.write("tree", bytes.indexOf("TREE")))],
  ["names neither a branch nor a commit", (space) => space.write(".git/HEAD", "nonsense\n")],
  ["refs/heads/main could not be read", (space) => space.write(".git/refs/heads/main", "")],
  ["is missing", (space) => space.remove(objectOf(space, "HEAD"))],
  ["is missing", (space) => space.remove(objectOf(space, "HEAD:lib"))],
  [".gitignore is over the limit of 5 MB", (space) => space.write(".gitignore", "#".repeat(6 * 1024 * 1024))],
])("could not check, because it %s", async (reason, spoil) => {
  using space = createWorkspace();
  space.commit({ "lib/a.txt": "a\n" });
  spoil(space);
  const error = await readEverything(space).catch((error) => error);
  expect(error).toBeInstanceOf(CannotCheck);
  expect(error.message).toContain(reason);
});

test("more than 20,000 changed paths are refused", async () => {
  using space = createWorkspace();
  const blob = space.git("hash-object", "-w", space.write("../blob", "")).trim();
  const entries = Array.from({ length: 20_001 }, (_, nth) => `100644 ${blob}\tgone/${nth}\n`).join("");
  Bun.spawnSync(["git", "update-index", "--index-info"], { cwd: space.root, stdin: Buffer.from(entries) });
  await expect(open(space)).rejects.toThrow("the limit of 20,000");
});

test("damage to any byte of the index or a pack gives an answer or a reason", async () => {
  using space = createWorkspace();
  for (const count of [100, 101])
    space.commit({ "lib/a.txt": lines("a", count), "lib/deep/b.txt": `${count}\n`, c: "c\n" });
  space.git("gc", "-q");
  space.write("lib/deep/b.txt", "staged\n");
  space.git("add", "-A");
  const files = [
    join(space.root, ".git/index"),
    ...new Bun.Glob("*.{pack,idx}").scanSync({ cwd: join(space.root, ".git/objects/pack"), absolute: true }),
  ].sort();
  expect(files).toHaveLength(3);
  const property = fc.asyncProperty(
    fc.constantFrom(...files),
    fc.noBias(fc.nat()),
    fc.nat(255),
    async (file, at, byte) => {
      const original = readFileSync(file);
      chmodSync(file, 0o644);
      space.write(file, original.with(at % original.length, byte));
      const result = await readEverything(space).catch((error) => error);
      space.write(file, original);
      if (!Array.isArray(result)) expect(result).toBeInstanceOf(CannotCheck);
    },
  );
  await fc.assert(property, { seed: Number(process.env.SEED ?? 4), numRuns: Number(process.env.RUNS ?? 200) });
});
