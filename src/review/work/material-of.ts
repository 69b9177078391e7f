import { ifKnown } from "../../base/errors/known.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import { RUN_KINDS } from "../../evidence/commands/run-kind.ts";
import { openCommands, runsOf } from "../../evidence/commands/runs.ts";
import type { ShellCommand } from "../../evidence/commands/shell-command.ts";
import { wholeRequest } from "../../obligations/owner-words/owner-word.ts";
import { pathsNamed } from "../../obligations/plans/named-paths.ts";
import { commandsOfTurn, isRecordComplete, planOf, type Tree, type Turn, vanishedIn } from "../turn.ts";
import { findWeakenedTests } from "../weakened-tests/find-weakened-tests.ts";
import { describeCalls } from "./describe-calls.ts";
import { describeCommands } from "./describe-commands.ts";
import { fitDiffs } from "./fit-diffs.ts";
import { contextChars, MOST_TICKS, type ReviewMaterial } from "./review-material.ts";

/** The instructions, the shape of the answer and the fences around each part. A test holds this figure to the truth. */
export const FIXED_CHARS = 13_000;
/** A review with less than this could judge nothing, so a very low `evidence_chars` is overstepped. */
const LEAST_ROOM_CHARS = 7000;
const COMMANDS_SHARE = 0.25;
const DIFFS_SHARE = 0.5;
const EARLIER_RUNS_CHARS = 3000;

const NO_REFERENCES = { symbols: [], complete: true };

export const tickTexts = (turn: Turn): string[] =>
  (planOf(turn)?.newTicks ?? []).slice(0, MOST_TICKS).map(({ text }) => text);

/** Gives a function that makes the review's material with more or less of the earlier work in it. */
export async function materialOf(turn: Turn, tree: Tree) {
  const { edits, settings } = turn;
  const isMidTurn = turn.occasion === "ticks";
  const roomChars = Math.max(
    settings.evidence_chars - FIXED_CHARS,
    Math.min(settings.evidence_chars, LEAST_ROOM_CHARS),
  );
  const commands = describeCommands(
    commandsOfTurn(turn),
    edits,
    Math.max(roomChars, LEAST_ROOM_CHARS) * COMMANDS_SHARE,
  );
  const context = {
    roomChars: Math.max(roomChars, LEAST_ROOM_CHARS),
    isMidTurn,
    isWaiting: turn.circumstances.isWaiting,
    blockedFor: turn.blockedFor,
    plan: planOf(turn),
    planFilesChanged: ifKnown(turn.plans)?.leftOutOfEdits ?? [],
    lostItems: isMidTurn ? [] : vanishedIn(turn),
    testChanges: isMidTurn ? [] : findWeakenedTests(edits),
    // New code is often wired up by a later item, so halfway through a turn its having no caller says nothing.
    references: (isMidTurn ? null : ifKnown(await tree.references())) ?? NO_REFERENCES,
    isTurnOnly: tree.isTurnOnly,
    commands: { text: commands.text, isComplete: commands.isWhole && isRecordComplete(turn) },
    toolCalls: describeCalls(ifKnown(turn.commands)?.calls ?? [], turn.root),
    earlierRuns: describeCommands(earlierRuns(turn), [], EARLIER_RUNS_CHARS).text,
    ownerWords: wholeRequest(turn.ownerWords, turn.startedAt),
    alreadyAsked: turn.escalated,
    closing: `${turn.unjudgedClosing}\n\n${turn.closing}`.trim(),
  };
  const sources = {
    own: edits,
    elsewhere: tree.writtenElsewhere(),
    named: tickTexts(turn).flatMap(pathsNamed),
    budgetChars: Math.max(roomChars - contextChars(context), roomChars * DIFFS_SHARE),
  };
  return (earlier: FileChange[], unneeded: number): ReviewMaterial => ({
    ...context,
    diffs: fitDiffs({ ...sources, earlier, unneeded }),
  });
}

/** The last run of each kind from before this turn. */
function earlierRuns({ commands, root, startedAt }: Turn): ShellCommand[] {
  if (commands.kind === "unknown" || !commands.value.ran.some((shell) => shell.startedAt < startedAt)) return [];
  const record = openCommands(commands.value.ran, commands.value.scripts());
  const latest = RUN_KINDS.map(
    (kind) => runsOf(kind, record, root).findLast(({ shell }) => shell.startedAt < startedAt)?.shell,
  );
  return record.map(({ shell }) => shell).filter((shell) => latest.includes(shell));
}
