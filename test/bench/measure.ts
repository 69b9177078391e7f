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
  processorMs: number;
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
  return { ms, processorMs: Number(child.resourceUsage()?.cpuTime.total) / 1000, mebibytes: Number(stderr) / 1024 };
}

export type Round<Name extends string> = (withMemory: boolean) => Promise<Record<Name, Cost>>;

/** Medians. The rounds that measure memory come first and warm the caches, and their times are not used. */
export async function medians<Name extends string>(rounds: number, round: Round<Name>): Promise<Record<Name, Cost>> {
  const memoryRounds = rounds > 5 ? 3 : 1;
  const results: Record<Name, Cost>[] = [];
  for (let nth = 0; nth < memoryRounds + rounds; nth++) results.push(await round(nth < memoryRounds));
  const [weighed, timed] = [results.slice(0, memoryRounds), results.slice(memoryRounds)];
  const costs = (Object.keys(results[0] ?? {}) as Name[]).map((name) => {
    const of = (some: typeof results, figure: keyof Cost) => median(some.map((result) => result[name][figure]));
    return [name, { ms: of(timed, "ms"), processorMs: of(timed, "processorMs"), mebibytes: of(weighed, "mebibytes") }];
  });
  return Object.fromEntries(costs);
}

export const oneAfterAnother = (first: Cost, second: Cost): Cost => ({
  ms: first.ms + second.ms,
  processorMs: first.processorMs + second.processorMs,
  mebibytes: Math.max(first.mebibytes, second.mebibytes),
});

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] as number;
