import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { orElse } from "../../base/errors/cannot-check.ts";
import type { PlanSource } from "./plan-source.ts";
import { PLAN_SOURCES } from "./plan-sources.ts";

/** The sources whose markers lie in one of a project's directories. */
export const sourcesIn = (directories: readonly string[]): PlanSource[] =>
  PLAN_SOURCES.filter(({ markers }) =>
    directories.some((directory) => markers.some((marker) => existsSync(join(directory, marker)))),
  );

/** The absolute paths of a source's plans that are not archived, newest first. Only its own folders are listed. */
export function listPlans({ plans }: PlanSource, directories: readonly string[]): string[] {
  const scan = (pattern: string, cwd: string) =>
    orElse(() => [...new Bun.Glob(pattern).scanSync({ cwd, dot: true, absolute: true })], []);
  return directories
    .flatMap((directory) => plans.flatMap((pattern) => (pattern.includes("/archive/") ? [] : scan(pattern, directory))))
    .map((path) => ({ path, time: orElse(() => statSync(path).mtimeMs, 0) }))
    .sort((a, b) => b.time - a.time)
    .map(({ path }) => path);
}
