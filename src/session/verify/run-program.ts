import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CannotCheck, orElse, reasonOf } from "../../base/errors/cannot-check.ts";
import type { Env } from "../../base/settings/places.ts";
import type { PlainStep } from "../../evidence/commands/shell/plain-command.ts";

export const OUTPUT_CHARS = 30_000;
/** How long output may still arrive once a program has ended. Something that it left running can hold the pipe open. */
const DRAIN_MS = 500;

export interface Ended {
  outcome: "ok" | "failed" | "out-of-time";
  /** The end of standard output and error together. */
  output: string;
}

/** Runs one program, and ends all that it started. Throws CannotCheck if it cannot be started. */
export async function runProgram(step: PlainStep, where: { root: string; env: Env; deadline: number }): Promise<Ended> {
  const [name = "", ...args] = step.argv;
  const cwd = resolve(where.root, ...step.cds);
  if (!existsSync(cwd)) throw new CannotCheck(`the folder ${cwd} does not exist`);
  const env = { ...where.env, NO_COLOR: "1", ...step.env } as Env;
  const program = Bun.which(name, { PATH: env.PATH ?? "", cwd });
  if (program === null) throw new CannotCheck(`${name} was not found`);
  // Windows starts a batch file, such as npm.cmd, only through its own command interpreter.
  const shell = /\.(?:cmd|bat)$/i.test(program);
  const quoted = (word: string) => (shell ? `"${word}"` : word);
  const detached = process.platform !== "win32";
  const child = spawn(quoted(program), args.map(quoted), {
    cwd,
    env,
    shell,
    detached,
    stdio: ["ignore", "pipe", "pipe"],
  });

  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => {
      output = (output + text).slice(-OUTPUT_CHARS);
    });
  const closed = new Promise((done) => child.on("close", done));
  const endAll = () => child.pid !== undefined && killTree(child.pid);
  // Esc ends the hook, and that must not leave a test suite running.
  const onSignal = () => process.exit(0);
  process.on("exit", endAll).on("SIGTERM", onSignal).on("SIGINT", onSignal);
  try {
    const signal = AbortSignal.timeout(Math.max(1, Math.round(where.deadline - Date.now())));
    const [exitCode] = await once(child, "exit", { signal }).catch((error) => {
      if (signal.aborted) return ["out-of-time"];
      throw new CannotCheck(`${name} could not be started: ${reasonOf(error)}`);
    });
    if (exitCode === "out-of-time") return { outcome: "out-of-time", output };
    await Promise.race([closed, sleep(DRAIN_MS)]);
    return { outcome: exitCode === 0 ? "ok" : "failed", output };
  } finally {
    process.off("exit", endAll).off("SIGTERM", onSignal).off("SIGINT", onSignal);
    endAll();
  }
}

function killTree(pid: number): void {
  if (process.platform === "win32") {
    orElse(
      () => Bun.spawnSync([`${process.env.SYSTEMROOT}\\System32\\taskkill.exe`, "/T", "/F", "/PID", `${pid}`]),
      null,
    );
    return;
  }
  for (const target of [...descendantsOf(pid).flatMap((each) => [-each, each]), -pid])
    orElse(() => process.kill(target, "SIGKILL"), null);
}

/** A test runner may put its workers in process groups of their own. Only Linux lists each one's parent in a file. */
function descendantsOf(pid: number): number[] {
  const processes = orElse(() => readdirSync("/proc"), [])
    .map(Number)
    .filter(Boolean);
  const parentOf = (each: number) => Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${each}/status`, "utf8"))?.[1]);
  const children = Map.groupBy(processes, (each) => orElse(() => parentOf(each), 0));
  const below = (parent: number): number[] => (children.get(parent) ?? []).flatMap((child) => [child, ...below(child)]);
  return below(pid);
}
