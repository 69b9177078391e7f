import { join } from "node:path";

export const PROJECT_ROOT = join(import.meta.dir, "..");
export const LOCAL_BINARY = join(PROJECT_ROOT, "dist", process.platform === "win32" ? "overseer.exe" : "overseer");

const FLAGS = [
  "--compile",
  "--minify",
  // Split bytecode lets a hook that has nothing to do exit without parsing any package.
  "--splitting",
  "--bytecode",
  "--format=esm",
  // Otherwise the binary reads the audited repository's .env and runs the preload in its bunfig.toml.
  "--no-compile-autoload-dotenv",
  "--no-compile-autoload-bunfig",
];

export function compile(outfile: string, extraFlags: string[] = []): void {
  const command = [process.execPath, "build", ...FLAGS, ...extraFlags, "src/main.ts", "--outfile", outfile];
  const { exitCode, stderr } = Bun.spawnSync(command, { cwd: PROJECT_ROOT });
  if (exitCode !== 0) throw new Error(`Could not compile ${outfile}:\n${stderr}`);
}
