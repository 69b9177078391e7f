import { orElse } from "../base/errors/cannot-check.ts";
import { noticeOf } from "../base/log/notice.ts";
import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { contextTokens, lastMessages } from "../hosts/claude-code/transcript/read-tail.ts";
import { parsePlan } from "../obligations/plans/parse-plan.ts";
import { findPlan } from "../session/plans/find-plan.ts";
import { planName, readPlanFile } from "../session/plans/read-plan.ts";
import { updateSession } from "../session/state.ts";
import { handoverText, MESSAGES_KEPT } from "./handover/handover.ts";
import { keepHandover } from "./handover/keep-handover.ts";
import { type Hook, report } from "./hook.ts";
import { workspaceOf } from "./workspace-of.ts";

export function onPreCompact(hook: Hook<"PreCompact">): HookOutput {
  const { sessionId: id, transcriptPath: transcript, trigger } = hook.payload;
  const workspace = workspaceOf(hook);
  const session = updateSession(workspace.store, id, () => ({ debrief: null }));
  const planDir = findPlan(workspace, session);
  const readPlan = (dir: string) => ({ name: planName(workspace, dir), plan: parsePlan(readPlanFile(workspace, dir)) });
  const text = handoverText({
    time: new Date(),
    trigger,
    tokens: contextTokens(transcript),
    plan: planDir === null ? null : orElse(() => readPlan(planDir), null),
    standing: session.standing,
    messages: lastMessages(transcript, MESSAGES_KEPT).map(workspace.redact),
  });
  const error = keepHandover(workspace.store, id, planDir, text);
  const summary = "The context is being compacted. The agent gets a handover afterwards.";
  const notices = error ? [noticeOf(error)] : [];
  return report(hook, { entry: { badge: "HANDOVER", summary, error }, planDir, notices });
}
