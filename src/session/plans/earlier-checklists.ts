/** The snapshot shows what a plan held before the turn, unless git ignores the plan. Then it is noted here. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { orElse } from "../../base/errors/cannot-check.ts";
import { pathFrom } from "../../base/files/paths.ts";
import { isIgnored } from "../../evidence/git/is-ignored.ts";
import { countTicks } from "../../obligations/plans/bookkeeping.ts";
import { PLAN_SOURCES, sourceOfPlan } from "../../obligations/plans/plan-sources.ts";
import { isMarkdown, markdownChecklist } from "../../obligations/plans/sources/markdown-checklist.ts";
import { searchDirectories, type Workspace } from "../workspace.ts";
import { asChecklist, readChecklist } from "./read-checklist.ts";

const notedSchema = z.object({ turnStartedAt: z.number(), byPath: z.record(z.string(), z.string()) });
const noted = ({ store }: Workspace) => store.table("earlier-checklists", notedSchema);

/** Masked checklists by their path from the root. */
export function earlierChecklists(workspace: Workspace, id: string, turnStartedAt: number): Record<string, string> {
  const known = noted(workspace).get(id);
  return known?.turnStartedAt === turnStartedAt ? known.byPath : {};
}

function note(workspace: Workspace, id: string, turnStartedAt: number, byPath: Record<string, string>): void {
  if (Object.keys(byPath).length === 0) return;
  noted(workspace).update(id, (known) => ({
    turnStartedAt,
    byPath: { ...byPath, ...(known?.turnStartedAt === turnStartedAt && known.byPath) },
  }));
}

/** At the start of a turn: the ignored plans that have a fixed name. Their tools write them with no edit hook firing. */
export function noteIgnoredPlans(workspace: Workspace, id: string, turnStartedAt: number): void {
  const { root, env } = workspace;
  const entries = PLAN_SOURCES.flatMap((source) =>
    source.plans
      .filter((name) => source.role === "backlog" && !name.includes("*"))
      .flatMap((name) => searchDirectories(workspace).map((dir) => join(dir, name)))
      .filter((file) => existsSync(file))
      .map((file) => pathFrom(root, file))
      .flatMap((path) =>
        orElse(() => (isIgnored(root, path, env) ? [[path, readChecklist(workspace, source, path)]] : []), []),
      ),
  );
  note(workspace, id, turnStartedAt, Object.fromEntries(entries));
}

/** At an edit of a plan, or one that ticks a box in any Markdown file. The first note of a turn stands. */
export function noteEditedPlan(
  workspace: Workspace,
  { id, turnStartedAt }: { id: string; turnStartedAt: number },
  path: string,
  { before, after }: { before: string; after: string },
): void {
  const ticksABox = () =>
    before.includes("[ ]") && isMarkdown(path) && countTicks(after.split("\n")) > countTicks(before.split("\n"));
  const source = sourceOfPlan(path) ?? (ticksABox() ? markdownChecklist : null);
  const text = source && orElse(() => before && asChecklist(workspace, source, path, before), null);
  if (text !== null) note(workspace, id, turnStartedAt, { [path]: text });
}
