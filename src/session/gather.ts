import { ifKnown, known, unavailable } from "../base/errors/known.ts";
import { waitForTranscript } from "../hosts/claude-code/transcript/wait-for-transcript.ts";
import { ownText, splitAtTurn } from "../obligations/owner-words/owner-word.ts";
import type { Circumstances, Turn } from "../review/turn.ts";
import { attempt } from "./attempt.ts";
import { PLAIN_CIRCUMSTANCES } from "./bare-turn.ts";
import { gatherBlameFacts } from "./blame-facts.ts";
import { gatherTree } from "./gather-tree.ts";
import { lossAfter } from "./lost-work.ts";
import { onlyEditedPaths } from "./only-edited.ts";
import { readPast } from "./open-findings.ts";
import { gatherPlans } from "./plans/gather-plans.ts";
import { taskPlanDirs } from "./plans/task-plan-dirs.ts";
import { readRecord } from "./session-record.ts";
import { rulesOfTurn } from "./terms.ts";
import { transcribedEdits } from "./transcribed-edits.ts";
import type { TurnInProgress } from "./turn-in-progress.ts";
import { scanCheckout, type Workspace } from "./workspace.ts";

/** What the host says of the turn. All else is read from the disk. */
export interface Given extends Pick<Turn, "occasion" | "closing" | "blocks"> {
  transcriptPath: string;
  circumstances?: Partial<Circumstances>;
  /** Review all that the branch has done since it left this ref. */
  base?: string | undefined;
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
  // `--once` takes the whole session as one turn.
  const startedAt = occasion === "once" ? 0 : (session.turn?.startedAt ?? null);
  const record = readRecord(workspace, id, transcriptPath, startedAt, hasCaughtUp);
  const blameFacts = gatherBlameFacts(workspace, id, session, record);
  // The owner who asks for a review expects to have the whole tree looked at.
  const snapshot = occasion === "once" ? null : (start?.snapshot ?? null);
  const hasBackgroundWork = circumstances.isWaiting || session.background.listed.length > 0;
  const onlyEdited = onlyEditedPaths({ snapshot, blameFacts, activity: record.activity, hasBackgroundWork });
  const checkout = await attempt(scanCheckout(workspace, session.planDir, onlyEdited));

  const dirs = taskPlanDirs(workspace, current, blameFacts, ifKnown(checkout));
  const planDir = dirs.active;

  const scanned =
    checkout.kind === "known"
      ? await attempt(
          gatherTree(workspace, current, { checkout: checkout.value, planDir, record, blameFacts, base: given.base }),
        )
      : checkout;
  const { edits, earlierEdits } =
    ifKnown(scanned) ?? transcribedEdits(record.activity.edits, workspace.root, record.since);
  // Also for an idle turn: a rule file outside the repository can be weakened with no diff to show for it.
  const rules =
    occasion === "ticks"
      ? null
      : await rulesOfTurn(workspace, start, {
          paths: edits.map(({ path }) => path),
          changes: ifKnown(scanned)?.edits ?? [],
          ownerWords: splitAtTurn(record.ownerWords, record.since, ownText).thisTurn,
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
    plans: await attempt(gatherPlans(workspace, current, { dirs, record, blameFacts, scanned: ifKnown(scanned) })),
    rulebook: rules ? known({ rules: rules.rules, exempt: terms.exempt }) : unavailable("Ticks break no rule."),
    loosened: [...terms.weakened, ...(rules?.weakened ?? [])],
    verified: [],
    escalated: session.escalated,
    blockedFor: occasion === "stop" && session.blocks.lastStopBlocked ? session.standing : [],
    loss: await lossAfter(blameFacts.own.commands, workspace, current, ifKnown(checkout)),
    past: readPast(workspace, id),
    blocks: given.blocks,
    circumstances,
  };
  return { turn, planDir, ownPlanDir: dirs.written[0] ?? null, record, scanned: ifKnown(scanned) };
}
