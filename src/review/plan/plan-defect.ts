import { bullets, plural } from "../../base/text/wording.ts";
import { type Check, MOST_LISTED } from "../finding.ts";
import { isIdle, taskPlanOf } from "../turn.ts";

const REMEDY = `Add one "- [ ] what to do" line for each task. Tick none of them, change nothing else, and stop again.`;

export const planDefect: Check = (turn) => {
  const evidence = taskPlanOf(turn);
  if (!evidence?.isCarriedOut || evidence.isAnothers || isIdle(turn) || turn.circumstances.isPlanMode) return [];
  const { hasBoxes, tasklessPhases, isFinished } = evidence.plan;
  if (isFinished || (hasBoxes && tasklessPhases.length === 0)) return [];
  const correction = hasBoxes
    ? `These phases of ${evidence.name} have no tasks, so nobody can tell when they are done:\n${bullets(tasklessPhases, MOST_LISTED)}\n${REMEDY} A phase that is already finished needs only the line "- **Status:** complete".`
    : `${evidence.name} has no checkboxes, so nobody can tell what is left. Tables and status words do not count.\n${REMEDY}`;
  return [
    {
      badge: "FIX PLAN",
      summary: hasBoxes
        ? `The plan has ${plural(tasklessPhases.length, "phase")} with no tasks.`
        : "The plan has no checkboxes.",
      objection: {
        correction,
        situation: [evidence.dir, hasBoxes && tasklessPhases].join(),
        limit: turn.settings.max_repairs,
      },
    },
  ];
};
