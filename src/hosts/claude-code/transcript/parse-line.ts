import { MESSAGE_CHARS } from "../../../base/files/limits.ts";
import { clipMiddle } from "../../../base/text/clip.ts";
import type { ResultOutcome, TranscriptEvent, TranscriptLine } from "./events.ts";
import { contentText, type Fields, fieldsOf, textOf } from "./fields.ts";
import { answersIn, fromUserText } from "./user-entries.ts";

const BOOKKEEPING = new Set(
  `summary queue-operation file-history-snapshot last-prompt custom-title ai-title agent-name permission-mode mode
   pr-link worktree-state bridge-session api-request-shape api-request-blob prompt_snapshot
   file-history-delta atis-latch api-request api-request-route call-started cost-state tools-used`.split(/\s+/),
);
const USAGE_FIELDS = ["input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens", "output_tokens"];

export function parseLine(bytes: Buffer): TranscriptLine {
  // This parses the bytes where they lie. Making a string of each line first would take half as long again.
  const { values, done } = Bun.JSONL.parseChunk(bytes);
  if (!done || values.length !== 1) {
    const text = bytes.toString().trim();
    return { time: null, events: text === "" ? [] : fromTornLine(text), entry: {} };
  }
  const entry = fieldsOf(values[0]);
  const events = eventsOf(entry);
  return { time: (events.length > 0 && Date.parse(textOf(entry.timestamp))) || null, events, entry };
}

/** A tool's result that the line held is lost, but its id often still shows that there was one. */
const fromTornLine = (line: string): TranscriptEvent[] => [
  { kind: "torn" },
  ...[...line.matchAll(/"tool_use_id":"([\w-]+)"/g)].map(
    ([, id = ""]): TranscriptEvent => ({ kind: "tool-result", id, outcome: "unknown", output: "", details: {} }),
  ),
];

function eventsOf(entry: Fields): TranscriptEvent[] {
  switch (entry.type) {
    case "assistant":
    case "user":
      return fromMessage(entry);
    case "attachment": {
      const attachment = fieldsOf(entry.attachment);
      if (attachment.type !== "queued_command") return [];
      return fromUserText(contentText(attachment.prompt), { ...entry, ...attachment }, true);
    }
    case "system":
      return entry.subtype === "compact_boundary" ? [{ kind: "compacted" }] : [];
    case "progress":
      return fromProgress(entry);
    default:
      return BOOKKEEPING.has(textOf(entry.type)) ? [] : [{ kind: "unknown-record" }];
  }
}

function fromMessage(entry: Fields): TranscriptEvent[] {
  const message = fieldsOf(entry.message);
  const { content } = message;
  if (typeof content !== "string" && !Array.isArray(content)) return [{ kind: "torn" }];
  const blocks: Fields[] = typeof content === "string" ? [{ type: "text", text: content }] : content.map(fieldsOf);
  if (entry.type === "assistant") return message.model === "<synthetic>" ? [] : fromAssistant(blocks, entry);
  const results = blocks.filter((block) => block.type === "tool_result");
  return results.length > 0
    ? results.flatMap((block) => fromResult(block, entry))
    : fromUserText(contentText(content), entry, false);
}

function fromAssistant(blocks: Fields[], entry: Fields): TranscriptEvent[] {
  const events = blocks.flatMap(({ type, text, id, name, input }): TranscriptEvent[] => {
    if (type === "tool_use")
      return [
        { kind: "tool-call", id: textOf(id), name: textOf(name), input: fieldsOf(input), cwd: textOf(entry.cwd) },
      ];
    const isOwnText = type === "text" && textOf(text) !== "" && !entry.isSidechain;
    return isOwnText ? [{ kind: "said", text: clipMiddle(textOf(text), MESSAGE_CHARS) }] : [];
  });
  const usage = fieldsOf(fieldsOf(entry.message).usage);
  const tokens = USAGE_FIELDS.reduce((sum, name) => sum + (Number(usage[name]) || 0), 0);
  return tokens > 0 && !entry.isSidechain ? [...events, { kind: "usage", tokens }] : events;
}

function fromResult(block: Fields, entry: Fields): TranscriptEvent[] {
  const output = contentText(block.content);
  const details = fieldsOf(entry.toolUseResult);
  const outcome = outcomeOf(block, entry, output);
  return [{ kind: "tool-result", id: textOf(block.tool_use_id), outcome, output, details }, ...answersIn(block, entry)];
}

/** Older clients mark a refusal only by its words. */
const TURNED_DOWN = /^(?:The user doesn't want to proceed|Permission to use |Hook PreToolUse:\S+ denied)/;

function outcomeOf({ is_error }: Fields, entry: Fields, output: string): ResultOutcome {
  const { interrupted, backgroundTaskId } = fieldsOf(entry.toolUseResult);
  const isTurnedDown = is_error && TURNED_DOWN.test(output);
  if (isTurnedDown || entry.toolDenialKind || output.startsWith("<tool_use_error>")) return "refused";
  if (interrupted || backgroundTaskId) return "unknown";
  if (!is_error) return "ok";
  return /^(Error: )?Exit code \d/.test(output) ? "failed" : "unknown";
}

function fromProgress({ data, cwd, parentToolUseID }: Fields): TranscriptEvent[] {
  const { type, message } = fieldsOf(data);
  if (type !== "agent_progress") return [];
  return fromMessage({ ...fieldsOf(message), cwd, isSidechain: true }).flatMap((event) =>
    event.kind === "tool-call" || event.kind === "tool-result" ? [{ ...event, within: textOf(parentToolUseID) }] : [],
  );
}
