import { posix } from "node:path";
import type { FileChange, Hunk } from "../../../evidence/changes/file-change.ts";
import type { ShellCommand } from "../../../evidence/commands/shell-command.ts";
import type { ToolCall } from "../../../evidence/commands/tool-call.ts";
import { toolKind } from "../tools.ts";
import type { TimedEvent } from "./events.ts";
import { fieldsOf, textOf } from "./fields.ts";
import { backgroundIdOf, printed } from "./late-output.ts";

type Call = Extract<TimedEvent, { kind: "tool-call" }>;
type Result = Extract<TimedEvent, { kind: "tool-result" }>;

/** The exit statuses of a command that was timed out or killed, and so came to no result of its own. */
const WAS_KILLED = /^(?:Error: )?Exit code (?:124|130|137|141|143)\b/;
const SUBJECT_CHARS = 300;

export function toolCallOf({ name, input, cwd, time }: Call, by: ToolCall["by"]): ToolCall {
  const kind = toolKind(name);
  const file = textOf(input.file_path) || textOf(input.notebook_path);
  const named = file || textOf(input.url) || textOf(input.command) || textOf(input.description);
  const subject = startOf(named || JSON.stringify(input));
  return {
    name,
    kind,
    by,
    time,
    subject,
    outcome: "unanswered",
    wrote: kind === "edit" && file ? within(cwd, file) : null,
  };
}

/** A transcript may come from another system than the one that reads it. */
const within = (cwd: string, file: string) => (/^(?:[a-z]:)?[\\/]/i.test(file) ? file : posix.join(cwd, file));

/** Some MCP servers take a shell script as `code`. */
const commandIn = ({ command, code, language }: Call["input"]) =>
  command ?? (/^(?:shell|bash|sh)$/.test(textOf(language)) ? code : undefined);

/** Null for a call that holds no command. */
export function startedCommand(
  event: Call | Extract<TimedEvent, { kind: "owner-command" }>,
  by: ShellCommand["by"],
): ShellCommand | null {
  const { cwd, time } = event;
  const command = event.kind === "tool-call" ? commandIn(event.input) : event.command;
  if (typeof command !== "string") return null;
  return { command, cwd, startedAt: time, endedAt: time, outcome: "unknown", output: "", outputCut: false, by };
}

/** Null for a command that was refused, and so never ran. */
export function finishedCommand(started: ShellCommand, { kind }: ToolCall, result: Result): ShellCommand | null {
  const { outcome, output, details, time } = result;
  if (outcome === "refused") return null;
  if (kind === "shell" && backgroundIdOf(output, details))
    return { ...started, endedAt: time, unfinished: "background", outputCut: true };
  const wasCutOff = outcome === "unknown" ? output !== "" : outcome === "failed" && WAS_KILLED.test(output);
  return {
    ...started,
    ...printed(output),
    ...(kind === "shell" && wasCutOff && { unfinished: "interrupted" }),
    endedAt: time,
    // Another tool that takes a command may report success for having started it.
    outcome: kind === "shell" ? outcome : "unknown",
  };
}

/** The cut keeps none of the word that it falls in: half of a secret would no longer be known for one. */
function startOf(text: string): string {
  if (text.length <= SUBJECT_CHARS) return text;
  const start = text.slice(0, SUBJECT_CHARS);
  return start.slice(0, Math.max(0, start.lastIndexOf(" "), start.lastIndexOf('"')));
}

/** What one use of an editing tool did, by the client's own patch or else by the tool's input. */
export function fileChangeOf(path: string, { input }: Call, { details, time }: Result): FileChange {
  const patch = Array.isArray(details.structuredPatch) ? details.structuredPatch.map(hunkOf) : [];
  const marked = (mark: string, text: unknown) => (text ? textOf(text).split("\n") : []).map((line) => mark + line);
  const written = () => [...marked("-", input.old_string), ...marked("+", input.new_string ?? input.content)];
  const hunks = patch.length > 0 ? patch : [hunkOf({ lines: written() })];
  const count = (mark: string) =>
    hunks.reduce((sum, { lines }) => sum + lines.filter(([first]) => first === mark).length, 0);
  return {
    path,
    kind: details.type === "create" ? "added" : "modified",
    from: null,
    withheld: null,
    note: null,
    hunks,
    added: count("+"),
    removed: count("-"),
    modifiedAt: time,
  };
}

function hunkOf(value: unknown): Hunk {
  const { oldStart, oldLines, newStart, newLines, lines } = fieldsOf(value);
  return {
    oldStart: Number(oldStart) || 1,
    oldLines: Number(oldLines) || 0,
    newStart: Number(newStart) || 1,
    newLines: Number(newLines) || 0,
    lines: Array.isArray(lines) ? lines.map(textOf) : [],
  };
}
