/**
 * Runs `bun test` inside a loopback-only network namespace where one can be made, because the real Claude Code client
 * is started nowhere else. Arguments are passed on, so `bun test/run.ts test/unit` runs one folder.
 */
import { join } from "node:path";

const isolate = join(import.meta.dir, "harness", "isolate.sh");
const canIsolate = process.platform === "linux" && Bun.spawnSync(["sh", isolate, "true"]).success;
const kept = ["CI", "TMPDIR", "LANG"].flatMap((name) => (process.env[name] ? [`${name}=${process.env[name]}`] : []));
const tests = [process.execPath, "test", "--timeout=60000", ...process.argv.slice(2)];
const command = canIsolate ? ["sh", isolate, `PATH=${process.env.PATH}`, ...kept, ...tests] : tests;

process.exit(Bun.spawnSync(command, { stdio: ["inherit", "inherit", "inherit"] }).exitCode ?? 1);
