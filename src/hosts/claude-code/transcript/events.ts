import * as z from "zod/mini";
import { MESSAGE_CHARS } from "../../../base/files/limits.ts";
import { clipMiddle } from "../../../base/text/clip.ts";
import { isMachineMade } from "../payloads.ts";
import { linesFromEnd } from "./lines-from-end.ts";

/** A longer stretch than this is not read, and the record is then incomplete. */
const READ_LIMIT_BYTES = 128 * 1024 * 1024;

/** What a transcript line says happened. `torn` is a line that cannot be read, so something is missing there. */
export type TranscriptEvent =
  | { kind: "prompt"; text: string; isMidTurn: boolean }
  | { kind: "answers"; text: string }
  | { kind: "said"; text: string }
  | { kind: "tool-call"; id: string; name: string; command: string | null; file: string | null; cwd: string }
  | { kind: "tool-result"; id: string; outcome: "ok" | "failed" | "unknown" | "refused"; output: string }
  | { kind: "task-ended"; id: string; outcome: "ok" | "failed" | "unknown" }
  | { kind: "owner-command"; command: string; cwd: string }
  | { kind: "usage"; tokens: number }
  | { kind: "compacted" }
  | { kind: "torn" };

export interface TranscriptLine {
  offset: number;
  /** Epoch milliseconds. Null on bookkeeping lines. */
  time: number | null;
  events: TranscriptEvent[];
}

const maybe = <T extends z.ZodMiniType>(schema: T) => z.catch(z.optional(schema), undefined);
const text = maybe(z.string());
const flag = maybe(z.boolean());
const count = z.catch(z.number(), 0);
const plainContent = z.catch(z.union([z.string(), z.array(z.object({ text }))]), "");

const block = z.object({
  type: text,
  text,
  id: text,
  name: text,
  input: maybe(z.object({ command: text, file_path: text, notebook_path: text })),
  tool_use_id: text,
  is_error: flag,
  content: plainContent,
});
const usage = z.object({
  input_tokens: count,
  cache_creation_input_tokens: count,
  cache_read_input_tokens: count,
  output_tokens: count,
});
const entrySchema = z.object({
  type: z.string(),
  subtype: text,
  timestamp: text,
  cwd: text,
  isMeta: flag,
  isSidechain: flag,
  isCompactSummary: flag,
  promptSource: text,
  origin: maybe(z.object({ kind: text })),
  message: maybe(z.object({ model: text, usage: maybe(usage), content: z.union([z.string(), z.array(block)]) })),
  attachment: maybe(
    z.object({ type: text, prompt: plainContent, isMeta: flag, origin: maybe(z.object({ kind: text })) }),
  ),
  toolDenialKind: text,
  permissionDecision: maybe(z.object({ source: text })),
  toolUseResult: maybe(
    z.object({ interrupted: flag, backgroundTaskId: text, answers: maybe(z.record(z.string(), z.unknown())) }),
  ),
});
type Entry = z.infer<typeof entrySchema>;
type Block = z.infer<typeof block>;

/** The owner turned a tool down, and typed what to do instead. */
const REJECTION = /^The user doesn't want to proceed with this tool use\..{0,200}the user said:\s*(.+)/s;

const TYPES_READ = new Set(["user", "assistant", "attachment", "system"]);

/** The transcript's lines, newest first. One that is absent or unreadable has none. */
export function* readBackwards(path: string): Generator<TranscriptLine> {
  try {
    for (const { text, offset } of linesFromEnd(path, READ_LIMIT_BYTES)) yield { offset, ...parseLine(text) };
  } catch {
    // A reader tells a whole transcript from this by whether it reached offset 0.
  }
}

export function parseLine(line: string): Omit<TranscriptLine, "offset"> {
  let value: { type?: string } | null;
  try {
    value = line.trim() === "" ? null : JSON.parse(line);
  } catch {
    return { time: null, events: [{ kind: "torn" }] };
  }
  const entry = TYPES_READ.has(value?.type ?? "") ? entrySchema.safeParse(value).data : undefined;
  if (!entry) return { time: null, events: [] };
  if (!entry.message && ["user", "assistant"].includes(entry.type)) return { time: null, events: [{ kind: "torn" }] };
  return { time: Date.parse(entry.timestamp ?? "") || null, events: eventsOf(entry) };
}

function eventsOf(entry: Entry): TranscriptEvent[] {
  const { type, subtype, attachment, message } = entry;
  if (type === "system") return subtype === "compact_boundary" ? [{ kind: "compacted" }] : [];
  if (attachment?.type === "queued_command")
    return fromUserText(joined(attachment.prompt), { ...entry, ...attachment, type }, true);
  if (!message) return [];
  const blocks: Partial<Block>[] =
    typeof message.content === "string" ? [{ type: "text", text: message.content }] : message.content;
  if (type === "assistant") return message.model === "<synthetic>" ? [] : fromAssistant(blocks, entry);
  const results = blocks.filter((part) => part.type === "tool_result");
  return results.length > 0
    ? results.flatMap((part) => fromResult(part, entry))
    : fromUserText(joined(blocks), entry, false);
}

function fromAssistant(blocks: Partial<Block>[], { message, cwd = "", isSidechain }: Entry): TranscriptEvent[] {
  const events = blocks.flatMap(({ type, text, id, name, input }): TranscriptEvent[] => {
    const { command = null, notebook_path = null, file_path: file = notebook_path } = input ?? {};
    if (type === "tool_use" && id && name) return [{ kind: "tool-call", id, name, command, file, cwd }];
    return type === "text" && text && !isSidechain ? [{ kind: "said", text: clipMiddle(text, MESSAGE_CHARS) }] : [];
  });
  const tokens = Object.values(message?.usage ?? {}).reduce((sum, part) => sum + part, 0);
  return tokens > 0 && !isSidechain ? [...events, { kind: "usage", tokens }] : events;
}

function fromResult({ tool_use_id: id = "", is_error, content = "" }: Partial<Block>, entry: Entry): TranscriptEvent[] {
  const output = joined(content);
  const { interrupted, backgroundTaskId, answers } = entry.toolUseResult ?? {};
  const result = (outcome: "ok" | "failed" | "unknown" | "refused"): TranscriptEvent[] => [
    { kind: "tool-result", id, outcome, output },
  ];
  const objection = is_error && REJECTION.exec(output)?.[1];
  if (objection) return [...result("refused"), { kind: "answers", text: objection }];
  if (entry.toolDenialKind || output.startsWith("<tool_use_error>")) return result("refused");
  if (interrupted || backgroundTaskId) return result("unknown");
  if (is_error) return result(/^(Error: )?Exit code \d/.test(output) ? "failed" : "unknown");
  // A hook can answer a question, and the client then words that as if the owner had.
  if (!answers || entry.permissionDecision?.source === "hook") return result("ok");
  const text = Object.entries(answers).map(
    ([question, answer]) => `Asked "${question}", the owner answered: ${answer}`,
  );
  return [...result("ok"), { kind: "answers", text: text.join("\n") }];
}

function fromUserText(text: string, entry: Entry, isMidTurn: boolean): TranscriptEvent[] {
  const tag = (name: string) => text.split(`<${name}>`, 2)[1]?.split(`</${name}>`, 1)[0];
  if (isMachineMade(text)) {
    const exitCode = /\bexit code (\d+)/.exec(tag("summary") ?? "")?.[1];
    const outcome = exitCode === undefined ? "unknown" : exitCode === "0" ? "ok" : "failed";
    return [{ kind: "task-ended", id: tag("tool-use-id") ?? "", outcome }];
  }
  if (entry.isMeta || entry.isCompactSummary || entry.isSidechain) return [];
  if (text.startsWith("<bash-input>"))
    return [{ kind: "owner-command", command: tag("bash-input") ?? "", cwd: entry.cwd ?? "" }];
  const isEcho = /^(<(command-|local-command-|bash-)|\[Request interrupted)/.test(text);
  const isPerson = (entry.origin?.kind ?? "human") === "human" && entry.promptSource !== "system";
  return isPerson && !isEcho && text.trim() !== "" ? [{ kind: "prompt", text, isMidTurn }] : [];
}

const joined = (content: string | { text?: string | undefined }[]) =>
  typeof content === "string" ? content : content.flatMap((part) => part.text ?? []).join("\n");
