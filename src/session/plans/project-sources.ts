import { orElse } from "../../base/errors/cannot-check.ts";
import { pathFrom } from "../../base/files/paths.ts";
import { listPlans, sourcesIn } from "../../obligations/plans/find-sources.ts";
import { parsePlan } from "../../obligations/plans/parse-plan.ts";
import type { PlanSource } from "../../obligations/plans/plan-source.ts";
import { searchDirectories, type Workspace } from "../workspace.ts";
import { readChecklist } from "./read-checklist.ts";

/** Only a source's newest plans are searched for open items. */
const MOST_READ = 5;

/** The sources, other than planning-with-files, that the project uses. */
export const projectSources = (workspace: Workspace): PlanSource[] => sourcesIn(searchDirectories(workspace));

/** Whether a source satisfies the gate although the session has not touched it. A plan that cannot be read does. */
export function hasWorkInHand(workspace: Workspace, source: PlanSource): boolean {
  if (source.countsUnused !== "with-open-items") return source.countsUnused === "when-present";
  const isOpen = (file: string) =>
    !parsePlan(readChecklist(workspace, source, pathFrom(workspace.root, file))).isFinished;
  return listPlans(source, searchDirectories(workspace))
    .slice(0, MOST_READ)
    .some((file) => orElse(() => isOpen(file), true));
}
