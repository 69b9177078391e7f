import { noticeOf } from "../base/log/notice.ts";
import { clip } from "../base/text/clip.ts";
import { pruneSnapshots } from "../evidence/changes/snapshots/snapshots.ts";
import { addSessionContext, CONTEXT_CHARS, type HookOutput } from "../hosts/claude-code/hook-output.ts";
import { isPlanningWithFilesInstalled, PLANNING_INSTALL_COMMANDS } from "../hosts/claude-code/planning-plugin.ts";
import { findPlan } from "../session/plans/find-plan.ts";
import { readSession } from "../session/state.ts";
import { recallHandover } from "./handover/keep-handover.ts";
import { type Hook, report } from "./hook.ts";
import { workspaceOf } from "./workspace-of.ts";

const BRIEFING = `overseer, an independent reviewer, checks each turn in this repository. It holds your plan and your closing message against the diff, the commands that you ran and the owner's words.
- For any work beyond a small edit, use planning-with-files in slug mode: keep task_plan.md, findings.md and progress.md under .planning/<date>-<slug>/.
- Write each task as a "- [ ]" item. Tick it only after the work is done, and drop none without the owner's word.
- Say that tests, a build or lint pass only if you ran them after your last edit. An honest report of a failure is always accepted.`;

const NOT_INSTALLED = `planning-with-files is not installed. In your first reply, give the owner these commands to type, and meanwhile write the three files yourself:
${PLANNING_INSTALL_COMMANDS.join("\n")}`;

export async function onSessionStart(hook: Hook<"SessionStart">): Promise<HookOutput> {
  const { payload, store, configuration, project } = hook;
  const { claudeDir, cacheDir } = configuration.places;
  store.prune();
  pruneSnapshots(cacheDir);
  if (project.marker === null) return {};

  const workspace = workspaceOf(hook);
  const id = payload.sessionId;
  const handover = payload.isAfterCompaction && recallHandover(store, id, findPlan(workspace, readSession(store, id)));
  const parts = [
    BRIEFING,
    !isPlanningWithFilesInstalled({ claudeDir, projectDir: workspace.launchDir }) && NOT_INSTALLED,
    handover && `Your context was compacted. This is handover.md. Read the plan files before you go on.\n\n${handover}`,
  ];
  const notices = configuration.problems.map(noticeOf);
  return {
    ...addSessionContext(clip(parts.filter(Boolean).join("\n\n"), CONTEXT_CHARS)),
    ...report(hook, { entry: null, planDir: null, notices }),
  };
}
