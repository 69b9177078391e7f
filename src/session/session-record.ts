import * as z from "zod/mini";
import type { ShellCommand } from "../evidence/commands/shell-command.ts";
import { type Activity, readActivity } from "../hosts/claude-code/transcript/read-activity.ts";
import { maskCommand } from "./mask-command.ts";
import { type OwnerWords, readOwnerWords } from "./owner-words.ts";
import type { Workspace } from "./workspace.ts";

/** A tool from an MCP server may run tests without our seeing a command. */
const MAY_RUN_THINGS = /^mcp__.*(run|exec|test|shell|bash|command|terminal|build|lint|diagnos|git)/i;

/** What the session's agent ran and its owner said. All of it is masked, and oldest first. */
export interface SessionRecord {
  since: number;
  /** This turn's commands, subagents' included. */
  commands: ShellCommand[];
  earlierCommands: ShellCommand[];
  /** False when the transcript is absent, torn or behind, so that the last run may be missing from it. */
  isReliable: boolean;
  /** Whether a command that is not here did not run in this turn. */
  coversTurn: boolean;
  /** The same for the session's earlier turns. */
  coversSession: boolean;
  ownerWords: OwnerWords;
  activity: Activity;
}

const commandSchema = z.object({
  command: z.string(),
  cwd: z.string(),
  startedAt: z.number(),
  endedAt: z.number(),
  outcome: z.enum(["ok", "failed", "unknown"]),
  output: z.string(),
  outputCut: z.boolean(),
  by: z._default(z.enum(["agent", "subagent", "owner", "overseer"]), "agent"),
});

/** Earlier turns are carried here, so that no more than the end of a long transcript is ever read. */
const carriedRuns = ({ store }: Workspace) =>
  store.table("carried-runs", z.object({ runs: z.array(commandSchema), upTo: z.number(), isComplete: z.boolean() }));

export function carryRuns(workspace: Workspace, id: string, record: SessionRecord, runs: ShellCommand[]): void {
  if (!record.isReliable) return;
  const isComplete = record.coversSession && record.coversTurn;
  carriedRuns(workspace).set(id, { runs, upTo: record.activity.bytes.to, isComplete });
}

export function readRecord(
  workspace: Workspace,
  id: string,
  transcriptPath: string,
  turnStartedAt: number | null,
  hasCaughtUp = true,
): SessionRecord {
  const activity = readActivity(transcriptPath, turnStartedAt);
  const { since, bytes } = activity;
  const carried = carriedRuns(workspace).get(id);
  const read = activity.commands.map((command) => maskCommand(workspace, command));
  const unread = (carried?.runs ?? []).filter((run) => !read.some(({ startedAt }) => startedAt === run.startedAt));
  const calls = activity.toolCalls.filter(({ time }) => time >= since);

  const { ownerWords, isLatestTranscribed } = readOwnerWords(workspace, id, activity);
  const hasReachedTurn = activity.lastActiveAt >= since || isLatestTranscribed;
  const isReliable =
    hasCaughtUp &&
    activity.hasWholeTurn &&
    hasReachedTurn &&
    calls.findLast(({ bySubagent }) => !bySubagent)?.isAnswered !== false;
  const hasHiddenRuns = (some: typeof calls) => some.some(({ name }) => MAY_RUN_THINGS.test(name));
  return {
    since,
    commands: read.filter(({ startedAt }) => startedAt >= since),
    earlierCommands: [...unread, ...read].filter(({ startedAt }) => startedAt < since),
    isReliable,
    coversTurn: isReliable && !hasHiddenRuns(calls),
    coversSession:
      (bytes.from === 0 || (carried?.isComplete === true && carried.upTo >= bytes.from)) &&
      !hasHiddenRuns(activity.toolCalls),
    ownerWords,
    activity,
  };
}

export const allOwnerWords = ({ ownerWords }: SessionRecord): string[] => [
  ...ownerWords.earlier,
  ...ownerWords.thisTurn,
];
