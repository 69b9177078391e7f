import { createRedactor } from "../base/secrets/redact.ts";
import { clip } from "../base/text/clip.ts";
import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { hasToolInFlight } from "../hosts/claude-code/transcript/read-tail.ts";
import { findPlan } from "../session/plans/find-plan.ts";
import { readSession } from "../session/state.ts";
import { alertOwner } from "./alert-owner.ts";
import { type Hook, report } from "./hook.ts";
import { workspaceOf } from "./workspace-of.ts";

const MESSAGE_CHARS = 1000;

export function onNotification(hook: Hook<"Notification">): HookOutput {
  const { payload, project, store } = hook;
  const { key } = hook.configuration;
  const session = readSession(store, payload.sessionId);
  const isBusy = () => session.background.waitingFor !== "nothing" || hasToolInFlight(payload.transcriptPath);
  if (payload.needsNobody || (payload.isIdle && isBusy())) return {};

  const workspace = project.marker === null ? null : workspaceOf(hook);
  const redact = workspace?.redact ?? createRedactor(key ? [key.value] : []);
  const message = clip(redact(payload.message), MESSAGE_CHARS) || "Claude is waiting for you.";
  return {
    ...alertOwner(hook, "Claude needs you", message),
    ...report(hook, {
      entry: { badge: "WAITING", summary: message },
      planDir: workspace && findPlan(workspace, session),
    }),
  };
}
