import type { LoggedClaim } from "../../log/record.ts";
import { plural } from "../../text/clip.ts";
import { meaningOf, type Tone, toneOf } from "../badges.ts";
import type { Entry } from "../history/entry.ts";
import { type FullRecord, fullRecord } from "../history/full-record.ts";
import { compact } from "./format.ts";
import { BOLD, inline, type Line, MUTED, paragraph, type Style, span } from "./line.ts";

export interface DetailRow {
  line: Line;
  /** The rule finding that a click on this row excuses. */
  finding?: number;
}

const MOST_ITEMS = 200;

/** The entry in full, in the order in which the owner needs it. */
export function detailRows(entry: Entry, excused: ReadonlySet<string>, width: number): DetailRow[] {
  const record = fullRecord(entry);
  const text = (value: string, style?: Style) => paragraph(value, width, style);
  const bullets = (values: string[]) => each(values, (value) => paragraph(value, width, { lead: [span("- ")] }));
  const briefing = record.owner_briefing || record.summary || meaningOf(entry.badge);
  const isNewer = (record.v ?? 1) > 1;
  const sections = [
    rows(text(briefing, BOLD)),
    section("Your decision", "owner", text(record.needs_human ? record.human_question : "")),
    section("Only you can do", "owner", bullets(record.owner_actions)),
    section("Could not check", "warning", text(record.error)),
    section("You should know", "warning", bullets(record.notices)),
    claimsSection(record.claims, width),
    findingsSection(record.rule_findings, excused, width),
    section(
      "Issues",
      "warning",
      each(record.issues, (issue) => issueLines(issue, width)),
    ),
    section(
      record.blocked ? "The agent was told" : "Correction (did not block)",
      "info",
      text(record.corrective_prompt),
    ),
    section("Next step", "info", text(record.next_step)),
    section("Called open, but not in the plan", "info", bullets(record.ungrounded_open_items)),
    section("Summary", "info", text(record.summary === briefing ? "" : record.summary)),
    section(
      isNewer ? `From a newer overseer (log version ${record.v})` : "Other fields",
      "info",
      bullets(record.unknownFields.map(([name, value]) => `${name}: ${value}`)),
    ),
    rows(particulars(record).flatMap((line) => text(line, MUTED))),
  ];
  return sections.filter((part) => part.length > 0).flatMap((part, index) => (index ? [{ line: [] }, ...part] : part));
}

export function detailTitle(entry: Entry): Line {
  const badge = inline(entry.badge, { tone: toneOf(entry.badge), bold: true });
  return fullRecord(entry).blocked ? [badge, span(" · ", MUTED), span("sent back", BOLD)] : [badge];
}

const rows = (lines: Line[]): DetailRow[] => lines.map((line) => ({ line }));
const heading = (title: string, tone: Tone, aside = ""): DetailRow => ({
  line: [span(title, { tone, bold: true }), span(aside && `  ${aside}`, MUTED)],
});
const section = (title: string, tone: Tone, lines: Line[], aside?: string): DetailRow[] =>
  lines.length === 0 ? [] : [heading(title, tone, aside), ...rows(lines)];

function each<T>(items: T[], draw: (item: T) => Line[]): Line[] {
  const more = items.length > MOST_ITEMS ? [[span(`and ${items.length - MOST_ITEMS} more in the log`, MUTED)]] : [];
  return [...items.slice(0, MOST_ITEMS).flatMap(draw), ...more];
}

const indented = (text: string, width: number, style?: Style) =>
  paragraph(text, width, { ...style, lead: [span("  ")] });

function quoted(text: string, width: number, tone: Tone): Line[] {
  const bar = [span("  │ ", { tone })];
  return paragraph(text, width, { lead: bar, hang: bar });
}

/** Worst first, which is the order in which claims are shown. */
const CLAIM_STATUS = new Map<string, { mark: string; tone: Tone; note: string }>([
  ["unsupported", { mark: "✗", tone: "bad", note: "No proof: the evidence does not bear it out." }],
  ["unproven", { mark: "?", tone: "warning", note: "Unproven: the reviewer's quote is not in the evidence." }],
  ["cannot_tell", { mark: "?", tone: "warning", note: "Cannot tell from the evidence." }],
  ["proven", { mark: "✓", tone: "good", note: "" }],
  ["no_trace_expected", { mark: "-", tone: "muted", note: "Work of this kind leaves no trace." }],
] satisfies [LoggedClaim["status"], unknown][]);

function claimsSection(claims: FullRecord["claims"], width: number): DetailRow[] {
  const order = [...CLAIM_STATUS.keys()];
  const worstFirst = claims.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
  const lines = each(worstFirst, ({ claim, evidence_quote, status }) => {
    const { mark, tone, note } = CLAIM_STATUS.get(status) ?? { mark: "?", tone: "plain", note: status };
    return [
      ...paragraph(claim, width, { lead: [span(`${mark} `, { tone, bold: true })] }),
      ...indented(note, width, { tone }),
      ...quoted(evidence_quote, width, tone),
    ];
  });
  const proven = claims.filter((claim) => claim.status === "proven").length;
  return section("Claims", "info", lines, `${proven} of ${claims.length} proven`);
}

function findingsSection(findings: FullRecord["rule_findings"], excused: ReadonlySet<string>, width: number) {
  if (findings.length === 0) return [];
  const body = findings.slice(0, MOST_ITEMS).flatMap((finding, index): DetailRow[] => {
    const isExcused = excused.has(finding.rule_hash);
    const tone = isExcused ? "muted" : "bad";
    const style = isExcused ? MUTED : {};
    const place = finding.file ? [finding.file, finding.line ?? []].flat().join(":") : "In the commands";
    const lead = [span(`${index + 1} `, { tone, bold: true }), span(isExcused ? "EXCUSED " : "", { tone: "good" })];
    const lines = [
      ...paragraph(place, width, { ...style, bold: true, lead }),
      ...quoted(finding.code_quote, width, tone),
      ...indented(`${finding.rule_file || "Rule"}: "${finding.rule_quote}"`, width, style),
      ...indented(finding.explanation, width, MUTED),
    ];
    return lines.map((line) => ({ line, finding: index }));
  });
  return [heading("Rules broken", "bad", "click one to excuse it, x for all"), ...body];
}

function issueLines({ kind, quote, detail }: FullRecord["issues"][number], width: number): Line[] {
  const said = [kind.replaceAll("_", " "), detail].filter(Boolean).join(": ");
  return [...paragraph(said, width, { lead: [span("! ", { tone: "warning" })] }), ...quoted(quote, width, "warning")];
}

function particulars(record: FullRecord): string[] {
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
    [record.repo, session_id && `session ${session_id.slice(0, 8)}`],
  ].map((facts) => facts.filter(Boolean).join(" · "));
}
