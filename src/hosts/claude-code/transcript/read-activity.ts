import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { ShellCommand } from "../../../evidence/commands/shell-command.ts";
import { readBackwards, type TranscriptEvent } from "./events.ts";

/** How far past the turn's start the reading goes, for the owner's earlier words and the session's earlier runs. */
const HISTORY_BYTES = 1024 * 1024;
const OUTPUT_CHARS = 30_000;
const SHELL_TOOLS = new Set(["Bash", "PowerShell"]);
const EDITING_TOOLS = new Set(["Write", "Edit", "MultiEdit", "NotebookEdit"]);
const SUBAGENT_TOOLS = new Set(["Agent", "Task"]);

type Event = TranscriptEvent & { time: number };

export interface ToolCall {
  name: string;
  time: number;
  isAnswered: boolean;
  bySubagent: boolean;
  /** The file that an editing tool changed. */
  wrote: string | null;
}

/** What a session did, as far back as was read. Every list is oldest first. Nothing in it is masked yet. */
export interface Activity {
  /** When the turn began: the time asked for, or its first prompt. */
  since: number;
  commands: ShellCommand[];
  toolCalls: ToolCall[];
  ownerWords: { text: string; time: number }[];
  /** From the agent's last sign of life to each prompt of the owner's. */
  idleSpans: [from: number, to: number][];
  lastActiveAt: number;
  /** Whether the whole turn was read, with no torn line in it. */
  hasWholeTurn: boolean;
  /** The part of the file that was read. */
  bytes: { from: number; to: number };
}

/** With a null `turnStartedAt` the turn is taken to begin at the owner's last prompt. */
export function readActivity(path: string, turnStartedAt: number | null): Activity {
  const main = readTurn(path, turnStartedAt);
  const { events, since } = main;
  const horizon = main.bytes.from === 0 ? 0 : Math.min(since, events[0]?.time ?? since);
  const subagents = subagentTranscripts(path, horizon).map((file) => readTurn(file, since));
  const lacksSubagent =
    subagents.length === 0 &&
    events.some((event) => event.kind === "tool-call" && event.time >= since && SUBAGENT_TOOLS.has(event.name));
  return {
    since,
    commands: [
      ...commandsIn(events, "agent"),
      ...subagents.flatMap((agent) => commandsIn(agent.events, "subagent")),
    ].sort((a, b) => a.startedAt - b.startedAt),
    toolCalls: [main, ...subagents]
      .flatMap((agent) => callsIn(agent.events, agent !== main))
      .sort((a, b) => a.time - b.time),
    ownerWords: events.flatMap((event) =>
      event.kind === "prompt" || event.kind === "answers" ? [{ text: event.text, time: event.time }] : [],
    ),
    idleSpans: events.flatMap((event, index): Activity["idleSpans"] => {
      const previous = events[index - 1];
      return previous && event.kind === "prompt" && !event.isMidTurn ? [[previous.time, event.time]] : [];
    }),
    lastActiveAt: events.at(-1)?.time ?? 0,
    hasWholeTurn: main.isWhole && events.length > 0 && !lacksSubagent && subagents.every((agent) => agent.isWhole),
    bytes: main.bytes,
  };
}

function readTurn(path: string, turnStartedAt: number | null) {
  const events: Event[] = [];
  let since: number | null = null;
  let turnOffset = 0;
  let isTorn = false;
  let time = Date.now();
  const bytes = { from: Number.POSITIVE_INFINITY, to: 0 };
  for (const line of readBackwards(path)) {
    if (since !== null && turnOffset - line.offset > HISTORY_BYTES) break;
    bytes.from = line.offset;
    bytes.to = Math.max(bytes.to, line.offset);
    time = line.time ?? time;
    for (const event of line.events.toReversed()) events.push({ ...event, time });
    if (since !== null) continue;
    isTorn ||= line.events.some(({ kind }) => kind === "torn");
    const isPrompt = line.events.some((event) => event.kind === "prompt" && !event.isMidTurn);
    if (turnStartedAt === null ? isPrompt : time < turnStartedAt) {
      since = turnStartedAt ?? time;
      turnOffset = line.offset;
    }
  }
  const isWhole = !isTorn && (since !== null || bytes.from === 0);
  return { events: events.reverse(), since: since ?? turnStartedAt ?? 0, isWhole, bytes };
}

function subagentTranscripts(path: string, changedSince: number): string[] {
  const directory = join(path.replace(/\.jsonl$/, ""), "subagents");
  try {
    return readdirSync(directory, { recursive: true, encoding: "utf8" })
      .map((name) => join(directory, name))
      .filter((file) => file.endsWith(".jsonl") && statSync(file).mtimeMs >= changedSince);
  } catch {
    return [];
  }
}

const resultsIn = (events: Event[]) =>
  new Map(events.flatMap((event) => (event.kind === "tool-result" ? [[event.id, event]] : [])));

function callsIn(events: Event[], bySubagent: boolean): ToolCall[] {
  const results = resultsIn(events);
  return events.flatMap((event) => {
    if (event.kind !== "tool-call") return [];
    const { id, name, time, file, cwd } = event;
    const hasWritten = file && EDITING_TOOLS.has(name) && results.get(id)?.outcome !== "refused";
    return { name, time, isAnswered: results.has(id), bySubagent, wrote: hasWritten ? resolve(cwd, file) : null };
  });
}

function commandsIn(events: Event[], by: ShellCommand["by"]): ShellCommand[] {
  const results = resultsIn(events);
  const endings = new Map(events.flatMap((event) => (event.kind === "task-ended" ? [[event.id, event]] : [])));
  return events.flatMap((event): ShellCommand[] => {
    if ((event.kind !== "tool-call" && event.kind !== "owner-command") || event.command === null) return [];
    const { command, cwd, time } = event;
    const unfinished = { command, cwd, startedAt: time, endedAt: time, output: "", outputCut: false, by };
    if (event.kind === "owner-command") return [{ ...unfinished, outcome: "unknown", by: "owner" }];
    const result = results.get(event.id);
    const ending = endings.get(event.id);
    if (result?.outcome === "refused") return [];
    if (ending || !result)
      return [{ ...unfinished, outcome: ending?.outcome ?? "unknown", endedAt: ending?.time ?? time }];
    return [
      {
        ...unfinished,
        endedAt: result.time,
        // Another tool that takes a command may report success for having started it.
        outcome: SHELL_TOOLS.has(event.name) ? result.outcome : "unknown",
        output: endOf(result.output),
        outputCut:
          result.output.length >= OUTPUT_CHARS ||
          /\d+ (characters|lines) truncated|<persisted-output>/.test(result.output),
      },
    ];
  });
}

/** Without the word that the cut falls in: half of a secret would no longer be known for one. */
const endOf = (output: string) =>
  output.length > OUTPUT_CHARS ? output.slice(-OUTPUT_CHARS).replace(/^\S+/, "") : output;
