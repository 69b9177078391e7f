import { ifKnown } from "../../base/errors/known.ts";
import { noticeOf } from "../../base/log/notice.ts";
import type { RuleFinding } from "../../base/log/record.ts";
import type { Store } from "../../base/storage/store.ts";
import { addedLines } from "../../evidence/changes/file-change.ts";
import { isMachineWritten } from "../../evidence/machine-written.ts";
import type { Ask } from "../../models/ask.ts";
import { inContext } from "../../obligations/owner-words/owner-word.ts";
import { failureGap, type Gap, modelGap } from "../gaps.ts";
import { commandsOfTurn, isRecordComplete, type Turn } from "../turn.ts";
import { findBulkFolders, installedAmong } from "../work/bulk-folders.ts";
import { movedLines, withoutHalfMoved } from "./moved-lines.ts";

/** Holds the lines that a turn added, and the commands that it ran, against the rulebook. */
export async function auditTurn(
  turn: Turn,
  { ask, memory }: { ask: Ask; memory: Store },
): Promise<{ findings: RuleFinding[]; gaps: Gap[] }> {
  const { root, edits, settings, circumstances } = turn;
  const rulebook = ifKnown(turn.rulebook);
  if (!rulebook) return { findings: [], gaps: [] };
  const { rules, exempt } = rulebook;
  const unreadable = rules.unreadable.map(failureGap);
  if (rules.files.length + rules.problems.length === 0) return { findings: [], gaps: unreadable };

  const { auditRules } = await import("./audit-rules.ts");
  const record = ifKnown(turn.commands);
  const installed = installedAmong(findBulkFolders(edits));
  const request = {
    rules,
    exempt,
    settings,
    root,
    additions: edits
      .filter((change) => change.added > 0 && !isMachineWritten(change) && !installed.has(change))
      .map((change) => ({ path: change.path, lines: addedLines(change) })),
    moved: movedLines(edits),
    commands: record && { ran: commandsOfTurn(turn), complete: isRecordComplete(turn), scripts: record.scripts },
    finishing: !circumstances.isPlanMode && !circumstances.isWaiting,
    ownerWords: turn.ownerWords.map(inContext),
  };
  const { findings, slices, unfinished, failure, problems } = await auditRules(request, { ask, store: memory });
  const unchecked = `${unfinished} of the rulebook's ${slices} parts went unchecked.`;
  const gaps = [
    ...(failure ? [modelGap(failure, unchecked)] : unfinished > 0 ? [failureGap(unchecked)] : []),
    ...unreadable,
    ...problems.map((text) => ({ ...noticeOf(text), isFailure: false })),
  ];
  return { findings: await withoutHalfMoved(turn, findings), gaps };
}
