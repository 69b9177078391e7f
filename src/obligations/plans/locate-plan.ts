import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { CannotCheck, isMissing, reasonOf } from "../../base/errors/cannot-check.ts";
import { asSpelledOnDisk, pathWithin } from "../../base/files/paths.ts";
import { readText } from "../../base/files/read.ts";
import type { Env } from "../../base/settings/places.ts";
import { PLANNING_FOLDER, TASK_PLAN_FILE } from "./plan-files.ts";

const PLAN_ID = /^\w[\w.-]*$/;

interface PlanSearch {
  /** Tried in order: the project directory, then the git root. */
  directories: readonly string[];
  env: Env;
}

/**
 * The directory of the plan that planning-with-files would call active, or null when there is none.
 * Throws CannotCheck where a folder cannot be read, so that the agent is never told to write a plan that it has.
 */
export function locatePlan({ directories, env }: PlanSearch): string | null {
  const roots = env.PWF_PLAN_ROOT ? [resolve(directories[0] ?? "", env.PWF_PLAN_ROOT)] : directories;
  for (const root of roots.map((directory) => resolve(directory))) {
    const slug = namedSlug(root, env.PLAN_ID) ?? pointedSlug(root) ?? newest(slugPlans(root));
    const found = [slug, root, join(root, PLANNING_FOLDER)].find(
      (directory) => directory !== undefined && holdsPlan(directory),
    );
    if (found) return asSpelledOnDisk(found);
  }
  return null;
}

/** Every plan directory of a project: the slug plans by name, then the project and .planning if they hold one. */
export function listPlanDirectories(directory: string): string[] {
  const root = resolve(directory);
  return [...slugPlans(root), ...[root, join(root, PLANNING_FOLDER)].filter(holdsPlan)];
}

function namedSlug(root: string, id = ""): string | undefined {
  if (!PLAN_ID.test(id)) return undefined;
  const directory = join(root, PLANNING_FOLDER, id);
  return statOf(directory)?.isDirectory() && staysInside(root, directory) ? directory : undefined;
}

function pointedSlug(root: string): string | undefined {
  const pointer = join(root, PLANNING_FOLDER, ".active_plan");
  return statOf(pointer)?.isFile() ? namedSlug(root, readText(pointer)?.replace(/\s/g, "")) : undefined;
}

function slugPlans(root: string): string[] {
  const folder = join(root, PLANNING_FOLDER);
  return (unlessMissing(folder, () => readdirSync(folder)) ?? [])
    .filter((name) => !name.startsWith("."))
    .sort()
    .map((name) => join(folder, name))
    .filter((directory) => holdsPlan(directory) && staysInside(root, directory));
}

/** By the directory's own time in whole seconds, the first name winning a tie, as planning-with-files has it. */
function newest(directories: string[]): string | undefined {
  return directories
    .map((directory) => ({ directory, second: Math.floor((statOf(directory)?.mtimeMs ?? 0) / 1000) }))
    .sort((a, b) => b.second - a.second)[0]?.directory;
}

const staysInside = (root: string, directory: string): boolean =>
  pathWithin(realpathSync(root), realpathSync(directory)) !== null;

const holdsPlan = (directory: string): boolean => statOf(join(directory, TASK_PLAN_FILE))?.isFile() ?? false;

const statOf = (path: string): Stats | undefined => unlessMissing(path, () => statSync(path));

function unlessMissing<T>(path: string, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    const leadsNowhere = ["ELOOP", "ENAMETOOLONG"].includes((error as NodeJS.ErrnoException).code ?? "");
    if (isMissing(error) || leadsNowhere) return undefined;
    throw new CannotCheck(`${path} could not be read: ${reasonOf(error)}`);
  }
}
