/** Times whole processes. The sides of a comparison take turns, so that all meet the same noise. */
import { existsSync } from "node:fs";

export interface Command {
  argv: string[];
  cwd: string;
  env: Record<string, string | undefined>;
  stdin?: string;
}

export interface Cost {
  ms: number;
  mebibytes: number;
}

/** A child of this process would report this process's memory as its own peak, so GNU time starts it. */
const GNU_TIME = "/usr/bin/time";

export async function costOf({ argv, cwd, env, stdin }: Command, withMemory: boolean): Promise<Cost> {
  if (withMemory && !existsSync(GNU_TIME)) throw new Error(`The bench needs GNU time at ${GNU_TIME}.`);
  const startedAt = performance.now();
  const child = Bun.spawn(withMemory ? [GNU_TIME, "-f", "%M", ...argv] : argv, {
    cwd,
    env,
    stdin: stdin === undefined ? "ignore" : Buffer.from(stdin),
    stderr: "pipe",
  });
  const [stderr, exitCode] = await Promise.all([child.stderr.text(), child.exited, child.stdout.text()]);
  const ms = performance.now() - startedAt;
  if (exitCode !== 0) throw new Error(`${argv.join(" ")} exited ${exitCode}: ${stderr}`);
  return { ms, mebibytes: Number(stderr) / 1024 };
}

export type Round<Name extends string> = (withMemory: boolean) => Promise<Record<Name, Cost>>;

const MEMORY_ROUNDS = 3;

/** Medians. The rounds that measure memory come first and warm the caches, and their times are not used. */
export async function medians<Name extends string>(rounds: number, round: Round<Name>): Promise<Record<Name, Cost>> {
  const results: Record<Name, Cost>[] = [];
  for (let nth = 0; nth < MEMORY_ROUNDS + rounds; nth++) results.push(await round(nth < MEMORY_ROUNDS));
  const costs = (Object.keys(results[0] ?? {}) as Name[]).map((name) => {
    const ms = median(results.slice(MEMORY_ROUNDS).map((result) => result[name].ms));
    return [name, { ms, mebibytes: median(results.slice(0, MEMORY_ROUNDS).map((result) => result[name].mebibytes)) }];
  });
  return Object.fromEntries(costs);
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;
