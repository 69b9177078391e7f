import type { OwnerWord } from "../../../obligations/owner-words/owner-word.ts";
import { activityOf } from "./activity.ts";
import type { TimedEvent } from "./events.ts";
import { HISTORY_BYTES } from "./read-activity.ts";
import { readBackwards } from "./read-backwards.ts";

const RESULT = Buffer.from('"type":"tool_result"');
const SHELL_CALL = ['"name":"Bash"', '"type":"tool_use"'].map((mark) => Buffer.from(mark));
const MAY_HOLD_WORDS = ['is_error":true', 'answers"', 'plan"', "User has approved"].map((mark) => Buffer.from(mark));

/**
 * Most of a long turn is commands and what they printed. Only a refusal, an answer or a plan holds more than that.
 * Decoding the rest would be most of the cost of an edit.
 */
const isRoutine = (line: Buffer) =>
  line.includes(RESULT)
    ? !MAY_HOLD_WORDS.some((mark) => line.includes(mark))
    : SHELL_CALL.every((mark) => line.includes(mark));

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
    if (line.events.length === 0) continue;
    time = line.time ?? time;
    for (const event of line.events.toReversed()) if (event.kind !== "unknown-record") events.push({ ...event, time });
    const isPrompt = line.events.some((event) => event.kind === "prompt" && !event.isMidTurn);
    if (turnStartedAt === null ? isPrompt : time < turnStartedAt) turnOffset ??= line.offset;
  }
  const words: OwnerWord[] = activityOf(events.reverse(), { by: "agent", seesSubagents: true }).ownerWords;
  return { words, upTo: upTo ?? 0 };
}
