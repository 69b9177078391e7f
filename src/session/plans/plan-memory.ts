import { resolve } from "node:path";
import * as z from "zod/mini";
import { pathWithin } from "../../base/files/paths.ts";
import type { Activity } from "../../hosts/claude-code/transcript/activity.ts";
import { maskPlanEvent, type PlanEvent, planEventSchema } from "../../obligations/plans/plan-events.ts";
import { PLAN_SOURCES, sourceOfPlan } from "../../obligations/plans/plan-sources.ts";
import { markdownChecklist } from "../../obligations/plans/sources/markdown-checklist.ts";
import type { Workspace } from "../workspace.ts";

const MOST_EVENTS = 2000;
const MOST_USES = 100;

const memorySchema = z.object({
  /** Masked, and oldest first. */
  events: z.array(planEventSchema),
  /** The plan files that the agent has read or written, from the root, and the names of the sources whose tools it ran. */
  uses: z.array(z.string()),
});
export type PlanMemory = z.infer<typeof memorySchema>;

const memories = ({ store }: Workspace) => store.table("session-plans", memorySchema);

/** All that a session has done with plans. Only the end of a long transcript is read, so the rest is remembered. */
export function recallPlans(workspace: Workspace, id: string, activity: Activity, ticked: string[]): PlanMemory {
  const known = memories(workspace).get(id) ?? { events: [], uses: [] };
  const readFrom = activity.planEvents[0]?.time ?? Number.POSITIVE_INFINITY;
  const events: PlanEvent[] = [
    ...known.events.filter(({ time }) => time < readFrom),
    ...activity.planEvents.map((event) => maskPlanEvent(event, workspace.redact)),
  ];
  const uses = [...new Set([...known.uses, ...usesIn(workspace, activity), ...ticked])];
  const kept = { events: events.slice(-MOST_EVENTS), uses: uses.slice(-MOST_USES) };
  if (!Bun.deepEquals(kept, known)) memories(workspace).set(id, kept);
  return { events, uses };
}

function usesIn({ root, launchDir }: Workspace, { toolCalls, commands }: Activity): string[] {
  const files = toolCalls.flatMap(({ kind, subject, wrote, outcome }) => {
    const file = wrote ?? (kind === "read" && outcome === "ok" ? subject : "");
    const path = /\.(?:md|json)$/.test(file) ? pathWithin(root, resolve(launchDir, file)) : null;
    const source = path && sourceOfPlan(path);
    // An agent that is only looking around reads TODO.md too.
    const isGlance = source === markdownChecklist && wrote === null && !/plan/i.test(path ?? "");
    return path && source && !isGlance ? path : [];
  });
  const ran = [...new Set(toolCalls.map(({ name }) => name)), ...commands.map(({ command }) => command)];
  const tools = PLAN_SOURCES.filter(({ usedBy }) => usedBy && ran.some((each) => usedBy.test(each)));
  return [...files, ...tools.map(({ name }) => name)];
}
