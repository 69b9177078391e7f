import { printable } from "../../base/text/printable.ts";

/** The one JSON object that a hook may print. The client shows most of its texts on the terminal. */
export interface HookOutput {
  decision?: "block";
  reason?: string;
  /** Shown to the owner, not to the agent. */
  systemMessage?: string;
  terminalSequence?: string;
  hookSpecificOutput?: Record<string, string>;
}

/** Past this the client swaps added context for a short preview. */
export const CONTEXT_CHARS = 9_900;

export const block = (reason: string): HookOutput => ({ decision: "block", reason: printable(reason) });

export const denyTool = (reason: string): HookOutput => ({
  hookSpecificOutput: {
    hookEventName: "PreToolUse",
    permissionDecision: "deny",
    permissionDecisionReason: printable(reason),
  },
});

export const addSessionContext = (text: string): HookOutput => ({
  hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: text },
});

export const tellOwner = (lines: string[]): HookOutput =>
  lines.length > 0 ? { systemMessage: `overseer: ${printable(lines.join("\n"))}` } : {};
