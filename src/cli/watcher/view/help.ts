import { BADGE_GUIDE } from "../badges.ts";
import { BOLD, type Line, paragraph, type Style, span } from "./line.ts";

const KEYS: [keys: string, does: string][] = [
  ["up down k j", "Select an entry. So does a click on its row."],
  ["home g", "The oldest entry."],
  ["end f G", "The newest entry, and follow again."],
  ["o", "Go to the open findings, and from one to the next."],
  ["h", "Hide the rows that need nobody, or show them again."],
  ["[ ]", "The previous or next entry that is flagged, failed or yours."],
  ["/ n N", "Search all entries, then go to an older or a newer match."],
  ["pgup pgdn", "Scroll the detail. So do the wheel, b and space, K and J."],
  ["enter", "Give the detail the whole width, or take it back."],
  ["x", "Dismiss the entry's findings, and excuse every rule that it cites."],
  ["1 to 9", "Excuse the rule of that finding. So does a click on it."],
  ["u", "Undo the last dismissal or excusal."],
  ["q esc ctrl-c", "Quit."],
];

export function helpLines(width: number): Line[] {
  const item = (name: string, text: string, style: Style) =>
    paragraph(text, width, { lead: [span(name.padEnd(13), style)] });
  return [
    [span("Badges", BOLD)],
    ...Object.entries(BADGE_GUIDE).flatMap(([badge, { tone, meaning }]) => item(badge, meaning, { tone, bold: true })),
    [],
    [span("Keys", BOLD)],
    ...KEYS.flatMap(([keys, does]) => item(keys, does, { tone: "info" })),
  ];
}
