import { join } from "node:path";
import { CannotCheck } from "../../base/errors/cannot-check.ts";
import type { PlanSource } from "../../obligations/plans/plan-source.ts";
import type { Workspace } from "../workspace.ts";
import { readPlanText } from "./read-plan.ts";

/** A plan's text as a masked Markdown checklist. Throws CannotCheck where it is not in its source's shape. */
export function asChecklist(workspace: Workspace, source: PlanSource, path: string, text: string): string {
  try {
    // Masking comes last, since it could break the JSON.
    return workspace.redact(source.asChecklist?.(text.replace(/^\ufeff/, "").replaceAll("\u00a0", " ")) ?? text);
  } catch (error) {
    // The parser's own message may quote the file, which is not masked yet.
    throw unknownShape(source, path, error instanceof SyntaxError ? "it is not valid JSON" : "its layout is not known");
  }
}

export const unknownShape = (source: PlanSource, path: string, why: string): CannotCheck =>
  new CannotCheck(`The ticks in ${path} (${source.name}) could not be checked: ${why}.`);

/** `path` is from the root. */
export const readChecklist = (workspace: Workspace, source: PlanSource, path: string): string =>
  asChecklist(workspace, source, path, readPlanText(workspace, join(workspace.root, path)));
