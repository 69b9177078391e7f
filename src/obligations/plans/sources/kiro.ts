import { type PlanSource, UNTICK } from "../plan-source.ts";

const TASK = /^(\s*(?:[-*+]|\d+[.)])\s*)\[([ xX~-]?)\](\\?\*(?=\s))?(.*)$/;
const DETAIL = /^\s+[-*+]\s+(.*)$/;
const CROSS_REFERENCE = /^[_*]+[\p{L} ]+[:：]/u;

/** Kiro's `[-]` is in progress and its `[ ]*` is optional. The bullets below a task are part of what it promises. */
function asChecklist(text: string): string {
  const lines: string[] = [];
  let openTask = -1;
  for (const line of text.split(/\r\n?|\n/)) {
    const [, bullet, mark = "", star, title] = TASK.exec(line) ?? [];
    const detail = DETAIL.exec(line)?.[1];
    if (bullet !== undefined) {
      openTask =
        lines.push(`${bullet}[${mark === "-" ? " " : mark}]${title?.trimEnd()}${star ? " (optional)" : ""}`) - 1;
    } else if (openTask >= 0 && detail !== undefined) {
      if (!CROSS_REFERENCE.test(detail)) lines[openTask] += `; ${detail.trim()}`;
    } else if (openTask >= 0 && /^\s+[^\s`#<]/.test(line)) {
      lines[openTask] += ` ${line.trim()}`;
    } else {
      if (line.trim() !== "") openTask = -1;
      lines.push(line);
    }
  }
  return lines.join("\n");
}

export const kiro: PlanSource = {
  name: "Kiro",
  markers: [".kiro/specs"],
  plans: [".kiro/specs/*/tasks.md"],
  alsoOwns: [".kiro/specs/*/{spec.json,.config.kiro}"],
  role: "commitment",
  countsUnused: "with-open-items",
  asChecklist,
  advice: { create: "List the work as tasks in .kiro/specs/<feature>/tasks.md.", reopen: UNTICK },
};
