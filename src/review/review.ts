import type { RuleFinding } from "../base/log/record.ts";
import { addedLines } from "../evidence/changes/file-change.ts";
import { isMachineWritten } from "../evidence/machine-written.ts";
import type { Ask } from "../models/ask.ts";
import { isIdle, type TreeEvidence } from "../session/gather.ts";
import { gatherMaterial } from "../session/gather-material.ts";
import type { Occasion } from "../session/inquire.ts";
import { allOwnerWords } from "../session/session-record.ts";
import { rulesOfTurn } from "../session/terms.ts";
import type { Workspace } from "../session/workspace.ts";
import { auditGaps, type Gap, gapOf, uncheckedGap } from "./gaps.ts";
import { type Closing, closingQuestion, readClosing } from "./message/closing-question.ts";
import { movedLines } from "./rules/moved-lines.ts";
import { groundReview, type Review } from "./work/ground-review.ts";
import { MOST_TICKS, type ReviewMaterial } from "./work/review-material.ts";
import { reviewQuestion } from "./work/review-question.ts";

export interface Answers {
  review: Review | null;
  closing: Closing;
  ruleFindings: RuleFinding[];
  gaps: Gap[];
  /** Rule files that lost a rule during the turn. */
  tampering: string[];
}

interface Consultation {
  occasion: Occasion;
  ask: Ask;
}

/** Puts the turn's questions to the model, side by side. */
export async function consult(
  workspace: Workspace,
  evidence: TreeEvidence,
  consultation: Consultation,
): Promise<Answers> {
  const { occasion, ask } = consultation;
  const askedClosing = askClosing(evidence, ask);
  // No diff leaves the machine for a turn that changed nothing, unless its message claims that it did.
  const isReviewed = !isIdle(evidence) || (await askedClosing).closing.workClaims.length > 0;
  // Sent before the rulebook's many calls, so that a limit of calls a minute falls on those.
  const askedReview = isReviewed
    ? askReview(await gatherMaterial(workspace, evidence, occasion), ask)
    : { review: null, gaps: [] };
  const [{ closing, ...said }, { review, ...reviewed }, audit] = await Promise.all([
    askedClosing,
    askedReview,
    askRules(workspace, evidence, consultation),
  ]);
  return {
    review,
    closing,
    // An agent that has owned up to an obstacle may stop without the commands that finish a task.
    ruleFindings: audit.findings.filter(({ code_quote }) => code_quote !== "" || closing.admission === null),
    gaps: [...reviewed.gaps, ...audit.gaps, ...said.gaps],
    tampering: audit.tampering,
  };
}

async function askClosing({ closing: message, record, tree }: TreeEvidence, ask: Ask) {
  const reply = message.trim() === "" ? null : await ask(closingQuestion(message, record.ownerWords));
  return {
    closing: readClosing(message, reply?.kind === "answered" ? reply.answer : null, {
      changedCode: tree.own.length > 0,
      request: record.ownerWords.thisTurn.join("\n"),
    }),
    gaps: reply?.kind === "failed" ? [gapOf(reply, "The closing message was checked by patterns alone.")] : [],
  };
}

async function askReview(material: ReviewMaterial, ask: Ask): Promise<{ review: Review | null; gaps: Gap[] }> {
  const reply = await ask(reviewQuestion(material));
  if (reply.kind === "failed") return { review: null, gaps: [gapOf(reply, "The work was not reviewed.")] };
  const ticks = material.plan?.newTicks.length ?? 0;
  return {
    review: groundReview(reply.answer, material),
    gaps: ticks > MOST_TICKS ? [uncheckedGap(`Only the first ${MOST_TICKS} of ${ticks} new ticks were reviewed.`)] : [],
  };
}

async function askRules(workspace: Workspace, evidence: TreeEvidence, { occasion, ask }: Consultation) {
  const { kind, start, terms, isPlanMode, isWaitingOnBackground } = occasion;
  const { tree, record } = evidence;
  const nothing = { findings: [], gaps: [], tampering: [] };
  if (kind === "ticks") return nothing;
  const paths = tree.own.map(({ path }) => path);
  // Also for an idle turn: a rule file outside the repository can be weakened with no diff to show for it.
  const { rules, weakened: tampering } = await rulesOfTurn(workspace, start, { paths, changes: tree.own });
  if (isIdle(evidence) || rules.files.length + rules.problems.length === 0) return { ...nothing, tampering };

  const { auditRules } = await import("./rules/audit-rules.ts");
  const additions = tree.own
    .filter((change) => change.added > 0 && !isMachineWritten(change))
    .map((change) => ({ path: change.path, lines: addedLines(change) }));
  const request = {
    ...terms,
    rules,
    root: workspace.root,
    additions,
    moved: movedLines(tree.own),
    commands: { ran: record.commands, complete: record.coversTurn },
    finishing: !isPlanMode && !isWaitingOnBackground,
    ownerWords: allOwnerWords(record),
  };
  const audit = await auditRules(request, { ask, store: workspace.store });
  return { findings: audit.findings, gaps: auditGaps(audit), tampering };
}
