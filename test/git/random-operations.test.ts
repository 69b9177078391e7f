import { expect } from "bun:test";
import { lstatSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { posixTest } from "../helpers/platforms.ts";
import { createWorkspace, type Workspace } from "../helpers/workspace.ts";
import { agreed, lines, open, tryGit } from "./oracle.ts";

const PATHS = ["a", "a.txt", "b c", "lib", "lib/x", "lib/y.log", "lib/deep/z", "lib-old/é"];

/** Clears the way for a file, whatever stands at its path or above it. */
function clear({ root }: Workspace, path: string) {
  const top = join(root, path.split("/")[0] as string);
  if (lstatSync(top, { throwIfNoEntry: false })?.isDirectory() === false) rmSync(top);
  rmSync(join(root, path), { recursive: true, force: true });
}

function write(space: Workspace, path: string, text: string, mode?: number) {
  clear(space, path);
  space.write(path, text, mode);
}

const EDITS: Record<string, (space: Workspace, path: string, nth: number) => unknown> = {
  edit: (space, path, nth) => write(space, path, lines(path).replace(` ${nth}\n`, ` ${nth} edited\n`)),
  sameSize: (space, path, nth) => write(space, path, lines(path).replace(` ${nth}\n`, " x\n")),
  rewrite: (space, path, nth) => write(space, path, lines(`new ${nth}`, nth).trimEnd()),
  binary: (space, path, nth) => write(space, path, `\0${nth}`),
  executable: (space, path) => write(space, path, lines(path), 0o755),
  remove: clear,
  link: (space, path, nth) => {
    write(space, path, "");
    clear(space, path);
    symlinkSync(`nowhere${nth}`, join(space.root, path));
  },
  ignore: (space, path, nth) => space.write(".gitignore", nth % 2 ? `${path}\n` : "*.log\ndeep/\n"),
};

const COMMANDS = [
  "add -A",
  "add PATH",
  "add -N PATH",
  "rm -rq --cached PATH",
  "mv PATH moved",
  "restore PATH",
  "commit -m Staged",
  "commit -am All",
  "commit --amend -am Amended",
  "reset",
  "reset --soft HEAD~",
  "reset --hard HEAD~",
  "stash",
  "stash -u",
  "stash pop",
  "checkout side",
  "checkout main",
  "checkout --detach",
  "merge side",
  "rebase side",
  "gc",
  "update-index --index-version=4",
  "update-index --split-index",
];

posixTest("after each random edit or git command, overseer and git agree", async () => {
  const step = fc.tuple(
    fc.oneof(fc.constantFrom(...Object.keys(EDITS)), fc.constantFrom(...COMMANDS)),
    fc.constantFrom(...PATHS),
    fc.nat(9),
  );
  const property = fc.asyncProperty(fc.noBias(fc.array(step, { minLength: 20, maxLength: 20 })), async (steps) => {
    using space = createWorkspace();
    const base = space.commit(
      Object.fromEntries(["a", "b c", "lib/x", "lib/deep/z"].map((path) => [path, lines(path)])),
    );
    space.git("checkout", "-qb", "side");
    space.commit({ a: `side\n${lines("a")}`, "a.txt": lines("a.txt") });
    space.git("checkout", "-q", "main");
    for (const [action, path, nth] of steps) {
      // So that the last step's files are plainly older than the snapshot.
      await Bun.sleep(25);
      const snapshot = await (await open(space)).snapshot();
      if (action in EDITS) EDITS[action]?.(space, path, nth);
      else tryGit(space, ...action.split(" ").map((word) => (word === "PATH" ? path : word)));
      await agreed(space, { base: nth % 2 ? base : "HEAD", renames: false });
      // None of these commands writes anything of its own.
      if (/^(add|commit|checkout|merge|rebase|gc|update-index|reset$|reset --soft|stash)/.test(action)) {
        const blamed = await (await open(space)).changesSince(snapshot);
        // A stash really destroys an untracked file that stands where a tracked folder was.
        expect(
          blamed?.filter(({ path, kind }) => !(action === "stash" && kind === "deleted" && path === "lib")),
        ).toEqual([]);
      }
    }
  });
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 4),
    numRuns: Number(process.env.RUNS ?? 4),
    endOnFailure: true,
  });
});
