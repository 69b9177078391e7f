import { ifKnown, known, unavailable } from "../base/errors/known.ts";
import { waitForTranscript } from "../hosts/claude-code/transcript/wait-for-transcript.ts";
import { parsePlan } from "../obligations/plans/parse-plan.ts";
import type { Circumstances, Plans, Turn } from "../review/turn.ts";
import { attempt } from "./attempt.ts";
import { PLAIN_CIRCUMSTANCES } from "./bare-turn.ts";
import { gatherBlameFacts } from "./blame-facts.ts";
import { gatherTree } from "./gather-tree.ts";
import { onlyEditedPaths } from "./only-edited.ts";
import { findPlan } from "./plans/find-plan.ts";
import { deletedPlanDir, planChanges } from "./plans/plan-changes.ts";
import { plansWrittenTo, readPlanEvidence } from "./plans/plan-evidence.ts";
import { readRecord } from "./session-record.ts";
import { rulesOfTurn } from "./terms.ts";
import { transcribedEdits } from "./transcribed-edits.ts";
import type { TurnInProgress } from "./turn-in-progress.ts";
import { scanCheckout, type Workspace } from "./workspace.ts";

/** What the host says of the turn. All else is read from the disk. */
export interface Given extends Pick<Turn, "occasion" | "closing" | "blocks"> {
  transcriptPath: string;
  circumstances?: Partial<Circumstances>;
}

/**
 * Reads the tree, the plan, the rulebook and the transcript into one `Turn`. Beside it come what the caller needs to
 * remember the turn: the plan's directory, the same if this session wrote to it, and the record.
 */
export async function gatherTurn(workspace: Workspace, current: TurnInProgress, given: Given) {
  const { id, session, start, terms } = current;
  const { occasion, transcriptPath } = given;
  const circumstances = { ...PLAIN_CIRCUMSTANCES, ...given.circumstances };
  const hasCaughtUp = await waitForTranscript(transcriptPath, given.closing, circumstances.isAttended);
  const record = readRecord(workspace, id, transcriptPath, session.turn?.startedAt ?? null, hasCaughtUp);
  const blameFacts = gatherBlameFacts(workspace, id, session, record);
  // The owner who asks for a review expects to have the whole tree looked at.
  const snapshot = occasion === "once" ? null : (start?.snapshot ?? null);
  const hasBackgroundWork = circumstances.isWaiting || session.background.listed.length > 0;
  const onlyEdited = onlyEditedPaths({ snapshot, blameFacts, activity: record.activity, hasBackgroundWork });
  const checkout = await attempt(scanCheckout(workspace, session.planDir, onlyEdited));

  const [ownPlanDir = null, ...otherDirs] = plansWrittenTo(workspace, session, blameFacts);
  const deletedDir = start && ownPlanDir === null ? deletedPlanDir(start, session.planDir) : null;
  const found = ownPlanDir ?? findPlan(workspace, session);
  // An older plan that lies beside a deleted one is not this turn's.
  const planDir = deletedDir && found && start?.plans[found] !== undefined ? null : found;

  const scanned =
    checkout.kind === "known"
      ? await attempt(gatherTree(workspace, current, { checkout: checkout.value, planDir, record, blameFacts }))
      : checkout;
  const readPlans = async (): Promise<Plans> => {
    const sources = { start, blameFacts, history: ifKnown(scanned) };
    if (planDir) return { active: await readPlanEvidence(workspace, planDir, otherDirs, sources), deleted: null };
    const span = start && { start, checkout: ifKnown(checkout) };
    const deletion = span && deletedDir ? await planChanges(workspace, deletedDir, parsePlan(""), span) : null;
    return { active: null, deleted: deletion?.vanished ?? null };
  };
  const { edits, earlierEdits } =
    ifKnown(scanned) ?? transcribedEdits(record.activity.edits, workspace.root, record.since);
  // Also for an idle turn: a rule file outside the repository can be weakened with no diff to show for it.
  const rules =
    occasion === "ticks"
      ? null
      : await rulesOfTurn(workspace, start, {
          paths: edits.map(({ path }) => path),
          changes: ifKnown(scanned)?.edits ?? [],
        });

  const turn: Turn = {
    occasion,
    root: workspace.root,
    startedAt: record.since,
    settings: terms.settings,
    ownerWords: record.ownerWords,
    closing: workspace.redact(given.closing),
    unjudgedClosing: occasion === "stop" ? session.uncheckedClosing : "",
    commands: record.commands,
    edits,
    earlierEdits,
    tree: scanned.kind === "known" ? known(scanned.value.tree) : scanned,
    plans: await attempt(readPlans()),
    rulebook: rules ? known({ rules: rules.rules, exempt: terms.exempt }) : unavailable("Ticks break no rule."),
    loosened: [...terms.weakened, ...(rules?.weakened ?? [])],
    escalated: session.escalated,
    blocks: given.blocks,
    circumstances,
  };
  return { turn, planDir, ownPlanDir, record };
}
