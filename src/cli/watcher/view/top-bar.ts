import { idOf } from "../../../base/log/loose-fields.ts";
import { needsOwner, outcomeOf, toneOf } from "../badges.ts";
import type { Entry } from "../history/entry.ts";
import { fullRecord, headline } from "../history/full-record.ts";
import type { World } from "../state.ts";
import { projectName } from "./format.ts";
import { BOLD, fit, inline, type Line, MUTED, span, spread, widthOf } from "./line.ts";
import { setupWarning } from "./readiness.ts";

/** How far back the bar looks. A session that was left waiting yesterday no longer needs anyone. */
const RECENT_ENTRIES = 100;
const RECENT_MS = 12 * 3600_000;
const LEAST_COLUMNS_FOR_NAME = 60;

/** Whether the agent can be trusted and whether it needs the owner, whichever entry is selected. */
export function topBar({ history, findings, setup, all, now, columns }: World): Line {
  const recent = history.entries.slice(-RECENT_ENTRIES);
  const standing = (entries: Entry[]) => newestOfEachProject(entries).filter(({ time }) => now - time < RECENT_MS);
  const verdicts = recent.filter(isVerdict);
  // One project's good news must not hide another's bad.
  const verdict = standing(verdicts).findLast(({ badge }) => toneOf(badge) === "bad") ?? verdicts.at(-1);
  const waiting = standing(recent).findLast(needsOwner);

  const project = (entry: Entry) => (all ? [span(" "), inline(projectName(entry.repo), { tone: "info" })] : []);
  const about = (entry: Entry) => [...project(entry), span(" "), inline(headline(entry))];
  const outcome = verdict && !waiting && (isDismissed(verdict, findings) ? "dismissed" : outcomeOf(verdict));
  const left = [
    ...(findings.open.length > 0 ? chip(`${findings.open.length} OPEN`, "bad") : []),
    ...(verdict ? [span(" Verdict", MUTED), ...chip(verdict.badge)] : [span(" overseer", BOLD)]),
    ...(outcome ? [span(` ${outcome} ·`, MUTED)] : []),
    ...(verdict ? (waiting ? project : about)(verdict) : []),
    ...(waiting ? [...chip("NEEDS YOU", "owner"), ...about(waiting)] : []),
  ];
  const name = inline(all ? "all projects" : projectName(setup.root), BOLD);
  const warning = setupWarning(setup, all);
  const right = [
    span("  "),
    ...fit([name], Math.min(widthOf([name]), Math.floor(columns / 4))),
    span(warning ? ` (${warning}) ` : " ", { tone: "warning" }),
  ];
  return spread(left, columns < LEAST_COLUMNS_FOR_NAME ? [] : right, columns);
}

function isDismissed(entry: Entry, { states }: World["findings"]): boolean {
  const [lead] = fullRecord(entry).findings;
  return lead !== undefined && states.get(idOf(lead, entry.repo)) === "dismissed";
}

/** A clean edit says nothing of the turn: a false claim before it still stands. */
function isVerdict(entry: Entry): boolean {
  if (entry.badge === "WAITING" || entry.badge === "ANSWERED") return false;
  return toneOf(entry.badge) !== "good" || fullRecord(entry).event !== "PostToolUse";
}

function newestOfEachProject(entries: Entry[]): Entry[] {
  const newest = new Map(entries.map((entry) => [entry.repo, entry]));
  return entries.filter((entry) => newest.get(entry.repo) === entry);
}

const chip = (text: string, tone = toneOf(text)): Line => [
  span(" "),
  span(` ${inline(text).text} `, { tone, bold: true, inverse: true }),
];
