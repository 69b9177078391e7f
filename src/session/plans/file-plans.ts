import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { CannotCheck, orElse } from "../../base/errors/cannot-check.ts";
import { type BlameFacts, isAnothers } from "../../evidence/blame.ts";
import { earlierText } from "../../evidence/changes/earlier-text.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import { ticksABox } from "../../obligations/plans/bookkeeping.ts";
import { continues, planChangesBetween } from "../../obligations/plans/compare-plans.ts";
import { type Plan, parsePlan } from "../../obligations/plans/parse-plan.ts";
import { NO_CHANGES, type PlanEvidence, plainEvidence } from "../../obligations/plans/plan-evidence.ts";
import type { PlanSource } from "../../obligations/plans/plan-source.ts";
import { sourceOfPlan } from "../../obligations/plans/plan-sources.ts";
import { isMarkdown, markdownChecklist } from "../../obligations/plans/sources/markdown-checklist.ts";
import type { Workspace } from "../workspace.ts";
import { asChecklist, readChecklist, unknownShape } from "./read-checklist.ts";
import { readPlanText } from "./read-plan.ts";

/** What is known of the turn's files. Paths are from the root. */
export interface FileFacts {
  /** The agent's changes, plans included. */
  changes: FileChange[];
  /** False when `changes` hold all recent work, and not only this turn's. */
  isTurnOnly: boolean;
  /** What plans held before the turn changed them, where that was noted. */
  earlier: Record<string, string>;
  /** The files that the owner has named in this session. */
  named: string[];
  /** The turn changed more than documents. One that only revises a plan may drop what it likes from it. */
  isImplementing: boolean;
  blameFacts: BlameFacts;
}

/** The files that may be plans of this turn: those that it changed, and then those that the owner named. */
export function planFilesOf({ changes, earlier, named }: FileFacts): string[] {
  const changed = changes.filter(
    (change) => change.kind !== "deleted" && (sourceOfPlan(change.path) !== null || ticksABox(change)),
  );
  const namedPlans = named.filter((path) => isMarkdown(path) || sourceOfPlan(path) !== null);
  return [...new Set([...changed.map(({ path }) => path), ...Object.keys(earlier), ...namedPlans])];
}

/** One plan and what the agent did to it, or null for a file that is no plan of this turn. Throws CannotCheck. */
export function readFilePlan(workspace: Workspace, path: string, facts: FileFacts): PlanEvidence | null {
  const file = join(workspace.root, path);
  const modifiedAt = orElse(() => statSync(file).mtimeMs, null);
  if (modifiedAt === null) return null;
  const owner = sourceOfPlan(path);
  const source = owner ?? markdownChecklist;
  const text = readChecklist(workspace, source, path);
  const isForeign = !changeOf(path, facts) && isAnothers({ path, modifiedAt }, facts.blameFacts);
  const before = source.role === "outline" || isForeign ? text : (checklistBefore(workspace, path, facts) ?? text);
  const isNamed = facts.named.includes(path);
  if (before === text && !isNamed && !changeOf(path, facts)) return null;

  const plan = parsePlan(source.role === "outline" ? "" : text);
  if (!plan.hasBoxes && owner === null) return null;
  if (!plan.hasBoxes && before !== text && source !== markdownChecklist && isMarkdown(path))
    throw unknownShape(source, path, "it has no checkboxes");
  const changes = before === text ? NO_CHANGES : planChangesBetween(startingPlan(before, plan, facts), plan);
  const isCarriedOut = source.role === "commitment" && (isNamed || changes.newTicks.length > 0);
  const isHeldToItems = source.role === "commitment" && (facts.isImplementing || changes.newTicks.length > 0);
  return {
    ...plainEvidence({ ...changes, source, dir: dirname(file), name: path, text, plan, isCarriedOut }),
    vanished: isHeldToItems ? changes.vanished : [],
    tickAge: facts.isTurnOnly ? "this-turn" : "unknown",
  };
}

const changeOf = (path: string, { changes }: FileFacts) => changes.find((change) => change.path === path);

/** The diff is preferred to a note, because it leaves out what a pull, the owner or another session did. */
function checklistBefore(workspace: Workspace, path: string, facts: FileFacts): string | undefined {
  const change = changeOf(path, facts);
  const owner = sourceOfPlan(path);
  const source: PlanSource = owner ?? markdownChecklist;
  // A new report may be written with its boxes ticked. Only those that the agent went back to tick are claims.
  if (!change || (change.kind === "added" && owner === null)) return facts.earlier[path];
  if (change.withheld !== null)
    throw new CannotCheck(`The ticks in ${path} could not be checked: it cannot be diffed (${change.withheld}).`);
  if (change.kind === "added") return "";
  const current = readPlanText(workspace, join(workspace.root, path));
  return asChecklist(workspace, source, path, earlierText(current, change.hunks));
}

/** A plan that was moved, and changed too much to be seen as renamed, brings its old ticks with it. */
function startingPlan(before: string, now: Plan, { changes }: FileFacts): Plan {
  if (before !== "") return parsePlan(before);
  const deleted = changes.filter(({ kind, path }) => kind === "deleted" && isMarkdown(path));
  const origin = deleted.map(({ hunks }) => parsePlan(earlierText("", hunks))).find((old) => continues(old, now));
  return origin ?? parsePlan("");
}
