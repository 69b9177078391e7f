import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { THREADS } from "../src/base/threads/start-thread.ts";
import { executableName, type Target } from "./targets.ts";

export const PROJECT_ROOT = join(import.meta.dir, "..");
export const LOCAL_BINARY = join(PROJECT_ROOT, "dist", executableName("overseer", process.platform));

const ENTRY_POINTS = ["main.ts", ...Object.values(THREADS)].map((path) => `src/${path}`);

const FLAGS = [
  "--compile",
  // Otherwise the binary reads the audited repository's .env and runs the preload in its bunfig.toml.
  "--no-compile-autoload-dotenv",
  "--no-compile-autoload-bunfig",
];

const FLAGS_OF_FORM = {
  // A hook runs most of its code once, which is too little for a just-in-time compiler to repay.
  "machine code": ["--aot"],
  bytecode: [
    "--minify",
    // Split bytecode lets a hook that has nothing to do exit without parsing any package.
    "--splitting",
    "--bytecode",
    "--format=esm",
    // Compiling code as a hook runs it takes a core that the scan could use.
    "--compile-jit-policy=24",
    "--define=IS_BYTECODE=true",
  ],
};
type Form = keyof typeof FLAGS_OF_FORM;

type System = Pick<Target, "platform" | "arch">;

/**
 * Bun's compiler to machine code is experimental, and builds only for the system that it runs on. So it is used only on
 * the system where the whole suite has passed with it.
 */
const formFor = (system: System): Form =>
  [system, process].every(({ platform, arch }) => platform === "linux" && arch === "x64") ? "machine code" : "bytecode";

interface Options {
  system?: System;
  form?: Form | undefined;
  extraFlags?: string[];
}

/** Gives the source files that went into the executable, by their paths from the project's root. */
export function compile(outfile: string, options: Options = {}): string[] {
  const { system = process, form = formFor(system), extraFlags = [] } = options;
  const scratch = mkdtempSync(join(tmpdir(), "overseer-build-"));
  try {
    const metafile = join(scratch, "meta.json");
    const flags = [...FLAGS, ...FLAGS_OF_FORM[form], ...extraFlags, `--metafile=${metafile}`, `--outfile=${outfile}`];
    const { success, stderr } = Bun.spawnSync([process.execPath, "build", ...flags, ...ENTRY_POINTS], {
      cwd: PROJECT_ROOT,
    });
    if (!success) throw new Error(`Could not compile ${outfile}:\n${stderr}`);
    if (system.platform === "darwin" && process.platform === "darwin") signAdHoc(outfile);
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
