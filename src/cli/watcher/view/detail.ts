import { plural } from "../../../base/text/wording.ts";
import { meaningOf, outcomeOf, toneOf } from "../badges.ts";
import type { Entry } from "../history/entry.ts";
import { type FullRecord, fullRecord } from "../history/full-record.ts";
import type { World } from "../state.ts";
import { brokenRulesSection } from "./broken-rules.ts";
import { claimsSection } from "./claims.ts";
import { findingsSection } from "./findings.ts";
import { compact } from "./format.ts";
import { BOLD, inline, type Line, MUTED, paragraph, type Style, span } from "./line.ts";
import { runsSection } from "./runs.ts";
import { asRows, cappedList, type DetailRow, quoted, section } from "./sections.ts";

/** The entry in full, in the order in which the owner needs it. */
export function detailRows(entry: Entry, { excused, findings, setup }: World, width: number): DetailRow[] {
  const record = fullRecord(entry);
  const text = (value: string, style?: Style) => paragraph(value, width, style);
  const bullets = (values: string[]) => cappedList(values, (value) => paragraph(value, width, { lead: [span("- ")] }));
  const briefing = record.owner_briefing || record.summary || meaningOf(entry.badge);
  const unsaid = leftToSay(record, briefing);
  const isNewer = (record.v ?? 1) > 1;
  const sections = [
    asRows(text(briefing, BOLD)),
    section("Your decision", "owner", text(unsaid.question)),
    section("Only you can do", "owner", bullets(record.owner_actions)),
    section("Could not check", "warning", text(record.error)),
    section(
      "You should know",
      "warning",
      bullets(record.notices.filter((notice) => !notice.startsWith(`${entry.badge}: ${briefing}`))),
    ),
    claimsSection(record.claims, width),
    runsSection(record.runs, width),
    brokenRulesSection(record.rule_findings, excused, width),
    section(
      "Issues",
      "warning",
      cappedList(unsaid.issues, (issue) => issueLines(issue, width)),
    ),
    findingsSection(record, findings, briefing, width),
    section(
      record.blocked ? "The agent was told" : "Correction (did not block)",
      "info",
      text(record.corrective_prompt),
    ),
    section("Next step", "info", text(record.next_step)),
    section("Called open, but not in the plan", "info", bullets(record.ungrounded_open_items)),
    section("You asked", "info", text(record.asked)),
    section("Summary", "info", text(unsaid.summary)),
    section(
      isNewer ? `From a newer overseer (log version ${record.v})` : "Other fields",
      "info",
      bullets(record.unknownFields.map(([name, value]) => `${name}: ${value}`)),
    ),
    asRows(particulars(record, setup.root).flatMap((line) => text(line, MUTED))),
  ];
  return sections.filter((part) => part.length > 0).flatMap((part, index) => (index ? [{ line: [] }, ...part] : part));
}

/** A record says the same thing in several fields, and the screen has room to say it once. */
function leftToSay({ summary, findings, issues, claims, needs_human, human_question }: FullRecord, briefing: string) {
  const shown = [briefing, ...findings.map((finding) => finding.summary)];
  return {
    summary: shown.some((text) => text.includes(summary)) ? "" : summary,
    question: needs_human && !briefing.includes(human_question) ? human_question : "",
    issues: issues.filter(
      ({ quote, detail }) => !claims.some(({ claim, evidence_quote }) => claim === quote && evidence_quote === detail),
    ),
  };
}

export function detailTitle(entry: Entry): Line {
  const badge = inline(entry.badge, { tone: toneOf(entry.badge), bold: true });
  const outcome = outcomeOf(entry);
  return outcome ? [badge, span(" · ", MUTED), span(outcome, BOLD)] : [badge];
}

function issueLines({ kind, quote, detail }: FullRecord["issues"][number], width: number): Line[] {
  const said = [kind.replaceAll("_", " "), detail].filter(Boolean).join(": ");
  return [...paragraph(said, width, { lead: [span("! ", { tone: "warning" })] }), ...quoted(quote, width, "warning")];
}

function particulars(record: FullRecord, root: string): string[] {
  const { verdict, confidence, calls, tokens_in, tokens_out, duration_ms, session_id } = record;
  return [
    [record.event, verdict.replaceAll("_", " "), confidence !== null && `confidence ${confidence}`],
    [
      record.model,
      calls && plural(calls, "call"),
      (tokens_in || tokens_out) && `${compact(tokens_in ?? 0)} tokens in, ${compact(tokens_out ?? 0)} out`,
      record.cached && "cached",
      duration_ms && `${(duration_ms / 1000).toFixed(1)} s`,
    ],
    [record.repo !== root && record.repo, session_id && `session ${session_id.slice(0, 8)}`],
  ].map((facts) => facts.filter(Boolean).join(" · "));
}
