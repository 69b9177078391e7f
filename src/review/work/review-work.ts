import { ifKnown } from "../../base/errors/known.ts";
import type { Ask } from "../../models/ask.ts";
import { splitAtTurn } from "../../obligations/owner-words/owner-word.ts";
import { pathsNamed } from "../../obligations/plans/named-paths.ts";
import { failureGap, type Gap, gapsIn, modelGap } from "../gaps.ts";
import { commandsOfTurn, isRecordComplete, planOf, type Turn, vanishedIn } from "../turn.ts";
import { findWeakenedTests } from "../weakened-tests/find-weakened-tests.ts";
import { describeCommands } from "./describe-commands.ts";
import { fitDiffs } from "./fit-diffs.ts";
import { groundReview, type WorkReview } from "./ground-review.ts";
import { MOST_TICKS, type ReviewMaterial } from "./review-material.ts";
import { reviewQuestion } from "./review-question.ts";

interface Reviewed {
  work: WorkReview | null;
  gaps: Gap[];
}

const NO_REFERENCES = { symbols: [], complete: true };

/** Resolves once the question is sent, so that the caller can send others after it. `reviewed` is the answer to come. */
export async function reviewWork(
  turn: Turn,
  ask: Ask,
): Promise<{ sent: boolean; reviewed: Reviewed | Promise<Reviewed> }> {
  const tree = ifKnown(turn.tree);
  if (tree === null) return { sent: false, reviewed: { work: null, gaps: [] } };
  const wide = await tree.wide();
  // Without the earlier work, what rests on it would be called missing.
  if (wide.kind === "unknown") return { sent: false, reviewed: { work: null, gaps: gapsIn(wide) } };

  const { edits } = turn;
  const plan = planOf(turn);
  const isMidTurn = turn.occasion === "ticks";
  const named = (plan?.newTicks ?? []).slice(0, MOST_TICKS).flatMap(({ text }) => pathsNamed(text));
  const budgetChars = turn.settings.evidence_chars;
  const material: ReviewMaterial = {
    isMidTurn,
    isWaiting: turn.circumstances.isWaiting,
    plan,
    planFilesChanged: ifKnown(turn.plans)?.leftOutOfEdits ?? [],
    lostItems: isMidTurn ? [] : vanishedIn(turn),
    testChanges: isMidTurn ? [] : findWeakenedTests(edits),
    // New code is often wired up by a later item, so halfway through a turn its having no caller says nothing.
    references: (isMidTurn ? null : ifKnown(await tree.references())) ?? NO_REFERENCES,
    diffs: fitDiffs({ own: edits, wide: wide.value, elsewhere: tree.writtenElsewhere(), named, budgetChars }),
    isTurnOnly: tree.isTurnOnly,
    commands: { text: describeCommands(commandsOfTurn(turn), edits), isComplete: isRecordComplete(turn) },
    ownerWords: splitAtTurn(turn.ownerWords, turn.startedAt),
    alreadyAsked: turn.escalated,
    closing: `${turn.unjudgedClosing}\n\n${turn.closing}`.trim(),
  };
  return { sent: true, reviewed: askReview(material, ask) };
}

async function askReview(material: ReviewMaterial, ask: Ask): Promise<Reviewed> {
  const reply = await ask(reviewQuestion(material));
  if (reply.kind === "failed") return { work: null, gaps: [modelGap(reply, "The work was not reviewed.")] };
  const ticks = material.plan?.newTicks.length ?? 0;
  return {
    work: groundReview(reply.answer, material),
    gaps: ticks > MOST_TICKS ? [failureGap(`Only the first ${MOST_TICKS} of ${ticks} new ticks were reviewed.`)] : [],
  };
}
