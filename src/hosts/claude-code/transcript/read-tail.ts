import { readBackwards } from "./events.ts";

const TAIL_BYTES = 4 * 1024 * 1024;

/** The tokens in the agent's context, as of its last reply. Null when it has not replied since a compaction. */
export function contextTokens(path: string): number | null {
  for (const happening of tail(path)) {
    if (happening.kind === "compacted") return null;
    if (happening.kind === "usage") return happening.tokens;
  }
  return null;
}

/** Newest first. */
export function lastMessages(path: string, count: number): string[] {
  const said = tail(path).flatMap((happening) => (happening.kind === "said" ? [happening.text] : []));
  return said.take(count).toArray();
}

/** The agent's message that the transcript ends with. Null when it ends with a prompt or a tool. */
export function closingMessage(path: string): string | null {
  for (const happening of tail(path)) {
    if (happening.kind === "said") return happening.text;
    if (happening.kind === "prompt" ? !happening.isMidTurn : happening.kind.startsWith("tool-")) break;
  }
  return null;
}

/** Whether the agent has started a tool since the owner's last prompt and not heard back from it. */
export function hasToolInFlight(path: string): boolean {
  const answered = new Set<string>();
  for (const happening of tail(path)) {
    if (happening.kind === "prompt" && !happening.isMidTurn) break;
    if (happening.kind === "tool-result") answered.add(happening.id);
    if (happening.kind === "tool-call" && !answered.has(happening.id)) return true;
  }
  return false;
}

function* tail(path: string) {
  let end: number | undefined;
  for (const { offset, happenings } of readBackwards(path)) {
    end ??= offset;
    yield* happenings.toReversed();
    if (end - offset > TAIL_BYTES) return;
  }
}
