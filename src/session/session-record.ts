import * as z from "zod/mini";
import { type Known, known, unavailable } from "../base/errors/known.ts";
import { type ProjectScripts, readProjectScripts } from "../evidence/commands/project-scripts.ts";
import { type RecentActivity, readActivity } from "../hosts/claude-code/transcript/read-activity.ts";
import type { OwnerWord } from "../obligations/owner-words/owner-word.ts";
import type { CommandRecord } from "../review/turn.ts";
import { maskCall, maskCommand } from "./mask-command.ts";
import { readOwnerWords } from "./owner-words.ts";
import type { Workspace } from "./workspace.ts";

/** What the session's agent ran and its owner said. All but `activity` is masked. */
export interface SessionRecord {
  /** When the turn began. */
  since: number;
  commands: Known<CommandRecord>;
  ownerWords: OwnerWord[];
  activity: RecentActivity;
}

const commandSchema = z.object({
  command: z.string(),
  cwd: z.string(),
  startedAt: z.number(),
  endedAt: z.number(),
  outcome: z.enum(["ok", "failed", "unknown"]),
  unfinished: z.optional(z.enum(["background", "interrupted"])),
  output: z.string(),
  outputCut: z.boolean(),
  by: z._default(z.enum(["agent", "subagent", "owner", "overseer"]), "agent"),
});
const carriedSchema = z.object({
  runs: z.array(commandSchema),
  /** How far into the transcript they reach, in bytes. */
  upTo: z.number(),
  lastBlindSpot: z.nullable(z.number()),
});

/** Earlier turns are carried here, so that no more than the end of a long transcript is ever read. */
const carriedRuns = ({ store }: Workspace) => store.table("carried-runs", carriedSchema);

export async function carryRuns(workspace: Workspace, id: string, { commands, activity }: SessionRecord) {
  if (commands.kind === "unknown" || commands.value.isBehind) return;
  const { ran, blindSpots, scripts } = commands.value;
  const runs =
    ran.length > 0 ? (await import("../evidence/commands/latest-runs.ts")).keepLatestRuns(ran, scripts()) : [];
  carriedRuns(workspace).set(id, { runs, upTo: activity.bytes.to, lastBlindSpot: blindSpots.at(-1) ?? null });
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
  const { ownerWords, isLatestTranscribed } = readOwnerWords(workspace, id, activity);
  const record = { since, ownerWords, activity };
  // A client can be told to keep no transcript, so its absence is no failure.
  if (activity.events.length === 0)
    return { ...record, commands: unavailable("There is no transcript of the session to show what ran.") };

  const carried = carriedRuns(workspace).get(id);
  const read = activity.commands.map((command) => maskCommand(workspace, command));
  const startTimes = new Set(read.map(({ startedAt }) => startedAt));
  const unread = (carried?.runs ?? []).filter(({ startedAt }) => !startTimes.has(startedAt));
  const calls = activity.toolCalls.filter(({ time }) => time >= since);
  const isJoinedUp = bytes.from === 0 || (carried !== undefined && carried.upTo >= bytes.from);
  const earlierBlindSpot = isJoinedUp ? carried?.lastBlindSpot : activity.events[0]?.time;
  const isCurrent =
    hasCaughtUp &&
    (activity.lastActiveAt >= since || isLatestTranscribed) &&
    calls.findLast(({ by }) => by === "agent")?.outcome !== "unanswered";
  let scripts: ProjectScripts | undefined;
  const commands: CommandRecord = {
    ran: [...unread, ...read],
    calls: calls.map((call) => maskCall(workspace, call)),
    blindSpots: [
      earlierBlindSpot ?? [],
      activity.blindSpots,
      activity.hasWholeTurn ? [] : activity.lastActiveAt,
    ].flat(),
    hearsay: activity.hearsay,
    isBehind: !isCurrent,
    scripts() {
      scripts ??= readProjectScripts(workspace.root);
      return scripts;
    },
  };
  return { ...record, commands: known(commands) };
}
