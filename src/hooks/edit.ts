import { basename, dirname, resolve } from "node:path";
import { orElse } from "../base/errors/cannot-check.ts";
import { DIFFED_FILE_BYTES, hasTooManyLines } from "../base/files/limits.ts";
import { pathWithin, realPath } from "../base/files/paths.ts";
import { readText } from "../base/files/read.ts";
import { isSecretFile } from "../base/secrets/secret-files.ts";
import { diffTexts } from "../evidence/changes/diff-texts.ts";
import { addedLines } from "../evidence/changes/file-change.ts";
import { editedText } from "../hosts/claude-code/edited-text.ts";
import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { planDirectoryOf, TASK_PLAN_FILE } from "../obligations/plans/plan-files.ts";
import { findProject } from "../session/arming/project.ts";
import { recordEdit } from "../session/neighbours.ts";
import { readPlanFile } from "../session/plans/read-plan.ts";
import { updateSession } from "../session/state.ts";
import { turnInProgress } from "../session/turn-in-progress.ts";
import { meetPlan } from "../session/turn-start.ts";
import { bookkeepingTest } from "../session/workspace.ts";
import type { Hook } from "./hook.ts";
import { workspaceOf } from "./workspace-of.ts";

/** A smaller edit waits for the audit at Stop. */
const AUDITED_CHARS = 120;

export async function onToolUse(hook: Hook<"PostToolUse">): Promise<HookOutput> {
  const { payload, project } = hook;
  if ("command" in payload) return (await import("./warn-of-loss.ts")).warnOfLoss(hook, payload.command);
  const given = resolve(payload.cwd, payload.file);
  const file = realPath(given);
  const path = pathWithin(realPath(project.root), file);
  if (!path) return {};
  const absolute = resolve(project.root, path);
  const holder = findProject(dirname(absolute));
  if (holder.isGit && holder.root !== project.root) return {};

  const workspace = workspaceOf(hook);
  const turn = turnInProgress(workspace, payload.sessionId);
  if (turn.session.turn?.isOpen === false) updateSession(workspace.store, turn.id, () => ({ hasLateEdits: true }));
  const edited = () => editedText(payload, () => orElse(() => readText(file, DIFFED_FILE_BYTES), null) ?? "");
  const planDir = planDirectoryOf(absolute);
  if (planDir !== null) {
    recordEdit(workspace, turn.id, path, []);
    updateSession(workspace.store, turn.id, () => ({ planDir }));
    const earlierText = () =>
      basename(file) === TASK_PLAN_FILE ? workspace.redact(edited().before) : readPlanFile(workspace, planDir);
    const start = turn.start && meetPlan(workspace, turn.id, turn.start, planDir, earlierText);
    const pinned = { ...turn, start, session: { ...turn.session, planDir } };
    return (await import("./review-ticks.ts")).reviewTicks(hook, workspace, pinned);
  }
  if (bookkeepingTest(workspace, turn.session.planDir)(path)) return {};

  const { before, after } = edited();
  if (turn.session.turn && /\.(?:md|markdown|json)$/i.test(path)) {
    const { noteEditedPlan } = await import("../session/plans/earlier-checklists.ts");
    noteEditedPlan(workspace, { id: turn.id, turnStartedAt: turn.session.turn.startedAt }, path, { before, after });
  }
  const isQuotable =
    !isSecretFile(path) && [before, after].every((text) => text.length <= DIFFED_FILE_BYTES && !hasTooManyLines(text));
  const change = isQuotable ? diffTexts(before, after, workspace.redact) : { hunks: [] };
  const texts = addedLines(change).map(({ text }) => text);
  recordEdit(workspace, turn.id, path, texts);

  const { rule_check_edits, max_blocks } = turn.terms.settings;
  if (!rule_check_edits || turn.session.blocks.atEdits >= max_blocks || texts.join("\n").length <= AUDITED_CHARS)
    return {};
  const whole = { path, kind: "modified", from: null, withheld: null, note: null, modifiedAt: null } as const;
  const made = { ...whole, hunks: change.hunks, added: texts.length, removed: 0 };
  return (await import("./audit-edit.ts")).auditEdit(hook, workspace, turn, made);
}
