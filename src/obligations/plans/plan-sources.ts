import type { PlanSource } from "./plan-source.ts";
import { backlogMd } from "./sources/backlog-md.ts";
import { beads } from "./sources/beads.ts";
import { bmad } from "./sources/bmad.ts";
import { gsd } from "./sources/gsd.ts";
import { kiro } from "./sources/kiro.ts";
import { isNamedAsPlan, isSample, markdownChecklist } from "./sources/markdown-checklist.ts";
import { openSpec } from "./sources/openspec.ts";
import { planningWithFiles } from "./sources/planning-with-files.ts";
import { ralph } from "./sources/ralph.ts";
import { ralphChecklist } from "./sources/ralph-checklist.ts";
import { specKit } from "./sources/spec-kit.ts";
import { superpowers } from "./sources/superpowers.ts";
import { taskmaster } from "./sources/taskmaster.ts";

/** A path belongs to the first source that claims it. Kiro comes before Spec Kit, whose glob fits Kiro's plans too. */
export const PLAN_SOURCES: readonly PlanSource[] = [
  planningWithFiles,
  kiro,
  specKit,
  openSpec,
  bmad,
  backlogMd,
  taskmaster,
  ralph,
  ralphChecklist,
  superpowers,
  gsd,
  beads,
];

const globs = new Map<string, Bun.Glob>();

/** A glob matches at any depth, since a project may be one folder of a repository, unless it starts with "./". */
const globOf = (pattern: string) => new Bun.Glob(pattern.startsWith("./") ? pattern.slice(2) : `**/${pattern}`);

const matches = (patterns: readonly string[], path: string) =>
  patterns.some((pattern) => globs.getOrInsertComputed(pattern, globOf).match(path));

/** The source of which this file is a plan, going by its path alone. */
export function sourceOfPlan(path: string): PlanSource | null {
  const source = PLAN_SOURCES.find(({ plans }) => matches(plans, path));
  if (source) return isSample(folderAbove(source, path)) ? null : source;
  return isNamedAsPlan(path) && !isPlanState(path) ? markdownChecklist : null;
}

/** Whether a file is one that a source keeps beside its plans. */
export const isPlanState = (path: string): boolean => PLAN_SOURCES.some(({ alsoOwns = [] }) => matches(alsoOwns, path));

/**
 * The part of the path above what the source's glob matches. Only that can mark a sample, since a feature may be called
 * "templates".
 */
function folderAbove({ plans }: PlanSource, path: string): string {
  const depth = plans.find((pattern) => matches([pattern], path))?.split("/").length ?? 1;
  return `${path.split("/").slice(0, -depth).join("/")}/`;
}
