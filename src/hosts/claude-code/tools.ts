import type { ToolCall } from "../../evidence/commands/tool-call.ts";

/** The tool with which the agent puts a question to the owner. */
export const QUESTION_TOOL = "AskUserQuestion";

const KINDS: [ToolCall["kind"], RegExp][] = [
  ["shell", /^(?:Bash|PowerShell)$/],
  ["edit", /^(?:Write|Edit|MultiEdit|NotebookEdit)$/],
  ["subagent", /^(?:Agent|Task)$/],
  [
    "read",
    /^(?:Read|Grep|Glob|LSP|Web(?:Fetch|Search)|ToolSearch|AskUserQuestion|TodoWrite|Task(?:Create|Update|Get|List)|(?:Enter|Exit)PlanMode)$/,
  ],
];

export const toolKind = (name: string): ToolCall["kind"] =>
  KINDS.find(([, names]) => names.test(name))?.[0] ?? "opaque";

/** A tool from an MCP server may run tests without a command in the transcript. */
export const mayRunThings = (name: string): boolean =>
  /^mcp__.*(run|exec|test|shell|bash|command|terminal|build|lint|diagnos|git)/i.test(name);
