import type { LoggedRun } from "../../../base/log/record.ts";
import type { Tone } from "../badges.ts";
import type { FullRecord } from "../history/full-record.ts";
import { paragraph, span } from "./line.ts";
import { cappedList, type DetailRow, quoted, section } from "./sections.ts";

const TONES = new Map<string, Tone>([
  ["green", "good"],
  ["red", "bad"],
] satisfies [LoggedRun["state"], Tone][]);

export function runsSection(runs: FullRecord["runs"], width: number): DetailRow[] {
  const lines = cappedList(runs, ({ kind, state, command, shown }) => {
    const tone = TONES.get(state) ?? "warning";
    const lead = [span(`${kind} ${state} `, { tone, bold: true })];
    return [...paragraph(command, width, { lead }), ...quoted(shown, width, tone)];
  });
  return section("Last runs", "info", lines);
}
