import { idOf } from "../../../base/log/loose-fields.ts";
import type { Tone } from "../badges.ts";
import type { FullRecord } from "../history/full-record.ts";
import type { FindingStates } from "../history/open-findings.ts";
import { MUTED, paragraph, span } from "./line.ts";
import { cappedList, type DetailRow, section } from "./sections.ts";

const TONES: Record<string, Tone> = { open: "bad", mended: "good", dismissed: "good" };

/** Each finding with its id and what has become of it. Words that the briefing has said are not repeated. */
export function findingsSection(
  { findings, repo }: FullRecord,
  { states }: FindingStates,
  briefing: string,
  width: number,
): DetailRow[] {
  const lines = cappedList(findings, (finding) => {
    const { check, summary, blocks } = finding;
    const id = idOf(finding, repo);
    const state = states.get(id) ?? "";
    const lead = [
      blocks ? span("✗ ", { tone: "bad", bold: true }) : span("- "),
      ...(state ? [span(`${state.toUpperCase()} `, { tone: TONES[state] ?? "plain", bold: true })] : []),
    ];
    const said = [check.replaceAll("-", " "), !briefing.includes(summary) && summary];
    return paragraph(`${said.filter(Boolean).join(": ")} (${id})`, width, {
      lead,
      ...(state === "dismissed" && MUTED),
    });
  });
  return section("What the checks found", "info", lines, "x dismisses");
}
