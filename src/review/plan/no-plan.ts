import { plural } from "../../base/text/wording.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import type { Finding } from "../finding.ts";
import type { Turn } from "../turn.ts";

const SUBSTANTIVE_CHARS = 1200;

const CORRECTION = `This turn made substantial changes, and there is no plan to hold them against.
Use the planning-with-files skill in slug mode, or write .planning/<date>-<slug>/task_plan.md yourself, with findings.md and progress.md beside it. List what the owner asked for as "- [ ]" items under "### Phase N: title" headings, and tick only those that are done. Then stop again.`;

/** What tools leave behind where nothing ignores it. It is nobody's work. */
const LEFT_BEHIND =
  /(?:^|\/)(?:(?:__pycache__|node_modules|\.nyc_output|htmlcov|[^/]+\.egg-info)\/|(?:\.coverage|\.DS_Store|\.eslintcache|nohup\.out|\.claude\/settings\.local\.json)$)|\.(?:pyc|log|tsbuildinfo|sw[op])$/;

export function noPlan({ plans, tree, edits, circumstances, settings }: Turn): Finding[] {
  // A plan that could not be read, or was deleted in this turn, is not a missing one.
  const lacksPlan = plans.kind === "known" && plans.value.active === null && plans.value.deleted === null;
  const changes = edits.filter(({ path }) => !LEFT_BEHIND.test(path));
  if (!lacksPlan || tree.kind === "unknown" || circumstances.isPlanMode || !isSubstantive(changes)) return [];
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
