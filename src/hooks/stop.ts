import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { ownerDisarmedSince } from "../session/arming/owner-actions.ts";
import type { Project } from "../session/arming/project.ts";
import { backgroundAfter } from "../session/background-work.ts";
import { readSession, type Session, updateSession } from "../session/state.ts";
import { alertOwner } from "./alert-owner.ts";
import type { Hook } from "./hook.ts";

/** Enough of a closing message for its first line to be masked whole. */
const OPENING_CHARS = 2000;

export async function onStop(hook: Hook<"Stop">): Promise<HookOutput> {
  const { payload, store } = hook;
  const session = readSession(store, payload.sessionId);
  const background = backgroundAfter(payload, session.background);
  const project = projectUnderReview(hook, session);
  if (project) {
    const headStart = await headStartIfDue(hook, project, session);
    return (await import("./review-stop.ts")).reviewStop({ ...hook, project, headStart }, background);
  }

  if (session.turn || !Bun.deepEquals(background, session.background))
    updateSession(store, payload.sessionId, () => ({ turn: null, background }));
  return background.waitingFor === "nothing" ? announceUnreviewed(hook) : {};
}

/** After a shell command the whole tree will most likely be scanned. A wrong guess only costs a little time. */
async function headStartIfDue({ payload, env }: Hook<"Stop">, { root }: Project, { turn }: Session) {
  const { hasUsedShell } = await import("../hosts/claude-code/transcript/read-tail.ts");
  if (turn && !hasUsedShell(payload.transcriptPath, turn.startedAt)) return undefined;
  return (await import("../evidence/git/worktree/begin-scan.ts")).giveHeadStart(root, env);
}

/** A turn that began armed is reviewed even if the marker has gone since, unless the owner took it away. */
function projectUnderReview({ project, store }: Hook, { turn }: Session): Project | null {
  if (project.marker !== null) return project;
  if (!turn?.isOpen || ownerDisarmedSince(store, turn.marker, turn.startedAt)) return null;
  return { root: turn.root, isGit: true, marker: turn.marker };
}

async function announceUnreviewed(hook: Hook<"Stop">): Promise<HookOutput> {
  const { settings, key } = hook.configuration;
  if (!settings.notify || !settings.notify_done) return {};
  const { createRedactor } = await import("../base/secrets/redact.ts");
  const opening = hook.payload.closing.trim().slice(0, OPENING_CHARS);
  const [firstLine] = createRedactor(key ? [key.value] : [])(opening).split("\n");
  return alertOwner(hook, "your go", firstLine || "Claude has finished.");
}
