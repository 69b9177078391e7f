/** A git that is new enough for reftable, `:(optional)` and `includeIf "worktree:"`. `.ci/run` installs one. */

import { describe } from "bun:test";
import { join } from "node:path";
import { CHECKOUT, createWorkspace } from "../helpers/workspace.ts";

const LEAST_VERSION = "2.56.0";

const versionOf = (program: string) =>
  Bun.spawnSync([program, "--version"])
    .stdout.toString()
    .match(/\d+\.\d+\.\d+/);
const gitProgram = [Bun.which("git", { PATH: join(CHECKOUT, "node_modules/.cache/current-git/bin") }), Bun.which("git")]
  .filter((program) => program !== null)
  .find((program) => Bun.semver.order(versionOf(program)?.[0] ?? "0.0.0", LEAST_VERSION) >= 0);

const reason = `skipped: needs git ${LEAST_VERSION}, which .ci/run installs where micromamba is on PATH`;
if (!gitProgram) console.warn(`The tests of git's newer formats are ${reason}.`);

export const withCurrentGit = (name: string, tests: () => void) =>
  gitProgram ? describe(name, tests) : describe.skip(`${name} (${reason})`, tests);

export function currentWorkspace(...initOptions: string[]) {
  const space = createWorkspace({ git: false, gitProgram });
  space.git("init", "-q", "-b", "main", ...initOptions);
  return space;
}
