/** Holds overseer's reading of a repository against real git's. */
import { expect } from "bun:test";
import { copyFileSync, existsSync, lstatSync, mkdtempSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { type CheckoutOptions, openCheckout } from "../../src/evidence/changes/open-checkout.ts";
import { unifiedPatch } from "../../src/evidence/changes/patch.ts";
import type { TurnCommands } from "../../src/evidence/changes/snapshots/git-commands.ts";
import { decodePath } from "../../src/evidence/git/file-names.ts";
import type { Workspace } from "../helpers/workspace.ts";

const KINDS = { A: "added", D: "deleted", M: "modified", T: "modified", R: "renamed" };

export const lines = (name: string, count = 12) =>
  Array.from({ length: count }, (_, nth) => `${name} ${nth}\n`).join("");

export function open(space: Workspace, options: Partial<CheckoutOptions> = {}) {
  const nothing = () => false;
  const cacheDir = join(space.base, "cache");
  return openCheckout({
    root: space.root,
    env: space.env,
    cacheDir,
    redact: (text) => text,
    isSecretFile: nothing,
    isExcluded: nothing,
    ...options,
  });
}

/** Each line that is blamed on the turn, after its path. */
export async function blamed(space: Workspace, start: string, commands?: TurnCommands) {
  const changes = await (await open(space)).changesSince(start, commands);
  return changes?.flatMap(({ path, kind, hunks }) => {
    const edited = hunks.flatMap((hunk) => hunk.lines).filter((line) => /^[+-]/.test(line));
    return (edited.length > 0 ? edited : [kind]).map((line) => `${path} ${line}`);
  });
}

/** For a command that is expected to stop halfway, as a merge with a conflict does. */
export function tryGit(space: Workspace, ...args: string[]): boolean {
  try {
    space.git(...args);
    return true;
  } catch {
    return false;
  }
}

/** Compares status, kinds of change, modes and content, and gives the changes as "kind path" for the test to pin. */
export async function agreed(space: Workspace, { root = space.root, base = "HEAD", renames = true } = {}) {
  const git = scratchGit(space, root);
  const commit = git.text("rev-list", "-1", "--ignore-missing", base) || null;
  const emptyTree = git.text("hash-object", "-t", "tree", "--stdin");
  const before = fingerprint(git.commonDir);
  const checkout = await open(space, { root });
  const changes = await checkout.changesFrom({ commit, time: null });
  const { uncommitted, untracked } = await checkout.delivery();
  await checkout.snapshot();
  expect(fingerprint(git.commonDir)).toEqual(before);

  const status = git.fields("status", "--porcelain", "-z", "-uall", "--no-renames");
  const pathsOf = (entries: string[]) => entries.map((entry) => entry.slice(3).replace(/\/$/, "")).sort();
  expect({ uncommitted, untracked }).toEqual({
    uncommitted: pathsOf(status.filter((entry) => entry[0] !== "?")),
    untracked: pathsOf(status.filter((entry) => entry[0] === "?")),
  });

  git.fields("add", "-A", "--sparse");
  const wanted = git.text("write-tree");
  const fields = git.fields(
    "diff-tree",
    "-r",
    "-z",
    "--name-status",
    renames ? "-M" : "--no-renames",
    commit ?? emptyTree,
    wanted,
  );
  const theirs: string[] = [];
  while (fields.length > 0) {
    const kind = KINDS[fields.shift()?.[0] as keyof typeof KINDS];
    theirs.push(`${kind} ${fields.splice(0, kind === "renamed" ? 2 : 1).join(" > ")}`);
  }
  const ours = changes.flatMap(({ kind, from, path }) => {
    if (from === null) return `${kind} ${path}`;
    return renames ? `${kind} ${from} > ${path}` : [`deleted ${from}`, `added ${path}`];
  });
  // `git add` cannot stage what is uncommitted inside a submodule.
  const onlyInside = changes
    .filter(({ note }) => note?.includes("uncommitted inside"))
    .map(({ kind, path }) => `${kind} ${path}`);
  expect(ours.sort()).toEqual([...new Set([...theirs, ...onlyInside])].sort());

  const withheld = changes.filter(({ withheld }) => withheld).flatMap(({ path, from }) => [path, from ?? path]);
  git.fields("read-tree", commit ?? emptyTree);
  if (withheld.length > 0) git.fields("update-index", "--force-remove", "--", ...withheld);
  git.apply(
    changes
      .filter(({ withheld }) => !withheld)
      .map(unifiedPatch)
      .join(""),
  );
  const unexplained = git
    .fields("diff-index", "--cached", "-z", "--name-only", wanted)
    .filter((path) => !withheld.includes(path));
  expect(unexplained).toEqual([]);
  return ours;
}

/** Git with an index and an object folder of its own, so that asking it changes nothing that overseer reads. */
function scratchGit(space: Workspace, root: string) {
  const scratch = mkdtempSync(join(space.base, "oracle-"));
  const env: Record<string, string | undefined> = { ...space.env, PATH: process.env.PATH, GIT_OPTIONAL_LOCKS: "0" };
  function run(args: string[], stdin?: string) {
    const command = [space.gitProgram, "-c", "core.splitIndex=false", "-c", "core.safecrlf=false", ...args];
    const result = Bun.spawnSync(command, {
      cwd: root,
      env,
      stdin: stdin === undefined ? "ignore" : Buffer.from(stdin),
    });
    if (!result.success) throw new Error(`git ${args.join(" ")}: ${result.stderr}${stdin ?? ""}`);
    return result.stdout.toString("latin1").replace(/[^\0]+/g, (field) => decodePath(Buffer.from(field, "latin1")));
  }
  const [gitDir = "", commonDir = ""] = run([
    "rev-parse",
    "--path-format=absolute",
    "--git-dir",
    "--git-common-dir",
  ]).split("\n");
  if (existsSync(join(gitDir, "index"))) {
    copyFileSync(join(gitDir, "index"), join(scratch, "index"));
    // With a time this old, git trusts no entry and reads every file.
    utimesSync(join(scratch, "index"), 1, 1);
  }
  Object.assign(env, {
    GIT_INDEX_FILE: join(scratch, "index"),
    GIT_OBJECT_DIRECTORY: scratch,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: join(commonDir, "objects"),
  });
  return {
    commonDir,
    text: (...args: string[]) => run(args).trim(),
    fields: (...args: string[]) => run(args).split("\0").filter(Boolean),
    apply: (patch: string) => patch && run(["apply", "--cached", "--whitespace=nowarn"], patch),
  };
}

function fingerprint(folder: string) {
  return ["", ...(readdirSync(folder, { recursive: true }) as string[])].sort().map((path) => {
    const { size, mtimeMs, ctimeMs } = lstatSync(join(folder, path));
    return `${path} ${size} ${mtimeMs} ${ctimeMs}`;
  });
}
