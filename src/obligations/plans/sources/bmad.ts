import { checklistLine, fieldValue } from "../checklist.ts";
import { type PlanSource, UNTICK } from "../plan-source.ts";

const STORIES = "_bmad-output/implementation-artifacts";
const HANDED_IN = /^\W*(?:done|completed?|(?:in[ -]|ready[ -]for[ -])?review)\b/i;

/** A story that goes to review or to done is claimed as a whole, so the story is an item too. */
function asChecklist(text: string): string {
  const title = /^# +(.+)$/m.exec(text)?.[1] ?? fieldValue(text, "title");
  const isHandedIn = HANDED_IN.test(fieldValue(text, "status") ?? "");
  return title && isHandedIn ? `${text}\n\n# The story\n${checklistLine("done", title)}` : text;
}

export const bmad: PlanSource = {
  name: "BMAD",
  markers: ["_bmad", "_bmad-output"],
  plans: [`${STORIES}/{[0-9],spec-,story-,tech-spec-}*.md`, `${STORIES}/stories/*.md`],
  alsoOwns: [`${STORIES}/sprint-status.yaml`],
  role: "commitment",
  countsUnused: "with-open-items",
  asChecklist,
  advice: {
    create: `List the work as the tasks of a story in ${STORIES}/.`,
    reopen: `${UNTICK}, set the story back to in-progress`,
  },
};
