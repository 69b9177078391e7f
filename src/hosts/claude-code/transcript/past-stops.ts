import { basename } from "node:path";
import { type Activity, followActivity } from "./activity.ts";
import type { TimedEvent } from "./events.ts";
import { textOf } from "./fields.ts";
import { linesFromStart } from "./lines-from-start.ts";
import { parseLine } from "./parse-line.ts";
import { subagentTranscripts, withSubagents } from "./read-activity.ts";

/** A moment at which the agent ended its turn. */
export interface PastStop {
  sessionId: string;
  /** Where Claude Code was started, and where the agent stood at this Stop. */
  launchDir: string;
  cwd: string;
  closing: string;
  /** The closing message's own timestamp, as written. */
  timestamp: string;
  time: number;
  turnStartedAt: number;
  isPlanMode: boolean;
  /** The session up to this Stop. It holds only until the next one is asked for. */
  activity: Activity;
}

/** What was passed over. */
export interface Skipped {
  files: number;
  tornLines: number;
  unknownRecords: number;
}

const STARTS_A_REPLY = new Set(["prompt", "expansion", "owner-command", "woken"]);

/** Each Stop of a transcript: a text of the agent's with no tool call, before the next prompt or the end of the file. */
export function* pastStops(path: string, skipped: Skipped): Generator<PastStop> {
  const subagents = subagentTranscripts(path, 0).map((file) => followSubagent(file, skipped));
  const { activity, add } = followActivity({ by: "agent", seesSubagents: subagents.length > 0 });
  const own = { tornLines: 0, unknownRecords: 0, conversation: 0 };
  let pending: Omit<PastStop, "activity"> | null = null;
  let [time, turnStartedAt, launchDir, isPlanMode, hasStopped] = [0, 0, "", false, true];
  const withActivity = (stop: Omit<PastStop, "activity">) => ({
    ...stop,
    activity: withSubagents(
      activity,
      subagents.map((upTo) => upTo(stop.time)),
    ),
  });

  for (const bytes of linesFromStart(path)) {
    const { entry, events, time: written } = parseLine(bytes);
    time = written ?? time;
    if (entry.permissionMode) isPlanMode = entry.permissionMode === "plan";
    for (const event of events) {
      if (event.kind === "unknown-record") own.unknownRecords++;
      else if (event.kind === "torn") own.tornLines++;
      else own.conversation++;
      launchDir ||= textOf(entry.cwd);

      const startsReply = STARTS_A_REPLY.has(event.kind);
      if (startsReply && pending) {
        yield withActivity(pending);
        // After a hook's block the same turn goes on.
        hasStopped = event.kind !== "woken" || event.by !== "hook";
        pending = null;
      }
      // Work that was interrupted has had no Stop, so it stays in the turn.
      if (startsReply && hasStopped) [turnStartedAt, hasStopped] = [time, false];
      if (event.kind === "said") {
        const sessionId = textOf(entry.sessionId) || basename(path, ".jsonl");
        const [cwd, timestamp] = [textOf(entry.cwd) || launchDir, textOf(entry.timestamp)];
        pending = { sessionId, launchDir, cwd, closing: event.text, timestamp, time, turnStartedAt, isPlanMode };
      } else if (event.kind === "interrupted" || (event.kind === "tool-call" && event.within === undefined))
        pending = null;
      if (event.kind !== "unknown-record") add({ ...event, time });
    }
  }
  if (pending) yield withActivity(pending);
  if (own.conversation === 0) skipped.files++;
  else {
    skipped.tornLines += own.tornLines;
    skipped.unknownRecords += own.unknownRecords;
  }
}

/** Gives a function that tells what a subagent had done by a given time. The times asked for must not go back. */
function followSubagent(path: string, skipped: Skipped): (time: number) => Activity {
  const { activity, add } = followActivity({ by: "subagent", seesSubagents: true });
  const events = timedEvents(path, skipped);
  let next = events.next();
  return (time) => {
    for (; !next.done && next.value.time <= time; next = events.next()) add(next.value);
    return activity;
  };
}

function timedEvents(path: string, skipped: Skipped): Iterator<TimedEvent> {
  const kept: TimedEvent[] = [];
  let time = 0;
  for (const bytes of linesFromStart(path)) {
    const line = parseLine(bytes);
    time = line.time ?? time;
    for (const event of line.events) {
      if (event.kind === "torn") skipped.tornLines++;
      // What a subagent read is most of its transcript, and a session can have hundreds of them.
      const isRead = event.kind === "tool-result" && "file" in event.details;
      kept.push(isRead ? { ...event, time, output: "", details: {} } : { ...event, time });
    }
  }
  return kept.values();
}
