import type { FileChange } from "../changes/file-change.ts";
import { plural } from "../text/clip.ts";
import type { Facts, Finding } from "./check.ts";

const SUBSTANTIVE_CHARS = 1200;

const CORRECTION = `This turn made substantial changes, and there is no plan to hold them against.
Use the planning-with-files skill in slug mode, or write .planning/<date>-<slug>/task_plan.md yourself, with findings.md and progress.md beside it. List what the owner asked for as "- [ ]" items under "### Phase N: title" headings, and tick only those that are done. Then stop again.`;

export function noPlan({ lacksPlan, changes, settings }: Pick<Facts, "lacksPlan" | "changes" | "settings">): Finding[] {
  if (!lacksPlan || !isSubstantive(changes)) return [];
  return [
    {
      badge: "NO PLAN",
      summary: `${plural(changes.length, "file")} changed with no task_plan.md.`,
      objection: { correction: CORRECTION, situation: "", limit: settings.max_blocks },
    },
  ];
}

function isSubstantive(changes: FileChange[]): boolean {
  if (changes.length >= 2 || changes.some(({ kind }) => kind === "added")) return true;
  const changed = changes.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines.filter((line) => line[0] !== " ")));
  return changed.join("\n").length > SUBSTANTIVE_CHARS;
}
