import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { findReferences } from "../evidence/references/find-references.ts";
import { pathsNamed } from "../obligations/plans/named-paths.ts";
import { findWeakenedTests } from "../review/weakened-tests/find-weakened-tests.ts";
import { describeCommands } from "../review/work/describe-commands.ts";
import { fitDiffs } from "../review/work/fit-diffs.ts";
import { MOST_TICKS, type ReviewMaterial } from "../review/work/review-material.ts";
import { type TreeEvidence, vanishedIn } from "./gather.ts";
import type { Occasion } from "./inquire.ts";
import { bookkeepingTest, type Workspace } from "./workspace.ts";

export async function gatherMaterial(
  workspace: Workspace,
  evidence: TreeEvidence,
  occasion: Occasion,
): Promise<ReviewMaterial> {
  const { tree, plan, record, closing } = evidence;
  const { own } = tree;
  const isMidTurn = occasion.kind === "ticks";
  const named = (plan?.newTicks ?? []).slice(0, MOST_TICKS).flatMap(({ text }) => pathsNamed(text));
  const budgetChars = occasion.terms.settings.evidence_chars;
  // New code is often wired up by a later item, so halfway through a turn its having no caller says nothing.
  const searched = isMidTurn ? [] : own;
  return {
    isMidTurn,
    isWaiting: occasion.isWaitingOnBackground ?? false,
    plan,
    lostItems: isMidTurn ? [] : vanishedIn(evidence),
    testChanges: isMidTurn ? [] : findWeakenedTests(own),
    references: await findReferences({ root: workspace.root, changes: searched, paths: tree.checkout.paths() }),
    diffs: fitDiffs({
      own,
      wide: await tree.wide(),
      elsewhere: writtenElsewhere(workspace, evidence),
      named,
      budgetChars,
    }),
    isTurnOnly: tree.isTurnOnly,
    commands: { text: describeCommands(record.commands, own), isComplete: record.coversTurn },
    ownerWords: record.ownerWords,
    alreadyAsked: occasion.session.escalated,
    closing,
  };
}

/** The agent's edits to files that git ignores, or that lie outside this repository. */
function writtenElsewhere(workspace: Workspace, { tree, blameFacts, planDir }: TreeEvidence): string[] {
  const isBookkeeping = bookkeepingTest(workspace, planDir);
  const unseen = new Set(blameFacts.own.edits.map(({ path }) => path));
  for (const path of tree.checkout.paths()) unseen.delete(path);
  return [...unseen]
    .filter((path) => !isBookkeeping(path) && existsSync(resolve(workspace.root, path)))
    .map(workspace.redact);
}
