import { writeEscalation } from "../base/log/write-log.ts";
import type { Settings } from "../base/settings/table.ts";
import { configuredCompactionWindow } from "../hosts/claude-code/compaction-window.ts";
import { isAttended } from "../hosts/claude-code/environment.ts";
import { block, type HookOutput } from "../hosts/claude-code/hook-output.ts";
import { contextTokens } from "../hosts/claude-code/transcript/read-tail.ts";
import { blocksAtStop } from "../review/budgets.ts";
import { isDue } from "../review/checks.ts";
import { type Decision, decide, faultsIn } from "../review/decide.ts";
import type { Review } from "../review/finding.ts";
import { pressureOf } from "../review/handover-due.ts";
import { logEntry } from "../review/log-entry.ts";
import { review } from "../review/review.ts";
import { pastOf, type Turn, taskPlanOf } from "../review/turn.ts";
import { gatherTurn } from "../session/gather.ts";
import { modelFor } from "../session/model-for.ts";
import { keepFindings } from "../session/open-findings.ts";
import { rememberReviewed } from "../session/plans/plan-evidence.ts";
import { carryRuns } from "../session/session-record.ts";
import { type Session, updateSession } from "../session/state.ts";
import { type TurnInProgress, turnInProgress } from "../session/turn-in-progress.ts";
import { mayHaveVerifyCommands } from "../session/verify/stored-commands.ts";
import type { Workspace } from "../session/workspace.ts";
import { alertOwner } from "./alert-owner.ts";
import { followDebrief } from "./handover/follow-debrief.ts";
import { type Hook, recordOf, report } from "./hook.ts";
import { workspaceOf } from "./workspace-of.ts";

/** Gathers the turn, reviews it, decides, and answers the hook. */
export async function reviewStop(hook: Hook<"Stop">, background: Session["background"]): Promise<HookOutput> {
  const { payload, store } = hook;
  const workspace = workspaceOf(hook);
  const current = turnInProgress(workspace, payload.sessionId);
  const { id, session } = current;
  const { settings } = current.terms;
  const isWaiting = background.waitingFor !== "nothing";
  // If the count of blocks cannot be saved, only a turn's first Stop may block, or the agent could be blocked for ever.
  const blocksIn = ({ blocks }: Session) =>
    !settings.advisory && (store.isDurable() || !payload.isAfterBlock)
      ? blocksAtStop(blocks, payload.isAfterBlock)
      : null;
  const ending = ({ turn }: Session, isBlocked: boolean) => ({
    background,
    hasLateEdits: false,
    turn: turn && { ...turn, isOpen: isBlocked || isWaiting },
  });

  if (!settings.recheck_after_block && payload.isAfterBlock && session.blocks.lastStopBlocked) {
    updateSession(store, id, (now) => ({ ...ending(now, false), blocks: { ...now.blocks, lastStopBlocked: false } }));
    return isWaiting ? {} : yourGo(hook, settings, "The stop after the block was not reviewed.");
  }

  const { planDir, ownPlanDir, record, ...gathered } = await gatherTurn(workspace, current, {
    occasion: "stop",
    transcriptPath: payload.transcriptPath,
    closing: payload.closing,
    blocks: blocksIn(session),
    circumstances: { isAttended: isAttended(hook.env), isPlanMode: payload.isPlanMode, isWaiting },
  });
  const mayVerify = current.start?.guards.verify.length || mayHaveVerifyCommands(hook.configuration.places.dataDir);
  const { turn, deadline } =
    mayVerify && isDue("verify", gathered.turn)
      ? await (await import("./verify-at-stop.ts")).verifyAtStop(hook, workspace, current, gathered.turn)
      : { turn: gathered.turn, deadline: hook.deadline };
  // The size of the context is known only once the transcript has caught up.
  turn.circumstances.context = measurePressure(hook, workspace, current);
  const { model, usage } = modelFor(workspace, { settings, urgency: "stop", deadline });
  const reviewed = await review(turn, model);

  // Decided under the store's lock, so that no block goes uncounted.
  let decision!: Decision;
  updateSession(store, id, (now) => {
    decision = decide({ ...turn, blocks: blocksIn(now) }, reviewed);
    const { atEdits } = now.blocks;
    return {
      ...ending(now, decision.blocking.length > 0),
      ...remembered(now, turn, reviewed, decision),
      blocks: { ...decision.blocks, atEdits },
      planDir: ownPlanDir ?? now.planDir,
    };
  });
  const plan = taskPlanOf(turn);
  await carryRuns(workspace, id, { ...record, commands: turn.commands });
  if (plan && reviewed.work && faultsIn(reviewed).length === 0) rememberReviewed(workspace, plan);

  const entry = { ...logEntry(turn, reviewed, decision), ...usage() };
  const isHandoverAsked = (turn.blocks ? decision.blocking : reviewed.findings).some(
    ({ check }) => check === "debrief",
  );
  const notices = [
    ...decision.notices,
    ...keepFindings(workspace, id, { before: pastOf(turn).open, after: reviewed.open, leftOpen: decision.leftOpen }),
    ...followDebrief(store, current, plan, isHandoverAsked ? turn.circumstances.context : null),
  ];
  if (store.fault() !== null) {
    const text = `The state could not be saved (${store.fault()}), so a turn is blocked once at most.`;
    notices.push({ key: "state", text });
  }
  if (entry.needs_human) writeEscalation(recordOf(hook, entry), hook.configuration.places.dataDir);
  return {
    ...report(hook, { entry, planDir, notices }),
    ...(entry.blocked && block(decision.correction)),
    ...(entry.needs_human
      ? alertOwner(hook, "YOUR CALL", entry.human_question, settings)
      : !entry.blocked && !isWaiting && yourGo(hook, settings, `${entry.badge}: ${entry.summary}`)),
  };
}

const yourGo = (hook: Hook, settings: Settings, message: string) =>
  settings.notify_done ? alertOwner(hook, "your go", message, settings) : {};

function measurePressure(
  { payload, env, configuration }: Hook<"Stop">,
  workspace: Workspace,
  { session, terms }: TurnInProgress,
) {
  const scope = { claudeDir: configuration.places.claudeDir, projectDir: workspace.launchDir };
  const state = {
    tokens: contextTokens(payload.transcriptPath),
    modelWindow: payload.modelWindow,
    compactionWindow: configuredCompactionWindow(payload.model, env, scope),
    debriefedAt: session.debrief?.tokens ?? null,
  };
  return pressureOf(state, terms.settings);
}

function remembered(session: Session, turn: Turn, reviewed: Review, { blocking }: Decision): Partial<Session> {
  const questions = reviewed.findings.flatMap(({ check, items }) => (check === "escalation" && items) || []);
  return {
    standing: faultsIn(reviewed).map(({ badge, summary }) => `${badge}: ${summary}`),
    uncheckedClosing: reviewed.isCutShort ? `${session.uncheckedClosing}\n\n${turn.closing}` : "",
    escalated: [...session.escalated, ...questions],
    toldToAsk: session.toldToAsk || blocking.some(({ objection }) => objection?.asksOwner),
  };
}
