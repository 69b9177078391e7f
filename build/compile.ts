import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { executableName } from "./targets.ts";

export const PROJECT_ROOT = join(import.meta.dir, "..");
export const LOCAL_BINARY = join(PROJECT_ROOT, "dist", executableName("overseer", process.platform));

/** A thread's code is not reached by any import, so it is named here. */
const ENTRY_POINTS = ["src/main.ts", "src/evidence/git/worktree/stat-thread.ts"];

const FLAGS = [
  "--compile",
  "--minify",
  // Split bytecode lets a hook that has nothing to do exit without parsing any package.
  "--splitting",
  "--bytecode",
  "--format=esm",
  // A hook runs most of its code once. Compiling that to machine code takes a core that the scan could use.
  "--compile-jit-policy=24",
  // Otherwise the binary reads the audited repository's .env and runs the preload in its bunfig.toml.
  "--no-compile-autoload-dotenv",
  "--no-compile-autoload-bunfig",
];

/** Gives the source files that went into the executable, by their paths from the project's root. */
export function compile(outfile: string, extraFlags: string[] = [], platform = process.platform): string[] {
  const scratch = mkdtempSync(join(tmpdir(), "overseer-build-"));
  try {
    const metafile = join(scratch, "meta.json");
    const flags = [...FLAGS, ...extraFlags, `--metafile=${metafile}`, `--outfile=${outfile}`];
    const { success, stderr } = Bun.spawnSync([process.execPath, "build", ...flags, ...ENTRY_POINTS], {
      cwd: PROJECT_ROOT,
    });
    if (!success) throw new Error(`Could not compile ${outfile}:\n${stderr}`);
    if (platform === "darwin" && process.platform === "darwin") signAdHoc(outfile);
    return Object.keys(JSON.parse(readFileSync(metafile, "utf8")).inputs);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Compiling changes the executable that Bun signed, and macOS kills a file whose signature does not match. */
function signAdHoc(path: string): void {
  for (const args of [
    ["--force", "--sign", "-"],
    ["--verify", "--strict"],
  ]) {
    const { success, stderr } = Bun.spawnSync(["codesign", ...args, path]);
    if (!success) throw new Error(`Could not sign ${path}:\n${stderr}`);
  }
}
