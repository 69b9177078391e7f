import { lstatSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { CannotCheck } from "../../base/errors/cannot-check.ts";
import { hasTooManyLines, OVER_MOST_LINES } from "../../base/files/limits.ts";
import { pathFrom, pathWithin } from "../../base/files/paths.ts";
import { readText } from "../../base/files/read.ts";
import { TASK_PLAN_FILE } from "../../obligations/plans/plan-files.ts";
import type { Workspace } from "../workspace.ts";

/** The masked text of a plan's file, empty if there is none. Throws CannotCheck when it cannot be read. */
export const readPlanFile = (workspace: Workspace, dir: string, name = TASK_PLAN_FILE): string =>
  workspace.redact(readPlanText(workspace, join(dir, name), name === TASK_PLAN_FILE));

/** The same for any file, and not masked yet. Notes are never parsed, so they may have any number of lines. */
export function readPlanText(workspace: Workspace, path: string, isParsed = true): string {
  const text = readText(path);
  if (text === null) return "";
  // A repository must not be able to have a private file sent out by linking to it.
  if (
    lstatSync(path).isSymbolicLink() &&
    !pathWithin(realpathSync(workspace.root), realpathSync(path))?.endsWith(".md")
  )
    throw new CannotCheck(`${path} was not read: it is a link, and not to a Markdown file in this repository.`);
  // In UTF-16, which Windows PowerShell writes, no box would be found and no secret masked.
  if (text.includes("\0")) throw new CannotCheck(`${path} is not saved as UTF-8.`);
  if (isParsed && hasTooManyLines(text)) throw new CannotCheck(`${path} ${OVER_MOST_LINES}.`);
  return text;
}

/** The path of a plan's task_plan.md from the root. */
export const planName = (workspace: Workspace, dir: string): string =>
  pathFrom(workspace.root, join(dir, TASK_PLAN_FILE));
