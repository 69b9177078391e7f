import { writeEscalation } from "../base/log/write-log.ts";
import type { Settings } from "../base/settings/table.ts";
import { keepLatestRuns } from "../evidence/commands/latest-runs.ts";
import { readProjectScripts } from "../evidence/commands/project-scripts.ts";
import { configuredCompactionWindow } from "../hosts/claude-code/compaction-window.ts";
import { block, type HookOutput } from "../hosts/claude-code/hook-output.ts";
import { isAttended } from "../hosts/claude-code/payloads.ts";
import { contextTokens } from "../hosts/claude-code/transcript/read-tail.ts";
import { blocksAtStop } from "../review/budgets.ts";
import { pressureOf } from "../review/context-pressure.ts";
import { type Conclusion, conclude } from "../review/decide.ts";
import { type Inquiry, inquire } from "../session/inquire.ts";
import { rememberReviewed } from "../session/plans/plan-evidence.ts";
import { carryRuns } from "../session/session-record.ts";
import { type Session, updateSession } from "../session/state.ts";
import { type Turn, turnInProgress } from "../session/turn-in-progress.ts";
import type { Workspace } from "../session/workspace.ts";
import { alertOwner } from "./alert-owner.ts";
import { followDebrief } from "./handover/follow-debrief.ts";
import { type Hook, recordOf, report } from "./hook.ts";
import { workspaceOf } from "./workspace-of.ts";

export async function reviewStop(hook: Hook<"Stop">, background: Session["background"]): Promise<HookOutput> {
  const { payload, store, deadline } = hook;
  const workspace = workspaceOf(hook);
  const turn = turnInProgress(workspace, payload.session_id);
  const { settings } = turn.terms;
  const isWaiting = background.waitingFor !== "nothing";
  // An agent that was blocked with no counter to show for it could be blocked for ever.
  const mayBlock = () => !settings.advisory && (store.isDurable() || !payload.stop_hook_active);
  const ending = ({ turn }: Session, isBlocked: boolean) => ({
    background,
    hasLateEdits: false,
    turn: turn && { ...turn, isOpen: isBlocked || isWaiting },
  });

  if (!settings.recheck_after_block && payload.stop_hook_active && turn.session.blocks.lastStopBlocked) {
    updateSession(store, turn.id, (now) => ({
      ...ending(now, false),
      blocks: { ...now.blocks, lastStopBlocked: false },
    }));
    return isWaiting ? {} : yourGo(hook, settings, "The stop after the block was not reviewed.");
  }

  const inquiry = await inquire(workspace, {
    ...turn,
    kind: "stop",
    transcriptPath: payload.transcript_path,
    closing: payload.last_assistant_message,
    deadline,
    blocks: mayBlock() ? blocksAtStop(turn.session.blocks, payload.stop_hook_active) : null,
    isAttended: isAttended(hook.env),
    isPlanMode: payload.permission_mode === "plan",
    isWaitingOnBackground: isWaiting,
    measurePressure: () => measurePressure(hook, workspace, turn),
  });

  // Decided under the store's lock, so that no block goes uncounted.
  let conclusion!: Conclusion;
  updateSession(store, turn.id, (now) => {
    conclusion = conclude(inquiry, blocksAtStop(now.blocks, payload.stop_hook_active), mayBlock());
    return { ...ending(now, conclusion.entry.blocked), ...remembered(now, inquiry, conclusion) };
  });
  keepForLaterTurns(workspace, turn.id, inquiry, conclusion);

  const { entry } = conclusion;
  const { planDir, plan } = inquiry.evidence;
  const notices = [...conclusion.notices, ...followDebrief(store, turn, plan, conclusion.askedForHandover)];
  if (store.fault() !== null) {
    const text = `The state could not be saved (${store.fault()}), so a turn is blocked once at most.`;
    notices.push({ key: "state", text });
  }
  if (entry.needs_human) writeEscalation(recordOf(hook, entry), hook.configuration.places.dataDir);
  return {
    ...report(hook, { entry, planDir, notices }),
    ...(entry.blocked && block(entry.corrective_prompt)),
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
  { session, terms }: Turn,
) {
  const scope = { claudeDir: configuration.places.claudeDir, projectDir: workspace.launchDir };
  const state = {
    tokens: contextTokens(payload.transcript_path),
    modelWindow: payload.context_window?.context_window_size ?? null,
    compactionWindow: configuredCompactionWindow(payload.model, env, scope),
    debriefedAt: session.debrief?.tokens ?? null,
  };
  return pressureOf(state, terms.settings);
}

function remembered(
  session: Session,
  { evidence, wants }: Inquiry,
  { entry, blocks, standing }: Conclusion,
): Partial<Session> {
  return {
    blocks,
    standing,
    uncheckedClosing: entry.blocked && !wants("run-claims") ? `${session.uncheckedClosing}\n\n${evidence.closing}` : "",
    planDir: evidence.ownPlanDir ?? session.planDir,
    escalated: entry.needs_human ? [...session.escalated, entry.human_question] : session.escalated,
    toldToAsk: session.toldToAsk || (entry.blocked && entry.corrective_prompt.includes("AskUserQuestion")),
  };
}

function keepForLaterTurns(
  workspace: Workspace,
  id: string,
  { evidence, facts }: Inquiry,
  { standing }: Conclusion,
): void {
  const { record, plan } = evidence;
  const runs = [...record.earlierCommands, ...record.commands];
  carryRuns(workspace, id, record, runs.length > 0 ? keepLatestRuns(runs, readProjectScripts(workspace.root)) : []);
  if (plan && facts.review && standing.length === 0) rememberReviewed(workspace, plan);
}
