import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Activity, activityOf } from "./activity.ts";
import type { TimedEvent } from "./events.ts";
import { readBackwards } from "./read-backwards.ts";

/** How far past the turn's start the reading goes, for the owner's earlier words and the session's earlier runs. */
export const HISTORY_BYTES = 1024 * 1024;

/** The end of a transcript: the whole of the latest turn, and some of what came before it. */
export interface RecentActivity extends Activity {
  /** When the turn began: the time asked for, or its first prompt. */
  since: number;
  /** The main agent's events, oldest first. */
  events: TimedEvent[];
  /** False when the file is absent or empty, or the turn began further back than is read. */
  hasWholeTurn: boolean;
  /** The part of the file that was read. */
  bytes: { from: number; to: number };
}

/** With a null `turnStartedAt` the turn is taken to begin at the owner's last prompt. */
export function readActivity(path: string, turnStartedAt: number | null): RecentActivity {
  const { events, since, isWhole, bytes } = readTurn(path, turnStartedAt);
  const horizon = bytes.from === 0 ? 0 : Math.min(since, events[0]?.time ?? since);
  const subagents = subagentTranscripts(path, horizon).map((file) => readTurn(file, since));
  const main = activityOf(events, { by: "agent", seesSubagents: subagents.length > 0 });
  return {
    ...withSubagents(
      main,
      subagents.map((agent) => activityOf(agent.events, { by: "subagent", seesSubagents: true })),
    ),
    since,
    events,
    hasWholeTurn: isWhole && events.length > 0 && subagents.every((agent) => agent.isWhole),
    bytes,
  };
}

export function withSubagents(main: Activity, subagents: Activity[]): Activity {
  if (subagents.length === 0) return main;
  const all = [main, ...subagents];
  return {
    ...main,
    commands: all.flatMap(({ commands }) => commands).sort((a, b) => a.startedAt - b.startedAt),
    toolCalls: all.flatMap(({ toolCalls }) => toolCalls).sort((a, b) => a.time - b.time),
    edits: all.flatMap(({ edits }) => edits).sort((a, b) => Number(a.modifiedAt) - Number(b.modifiedAt)),
    planEvents: all.flatMap(({ planEvents }) => planEvents).sort((a, b) => a.time - b.time),
    blindSpots: all.flatMap(({ blindSpots }) => blindSpots).sort((a, b) => a - b),
    hearsay: all.flatMap(({ hearsay }) => hearsay),
  };
}

function readTurn(path: string, turnStartedAt: number | null) {
  const events: TimedEvent[] = [];
  let since: number | null = null;
  let turnOffset = 0;
  let time = Date.now();
  const bytes = { from: Number.POSITIVE_INFINITY, to: 0 };
  for (const line of readBackwards(path)) {
    if (since !== null && turnOffset - line.offset > HISTORY_BYTES) break;
    bytes.from = line.offset;
    bytes.to = Math.max(bytes.to, line.offset);
    time = line.time ?? time;
    for (const event of line.events.toReversed()) if (event.kind !== "unknown-record") events.push({ ...event, time });
    if (since !== null) continue;
    const isPrompt = line.events.some((event) => event.kind === "prompt" && !event.isMidTurn);
    if (turnStartedAt === null ? isPrompt : time < turnStartedAt) {
      since = turnStartedAt ?? time;
      turnOffset = line.offset;
    }
  }
  const isWhole = since !== null || bytes.from === 0;
  return { events: events.reverse(), since: since ?? turnStartedAt ?? 0, isWhole, bytes };
}

export function subagentTranscripts(path: string, changedSince: number): string[] {
  const directory = join(path.replace(/\.jsonl$/, ""), "subagents");
  if (!existsSync(directory)) return [];
  try {
    return readdirSync(directory, { recursive: true, encoding: "utf8" })
      .map((name) => join(directory, name))
      .filter((file) => file.endsWith(".jsonl") && statSync(file).mtimeMs >= changedSince);
  } catch {
    return [];
  }
}
