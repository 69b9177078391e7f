/** One shell tool call that really started, as the transcript has it. */
export interface ShellCommand {
  command: string;
  /** The directory that it started in. */
  cwd: string;
  /** Epoch milliseconds. */
  startedAt: number;
  endedAt: number;
  /**
   * `ok` is only the shell's last exit status, which a pipe or `|| true` can mask.
   * `unknown`: interrupted, or sent to the background and not heard of since.
   */
  outcome: "ok" | "failed" | "unknown";
  /** Why the outcome is unknown, if that is because nobody has seen the command end. */
  unfinished?: "background" | "interrupted" | undefined;
  /** Standard output and error together. For a background command, what the agent has read of them. */
  output: string;
  /** The client or overseer dropped part of the output. */
  outputCut: boolean;
  /** What the owner typed after `!`, or overseer ran for them, can back a claim and breaks none of the agent's rules. */
  by: "agent" | "subagent" | "owner" | "overseer";
}

export const isAgents = ({ by }: Pick<ShellCommand, "by">): boolean => by === "agent" || by === "subagent";
