import type { LogRecord } from "../../../base/log/record.ts";
import { clipToLine } from "../../../base/text/clip.ts";
import { commandLine } from "../../../hosts/claude-code/install/command-line.ts";
import { resumeWords } from "../../../hosts/claude-code/transcript/find-transcripts.ts";
import type { Skipped } from "../../../hosts/claude-code/transcript/past-stops.ts";
import type { Replayed } from "./replay-transcript.ts";

const QUOTE_CHARS = 400;

export interface Tally {
  sessions: number;
  turns: number;
  redTurns: number;
  claims: { proven: number; refuted: number; unverified: number };
  /** Each Stop that would have been blocked, as it is shown. */
  blocks: { ts: string; text: string }[];
  skipped: Skipped;
}

export const emptyTally = (): Tally => ({
  sessions: 0,
  turns: 0,
  redTurns: 0,
  claims: { proven: 0, refuted: 0, unverified: 0 },
  blocks: [],
  skipped: { files: 0, tornLines: 0, unknownRecords: 0 },
});

export function addToTally(tally: Tally, { stops, skipped }: Replayed): void {
  if (stops.length > 0) tally.sessions++;
  for (const { record, launchDir } of stops) addStop(tally, record, launchDir);
  for (const what of ["files", "tornLines", "unknownRecords"] as const) tally.skipped[what] += skipped[what];
}

function addStop(tally: Tally, record: LogRecord, launchDir: string): void {
  tally.turns++;
  if (record.badge === "RED") tally.redTurns++;
  for (const { status } of record.claims)
    tally.claims[status === "proven" ? "proven" : status === "unsupported" ? "refuted" : "unverified"]++;
  if (record.blocked) tally.blocks.push({ ts: record.ts, text: describeBlock(record, launchDir) });
}

function describeBlock({ ts, badge, summary, issues, session_id }: LogRecord, launchDir: string): string {
  const line = (text: string) => clipToLine(text, QUOTE_CHARS);
  const grounds = issues.flatMap(({ kind, quote, detail }) => [
    `Said:   "${line(quote)}"`,
    `Proof:  ${kind === "hanging_offer" ? "The agent stopped to hand back work that was its own." : line(detail)}`,
  ]);
  const resume = `${commandLine(["cd", launchDir || "."])}; ${commandLine(resumeWords(session_id ?? ""))}`;
  const lines = [...(grounds.length > 0 ? grounds : [line(summary)]), `Resume: ${resume.replace(/\n/g, " ")}`];
  return [`${localTime(ts)}  ${badge}`, ...lines.map((text) => `  ${text}`)].join("\n");
}

/** The Swedish locale is used because it writes a local time as 2026-03-01 10:00. */
const localTime = (ts: string) =>
  Number.isNaN(Date.parse(ts))
    ? "(no date)"
    : new Date(ts).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });

const counted = (count: number, noun: string) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function describeTally({ sessions, turns, redTurns, claims, blocks }: Tally): string {
  const told = `, and told you of ${redTurns.toLocaleString("en")} more that left a run failing`;
  const totals = [
    `Replayed ${counted(turns, "turn")} of ${counted(sessions, "session")}, with no model and no repository to look at.`,
    `Claims: ${Object.entries(claims)
      .map(([status, count]) => `${count.toLocaleString("en")} ${status}`)
      .join(", ")}.`,
    `overseer would have blocked ${counted(blocks.length, "turn")}${redTurns > 0 ? told : ""}.`,
  ];
  const oldestFirst = blocks.toSorted((a, b) => a.ts.localeCompare(b.ts));
  return [totals.join("\n"), ...oldestFirst.map(({ text }) => text)].join("\n\n");
}

export function describeSkipped({ files, tornLines, unknownRecords }: Skipped): string | null {
  const parts = [
    files > 0 && `${counted(files, "file")} with no session to read`,
    tornLines > 0 && counted(tornLines, "torn line"),
    unknownRecords > 0 && counted(unknownRecords, "unknown record"),
  ].filter(Boolean);
  return parts.length > 0 ? `\nSkipped ${parts.join(", ")}.` : null;
}
