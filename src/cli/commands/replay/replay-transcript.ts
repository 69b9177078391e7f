import { statSync } from "node:fs";
import { reasonOf } from "../../../base/errors/cannot-check.ts";
import { unavailable } from "../../../base/errors/known.ts";
import { type LogRecord, logRecord } from "../../../base/log/record.ts";
import { createRedactor } from "../../../base/secrets/redact.ts";
import type { Settings } from "../../../base/settings/table.ts";
import type { Skipped } from "../../../hosts/claude-code/transcript/past-stops.ts";
import { decide } from "../../../review/decide.ts";
import { logEntry } from "../../../review/log-entry.ts";
import { review } from "../../../review/review.ts";
import { pastTurns } from "../../../session/past-turns.ts";

/** Plain data, so that it can be sent to a thread. */
export interface ReplayJob {
  path: string;
  settings: Settings;
  secrets: string[];
  /** Stops before this time are left out. */
  since: number;
}

export interface Replayed {
  stops: { record: LogRecord; launchDir: string }[];
  skipped: Skipped;
  /** Says why, if the file could not be read to its end. */
  fault: string | null;
}

/** A replay sends nothing, whatever key there is. */
const NO_MODEL = unavailable("");

export async function replayTranscript({ path, settings, secrets, since }: ReplayJob): Promise<Replayed> {
  const replayed: Replayed = { stops: [], skipped: { files: 0, tornLines: 0, unknownRecords: 0 }, fault: null };
  try {
    // Opening a named pipe would hang.
    if (!statSync(path).isFile()) throw new Error("it is not a regular file");
    for (const { stop, turn } of pastTurns(path, { settings, redact: createRedactor(secrets) }, replayed.skipped)) {
      if (stop.time < since) continue;
      const reviewed = await review(turn, NO_MODEL);
      const entry = logEntry(turn, reviewed, decide(turn, reviewed));
      const record = logRecord({
        ...entry,
        ts: stop.timestamp,
        event: "replay",
        session_id: stop.sessionId,
        repo: turn.root,
      });
      replayed.stops.push({ record, launchDir: stop.launchDir });
    }
  } catch (error) {
    replayed.skipped.files++;
    replayed.fault = `${path} could not be read to its end: ${reasonOf(error)}`;
  }
  return replayed;
}
