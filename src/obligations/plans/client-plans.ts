import { parsePlan } from "./parse-plan.ts";
import type { PlanEvent } from "./plan-events.ts";
import { NO_CHANGES, type PlanEvidence, plainEvidence } from "./plan-evidence.ts";
import { approvedPlan, latestApproval } from "./sources/approved-plan.ts";
import { taskList, taskListChanges } from "./sources/task-list.ts";

const FROM_EARLIER = "(The owner approved this in an earlier turn. Their later words may have changed or ended it.)";

/** The plans that the agent's client keeps, from a session's masked events and the time at which the turn began. */
export function clientPlans(events: readonly PlanEvent[], since: number, root: string): PlanEvidence[] {
  const plans: PlanEvidence[] = [];
  const taskEvents = events.filter(({ kind }) => kind !== "plan-approved");
  if (taskEvents.length > 0) {
    const isCarriedOut = taskEvents.some(({ kind, time }) => time >= since && kind !== "task-seen");
    const changes = taskListChanges(taskEvents, since);
    plans.push(plainEvidence({ ...changes, source: taskList, dir: root, name: taskList.name, isCarriedOut }));
  }
  const approval = latestApproval(events);
  if (approval) {
    const isCarriedOut = approval.time >= since;
    const text = isCarriedOut ? approval.text : `${FROM_EARLIER}\n${approval.text}`;
    // Nobody ticks the boxes of an approved plan, so it is read as if it had none.
    const about = { source: approvedPlan, dir: root, name: approvedPlan.name, isCarriedOut };
    plans.push(plainEvidence({ ...NO_CHANGES, ...about, text, plan: parsePlan("") }));
  }
  return plans;
}
