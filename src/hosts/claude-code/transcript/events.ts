import type { Fields } from "./fields.ts";

export type ResultOutcome = "ok" | "failed" | "unknown" | "refused";

/** What a transcript line says happened. */
export type TranscriptEvent =
  /** `approvedPlan`: the owner approved this plan and had the context cleared, so the client wrote the prompt. `plannedIn` is the id of the session that was cleared. */
  | { kind: "prompt"; text: string; isMidTurn: boolean; approvedPlan?: string; plannedIn?: string | undefined }
  /** The owner's words inside a turn: an answer to a question, or what they typed on turning a tool down. */
  | { kind: "answer"; text: string; inReplyTo: string | null }
  /** A slash command that may be one of the client's own, such as /model. Only an expansion after it makes it a prompt. */
  | { kind: "slash-command"; text: string }
  /** What the client put in for a slash command or a skill. */
  | { kind: "expansion"; text: string }
  /** Something other than the owner set the agent going again: a hook, a wake-up, a task that ended or a teammate. */
  | { kind: "woken"; by: "hook" }
  | { kind: "woken"; by: "schedule" | "task" | "teammate"; text: string }
  | { kind: "interrupted" }
  | { kind: "said"; text: string }
  /** `within`: old clients write a subagent's steps into the main transcript, under the id of the call that began it. */
  | { kind: "tool-call"; id: string; name: string; input: Fields; cwd: string; within?: string }
  | { kind: "tool-result"; id: string; outcome: ResultOutcome; output: string; details: Fields; within?: string }
  | { kind: "task-ended"; id: string; taskId: string; outcome: "ok" | "failed" | "unknown"; report: string }
  | { kind: "owner-command"; command: string; cwd: string }
  | { kind: "owner-output"; output: string }
  | { kind: "usage"; tokens: number }
  | { kind: "compacted" }
  /** A line that cannot be read. */
  | { kind: "torn" }
  /** A line of a type that this version has never heard of. */
  | { kind: "unknown-record" };

/** `time` is in epoch milliseconds. */
export type TimedEvent = TranscriptEvent & { time: number };

export interface TranscriptLine {
  /** Null on bookkeeping lines. */
  time: number | null;
  events: TranscriptEvent[];
  /** The line as the client wrote it. */
  entry: Fields;
}
