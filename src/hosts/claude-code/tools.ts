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

const RUNS_THINGS =
  /^(?!(?:list|search|read|get(?!_?diagnos))|browser|.*_(?:read|file)$).*(?:run|exec|test|shell|bash|command|terminal|build|lint|diagnos|commit|push)/i;

/** A tool from an MCP server may run tests or git without a command in the transcript, if its own name suggests that. */
export const mayRunThings = (name: string): boolean =>
  name.startsWith("mcp__") && RUNS_THINGS.test(name.replace(/^.*__/, ""));

/** A skill may run in a context of its own, and a server or a page may show the results of CI. */
export const mayBringNews = (name: string): boolean => /^(?:Skill$|WebFetch$|mcp__)/.test(name);

/** A tool's name as an order in words: `mcp__ide__getDiagnostics` is "run get Diagnostics". */
export const nameAsOrder = (name: string): string =>
  `run ${name.replace(/^.*__/, "").replace(/[_-]|(?<=[a-z])(?=[A-Z])/g, " ")}.`;

/** The client's own subagents for research are told to read and search, and nothing else. */
export const onlyExplores = ({ subagent_type }: Record<string, unknown>): boolean =>
  subagent_type === "Explore" || subagent_type === "Plan";
