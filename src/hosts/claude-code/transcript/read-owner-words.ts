import type { OwnerWord } from "../../../obligations/owner-words/owner-word.ts";
import { activityOf } from "./activity.ts";
import type { TimedEvent } from "./events.ts";
import { HISTORY_BYTES } from "./read-activity.ts";
import { readBackwards } from "./read-backwards.ts";

/** Most of a long turn is commands and what they printed. Only a refusal, an answer or a plan holds more than that. */
const isRoutine = (line: string) =>
  line.includes('"type":"tool_result"')
    ? !/"(?:is_error":true|answers"|plan"|User has approved)/.test(line)
    : line.includes('"name":"Bash"') && line.includes('"type":"tool_use"');

/**
 * The owner's words from byte `from` on, unmasked, and where the next reading may begin. Like a reading of the whole
 * activity, it goes only a little way back past the turn's start.
 */
export function readOwnerWordsFrom(path: string, from: number, turnStartedAt: number | null) {
  const events: TimedEvent[] = [];
  let [upTo, turnOffset]: (number | undefined)[] = [];
  let time = Date.now();
  for (const line of readBackwards(path, isRoutine)) {
    upTo ??= line.offset;
    // A file that has become shorter is another file, and is read anew.
    if ((line.offset < from && upTo >= from) || line.offset < (turnOffset ?? 0) - HISTORY_BYTES) break;
    time = line.time ?? time;
    for (const event of line.events.toReversed()) if (event.kind !== "unknown-record") events.push({ ...event, time });
    const isPrompt = line.events.some((event) => event.kind === "prompt" && !event.isMidTurn);
    if (turnStartedAt === null ? isPrompt : time < turnStartedAt) turnOffset ??= line.offset;
  }
  const words: OwnerWord[] = activityOf(events.reverse(), { by: "agent", seesSubagents: true }).ownerWords;
  return { words, upTo: upTo ?? 0 };
}
