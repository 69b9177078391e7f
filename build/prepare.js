/** npm's `prepare` step. It runs under Node, because in a fresh clone Bun is not there yet. */
import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";

// Standard output is left to npm, whose `pack --json` prints its answer there.
const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });
const { _PACOTE_NO_PREPARE_: isGitClone, npm_config_global: isGlobal } = process.env;

if (isGitClone && isGlobal === "true") {
  // npm means to install the clone's dependencies here, but hands its --global down. That links the temporary clone
  // into the very place where the package is about to be unpacked. npm runs this step once more before it packs.
  const place = join(execSync("npm root --global").toString().trim(), "overseer");
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(place);
    mkdirSync(place);
  }
} else if (existsSync("node_modules")) {
  run("bun build/npm-package.ts");
} else {
  // It ends by running this step again. The flags undo those that it may inherit from the outer command.
  run(
    "npm ci --global=false --dry-run=false --package-lock-only=false --include=dev --no-audit --no-fund --loglevel=error",
  );
}
