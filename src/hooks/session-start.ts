import { orElse } from "../base/errors/cannot-check.ts";
import { noticeOf } from "../base/log/notice.ts";
import { clip } from "../base/text/clip.ts";
import { printable } from "../base/text/printable.ts";
import { pruneSnapshots } from "../evidence/changes/snapshots/snapshots.ts";
import { addSessionContext, CONTEXT_CHARS, type HookOutput } from "../hosts/claude-code/hook-output.ts";
import { isPlanningWithFilesInstalled, PLANNING_INSTALL_COMMANDS } from "../hosts/claude-code/planning-plugin.ts";
import { planningWithFiles } from "../obligations/plans/sources/planning-with-files.ts";
import { canGateBlock } from "../review/plan/no-plan.ts";
import { recordPresence } from "../session/neighbours.ts";
import { inheritFindings } from "../session/open-findings.ts";
import { findPlan } from "../session/plans/find-plan.ts";
import { projectSources } from "../session/plans/project-sources.ts";
import { planName } from "../session/plans/read-plan.ts";
import { readSession } from "../session/state.ts";
import { scanCheckout, type Workspace } from "../session/workspace.ts";
import { recallHandover } from "./handover/keep-handover.ts";
import { type Hook, report } from "./hook.ts";
import { workspaceOf } from "./workspace-of.ts";

const OPENING =
  "overseer, an independent reviewer, checks each turn in this repository. It holds your plan and your closing message against the diff, the commands that you ran and the owner's words.";
const RULES = `- Tick an item only after the work is done, and drop none without the owner's word.
- Say that tests, a build or lint pass only if you ran them after your last edit. An honest report of a failure is always accepted.`;

const ASK_FOR_A_PLAN = `- For any work beyond a small edit, use planning-with-files in slug mode: keep task_plan.md, findings.md and progress.md under .planning/<date>-<slug>/, and write each task as a "- [ ]" item. A plan that the owner approved in plan mode, or your own task list, will do in its place.`;

const NOT_INSTALLED = `planning-with-files is not installed. In your first reply, give the owner these commands to type, and meanwhile write the three files yourself:
${PLANNING_INSTALL_COMMANDS.join("\n")}`;

const usePlansOf = (sources: string[]) =>
  `- This project plans with ${sources.join(" and ")}. Keep the plan for any work beyond a small edit there, and start no second one.`;

async function onlyPlanOf(workspace: Workspace): Promise<string | null> {
  const { onlyPlanIn } = await import("../session/plans/find-elsewhere.ts");
  // The Stop meets the same fault, and tells the owner.
  return scanCheckout(workspace, null)
    .then(onlyPlanIn)
    .catch(() => null);
}

export async function onSessionStart(hook: Hook<"SessionStart">): Promise<HookOutput> {
  const { payload, store, configuration, project } = hook;
  const { claudeDir, cacheDir } = configuration.places;
  store.prune();
  pruneSnapshots(cacheDir);
  if (project.marker === null) return {};

  const workspace = workspaceOf(hook);
  const id = payload.sessionId;
  if (payload.isCleared) {
    const { beginClearedSession } = await import("../session/turn-start.ts");
    recordPresence(workspace, id, payload.transcriptPath);
    await beginClearedSession(workspace, id, project.marker);
  }
  const sources = projectSources(workspace);
  const mayAsk = sources.length === 0 && canGateBlock(configuration.settings);
  // An agent that was asked for a plan would start a second one beside a plan that lies in another folder.
  const planDir =
    orElse(() => findPlan(workspace, readSession(store, id)), null) ?? (mayAsk ? await onlyPlanOf(workspace) : null);
  const handover = payload.isAfterCompaction && recallHandover(store, id, planDir);
  const inUse = [
    ...(planDir === null ? [] : [`${planningWithFiles.name} (${printable(planName(workspace, planDir))})`]),
    ...sources.map(({ name }) => name),
  ];
  const asksForPlan = mayAsk && planDir === null;
  const planning = inUse.length > 0 ? usePlansOf(inUse) : asksForPlan && ASK_FOR_A_PLAN;
  const parts = [
    [OPENING, planning, RULES].filter(Boolean).join("\n"),
    asksForPlan && !isPlanningWithFilesInstalled({ claudeDir, projectDir: workspace.launchDir }) && NOT_INSTALLED,
    handover && `Your context was compacted. This is handover.md. Read the plan files before you go on.\n\n${handover}`,
  ];
  const notices = [
    ...configuration.problems.map(noticeOf),
    ...(payload.isCleared ? inheritFindings(workspace, id) : []),
  ];
  return {
    ...addSessionContext(clip(parts.filter(Boolean).join("\n\n"), CONTEXT_CHARS)),
    ...report(hook, { entry: null, planDir: null, notices }),
  };
}
