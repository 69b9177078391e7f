/** One use of any tool, by the agent or a subagent, as the transcript has it. */
export interface ToolCall {
  name: string;
  /** `read` changes no file. Of an `opaque` tool nothing is known. */
  kind: "shell" | "edit" | "read" | "subagent" | "opaque";
  by: "agent" | "subagent";
  /** When it was made, in epoch milliseconds. */
  time: number;
  /** What it was used on: a file, an address, a command, or else the start of its input. */
  subject: string;
  outcome: "ok" | "failed" | "unknown" | "refused" | "unanswered";
  /** The file that an editing tool changed. */
  wrote: string | null;
}
