import { known } from "../base/errors/known.ts";
import type { FileChange } from "../evidence/changes/file-change.ts";
import { isIgnored } from "../evidence/git/is-ignored.ts";
import { isMachineWritten } from "../evidence/machine-written.ts";
import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { bareTurn } from "../session/bare-turn.ts";
import { modelFor } from "../session/model-for.ts";
import { oldCodeTest } from "../session/old-code.ts";
import { readPast } from "../session/open-findings.ts";
import { ownerWordsSoFar } from "../session/owner-words-so-far.ts";
import { findPlan } from "../session/plans/find-plan.ts";
import { rulesOfTurn } from "../session/terms.ts";
import type { TurnInProgress } from "../session/turn-in-progress.ts";
import type { Workspace } from "../session/workspace.ts";
import type { Hook } from "./hook.ts";

/** Holds the lines that one edit added against the rulebook. */
export async function auditEdit(
  hook: Hook<"PostToolUse">,
  workspace: Workspace,
  { id, session, start, terms: { settings, exempt } }: TurnInProgress,
  change: FileChange,
): Promise<HookOutput> {
  const { root, env } = workspace;
  const reviewer = modelFor(workspace, { settings, urgency: "edit", deadline: hook.deadline });
  if (reviewer.model.kind === "unknown") return {};
  const { rules } = await rulesOfTurn(workspace, start, { paths: [change.path], changes: [] });
  if (rules.files.length === 0 || isMachineWritten(change) || isIgnored(root, change.path, env)) return {};

  const startedAt = session.turn?.startedAt ?? null;
  const ownerWords = ownerWordsSoFar(workspace, id, hook.payload.transcriptPath, startedAt);
  const turn = bareTurn({
    occasion: "edit",
    root,
    startedAt: startedAt ?? ownerWords.at(-1)?.time ?? 0,
    settings,
    ownerWords,
    edits: [change],
    stoodBefore: oldCodeTest(workspace, session.planDir, start?.snapshot ?? null),
    rulebook: known({ rules, exempt }),
    past: readPast(workspace, id),
    blocks: settings.advisory ? null : session.blocks,
  });
  return (await import("./mid-turn.ts")).reviewMidTurn(hook, turn, reviewer, findPlan(workspace, session));
}
