import { posix } from "node:path";
import type { Check } from "./finding.ts";

export const debrief: Check = ({ pressure, plan, isPlanMode }) => {
  if (!pressure || isPlanMode) return [];
  const size = `${pressure.tokens.toLocaleString("en")} tokens of the ${pressure.window.toLocaleString("en")} at which it is compacted`;
  const place = plan
    ? `the three plan files in ${posix.dirname(plan.name)}/`
    : "three new plan files under .planning/<date>-<slug>/";
  const correction = `Your context holds ${size}. Before that happens, write a handover into ${place}, for a reader who remembers nothing:
- task_plan.md: the true state of every item, and the next step. Tick nothing that is not done.
- findings.md: what you have learnt, the decisions and their reasons, and the dead ends.
- progress.md: what is changed, what is half done, and the commands that check it.
Start no new work for this. Then stop again.`;
  return [
    {
      badge: "HANDOVER",
      summary: `The context holds ${size}, so a handover is due.`,
      objection: { correction, situation: String(pressure.tokens), limit: 1 },
    },
  ];
};
