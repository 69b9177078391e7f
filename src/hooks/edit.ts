import { basename, resolve } from "node:path";
import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { planDirectoryOf, TASK_PLAN_FILE } from "../obligations/plans/plan-files.ts";
import { recordEdit } from "../session/neighbours.ts";
import { readPlanFile } from "../session/plans/read-plan.ts";
import { updateSession } from "../session/state.ts";
import { turnInProgress } from "../session/turn-in-progress.ts";
import { meetPlan } from "../session/turn-start.ts";
import { bookkeepingTest } from "../session/workspace.ts";
import { editedFile, editedLines } from "./edited-lines.ts";
import type { Hook } from "./hook.ts";
import { MAY_HOLD_PLAN } from "./small-edit.ts";
import { workspaceOf } from "./workspace-of.ts";

export async function onToolUse(hook: Hook<"PostToolUse">): Promise<HookOutput> {
  const { payload, project } = hook;
  if ("command" in payload) return (await import("./warn-of-loss.ts")).warnOfLoss(hook, payload.command);
  const edited = editedFile(payload, project);
  if (edited === null) return {};
  const { path } = edited;

  const workspace = workspaceOf(hook);
  const turn = turnInProgress(workspace, payload.sessionId);
  if (turn.session.turn?.isOpen === false) updateSession(workspace.store, turn.id, () => ({ hasLateEdits: true }));
  const planDir = planDirectoryOf(resolve(project.root, path));
  if (planDir !== null) {
    recordEdit(workspace, turn.id, path, []);
    updateSession(workspace.store, turn.id, () => ({ planDir }));
    const earlierText = () =>
      basename(path) === TASK_PLAN_FILE ? workspace.redact(edited.text().before) : readPlanFile(workspace, planDir);
    const start = turn.start && meetPlan(workspace, turn.id, turn.start, planDir, earlierText);
    const pinned = { ...turn, start, session: { ...turn.session, planDir } };
    return (await import("./review-ticks.ts")).reviewTicks(hook, workspace, pinned);
  }
  if (bookkeepingTest(workspace, turn.session.planDir)(path)) return {};

  const { before, after } = edited.text();
  if (turn.session.turn && MAY_HOLD_PLAN.test(path)) {
    const { noteEditedPlan } = await import("../session/plans/earlier-checklists.ts");
    noteEditedPlan(workspace, { id: turn.id, turnStartedAt: turn.session.turn.startedAt }, path, { before, after });
  }
  const { hunks, added, isWorthAuditing } = editedLines(path, { before, after }, workspace.redact);
  recordEdit(workspace, turn.id, path, added);

  const { rule_check_edits, max_blocks } = turn.terms.settings;
  if (!rule_check_edits || turn.session.blocks.atEdits >= max_blocks || !isWorthAuditing) return {};
  const whole = { path, kind: "modified", from: null, withheld: null, note: null, modifiedAt: null } as const;
  const made = { ...whole, hunks, added: added.length, removed: 0 };
  return (await import("./audit-edit.ts")).auditEdit(hook, workspace, turn, made);
}
