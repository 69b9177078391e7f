import { sep } from "node:path";
import { clipToLine } from "../../base/text/clip.ts";
import type { ToolCall } from "../../evidence/commands/tool-call.ts";

const SUBJECT_CHARS = 100;
/** Of each tool, so that a hundred reads cannot crowd out one screenshot. */
const MOST_SUBJECTS = 12;

const OUTCOMES = {
  ok: "",
  failed: " [FAILED]",
  unknown: " [result unknown]",
  refused: " [refused]",
  unanswered: " [no result]",
};

/** One line for each tool that the turn used, with what it was used on. Shell commands have a part of their own. */
export function describeCalls(calls: ToolCall[], root: string): string {
  // A long way to the project would leave no room for the name of the file.
  const shown = (subject: string) => clipToLine(subject.replace(`${root}${sep}`, ""), SUBJECT_CHARS);
  const others = calls.filter(({ kind }) => kind !== "shell");
  return [...Map.groupBy(others, ({ name }) => name)]
    .map(([name, uses]) => {
      const subjects = [...new Set(uses.map(({ subject, outcome }) => shown(subject) + OUTCOMES[outcome]))];
      const more = subjects.length > MOST_SUBJECTS ? `; and ${subjects.length - MOST_SUBJECTS} more` : "";
      return `${clipToLine(name, SUBJECT_CHARS)} (${uses.length}): ${subjects.slice(-MOST_SUBJECTS).join("; ")}${more}`;
    })
    .join("\n");
}
