import { toolKind } from "../tools.ts";
import { readBackwards } from "./read-backwards.ts";

const RECENT_LINES = 200;
const TAIL_BYTES = 4 * 1024 * 1024;

/** The tokens in the agent's context, as of its last reply. Null when it has not replied since a compaction. */
export function contextTokens(path: string): number | null {
  for (const event of tail(path)) {
    if (event.kind === "compacted") return null;
    if (event.kind === "usage") return event.tokens;
  }
  return null;
}

/** Newest first. */
export function lastMessages(path: string, count: number): string[] {
  const said = tail(path).flatMap((event) => (event.kind === "said" ? [event.text] : []));
  return said.take(count).toArray();
}

/** The agent's message that the transcript ends with. Null when it ends with a prompt or a tool. */
export function closingMessage(path: string): string | null {
  for (const event of tail(path)) {
    if (event.kind === "said") return event.text;
    if (event.kind === "prompt" ? !event.isMidTurn : event.kind.startsWith("tool-")) break;
  }
  return null;
}

/** Whether the agent has started a tool since the owner's last prompt and not heard back from it. */
export function hasToolInFlight(path: string): boolean {
  const answered = new Set<string>();
  for (const event of tail(path)) {
    if (event.kind === "prompt" && !event.isMidTurn) break;
    if (event.kind === "tool-result") answered.add(event.id);
    if (event.kind === "tool-call" && !answered.has(event.id)) return true;
  }
  return false;
}

/** Whether the agent has lately used a tool that can write any file, in a turn that began at `since`. */
export function hasUsedShell(path: string, since: number): boolean {
  for (const { time, events } of readBackwards(path).take(RECENT_LINES)) {
    if (time !== null && time < since) break;
    if (events.some((event) => event.kind === "tool-call" && /shell|opaque/.test(toolKind(event.name)))) return true;
  }
  return false;
}

function* tail(path: string) {
  let end: number | undefined;
  for (const { offset, events } of readBackwards(path)) {
    end ??= offset;
    yield* events.toReversed();
    if (end - offset > TAIL_BYTES) return;
  }
}
