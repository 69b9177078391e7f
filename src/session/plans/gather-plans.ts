import { resolve } from "node:path";
import { CannotCheck } from "../../base/errors/cannot-check.ts";
import { pathWithin } from "../../base/files/paths.ts";
import { isFile } from "../../base/files/read.ts";
import type { BlameFacts } from "../../evidence/blame.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import { withoutBookkeeping } from "../../obligations/plans/bookkeeping.ts";
import { clientPlans } from "../../obligations/plans/client-plans.ts";
import { filesNamedBy, ownerPointsAt } from "../../obligations/plans/owner-points-at.ts";
import type { PlanEvidence } from "../../obligations/plans/plan-evidence.ts";
import { isSubstantive, plannableWork } from "../../review/plan/substantive-work.ts";
import type { Plans } from "../../review/turn.ts";
import type { SessionRecord } from "../session-record.ts";
import type { TurnInProgress } from "../turn-in-progress.ts";
import { searchDirectories, type Workspace } from "../workspace.ts";
import { earlierChecklists } from "./earlier-checklists.ts";
import { type FileFacts, planFilesOf, readFilePlan } from "./file-plans.ts";
import { type History, readTaskPlan } from "./plan-evidence.ts";
import { recallPlans } from "./plan-memory.ts";
import { hasWorkInHand, projectSources } from "./project-sources.ts";
import { planName } from "./read-plan.ts";
import { itemsOfDeletedPlan, type TaskPlanDirs } from "./task-plan-dirs.ts";

const MOST_PLAN_FILES = 50;
const MOST_NAMED_FILES = 20;

interface Sources {
  dirs: TaskPlanDirs;
  record: SessionRecord;
  blameFacts: BlameFacts;
  /** Null when the repository cannot be read. `changes` are the agent's, plans included. */
  scanned: (History & { changes: FileChange[]; tree: { isTurnOnly: boolean } }) | null;
}

/** Reads every plan of the turn. One that cannot be read costs only its own checks. */
export async function gatherPlans(workspace: Workspace, current: TurnInProgress, sources: Sources): Promise<Plans> {
  const { id, start } = current;
  const { dirs, record, blameFacts, scanned } = sources;
  const unreadable: string[] = [];
  async function attempt(read: () => PlanEvidence | null | Promise<PlanEvidence>): Promise<PlanEvidence[]> {
    try {
      return [(await read()) ?? []].flat();
    } catch (error) {
      if (!(error instanceof CannotCheck)) throw error;
      unreadable.push(error.message);
      return [];
    }
  }

  const ownerWords = record.ownerWords.map(({ text }) => text);
  const changes = scanned?.changes ?? [];
  const work = withoutBookkeeping(changes);
  const facts: FileFacts = {
    changes,
    isTurnOnly: scanned?.tree.isTurnOnly ?? false,
    earlier: earlierChecklists(workspace, id, record.since),
    named: existingFiles(workspace, filesNamedBy(ownerWords).slice(0, MOST_NAMED_FILES)),
    isImplementing: plannableWork(work).length > 0,
    blameFacts,
  };
  const taskPlanNames = dirs.all.map((dir) => planName(workspace, dir));
  const files = planFilesOf(facts).filter((path) => !taskPlanNames.includes(path));
  if (files.length > MOST_PLAN_FILES)
    unreadable.push(`Only the first ${MOST_PLAN_FILES} of ${files.length} changed plans were read.`);
  const [taskPlans = [], filePlans = []] = await Promise.all(
    [
      dirs.all.map((dir) => attempt(() => readTaskPlan(workspace, dir, { start, blameFacts, history: scanned }))),
      files.slice(0, MOST_PLAN_FILES).map((path) => attempt(() => readFilePlan(workspace, path, facts))),
    ].map(async (readings) => (await Promise.all(readings)).flat()),
  );

  const written = [...dirs.written.map((dir) => planName(workspace, dir)), ...filePlans.map(({ name }) => name)];
  const { events, uses } = recallPlans(workspace, id, record.activity, written);
  const others = [...filePlans, ...clientPlans(events, record.since, workspace.root)];
  const isCarriedOut = ({ name, plan, newTicks }: PlanEvidence) =>
    uses.includes(name) ||
    facts.named.includes(name) ||
    newTicks.length > 0 ||
    (others.length === 0 && (ownerWords.length === 0 || ownerPointsAt(plan, ownerWords)));
  const marked = taskPlans.map((plan) => ({ ...plan, isCarriedOut: isCarriedOut(plan) }));
  // A task_plan.md that is only lying there says nothing about a turn that has a plan of its own.
  const isInPlay = (plan: PlanEvidence) => plan.isCarriedOut || plan.vanished.length > 0 || others.length === 0;
  const each = [...marked.filter(isInPlay), ...others];

  const needsNone = each.length + unreadable.length + uses.length > 0 || !isSubstantive(plannableWork(work));
  const inProject = needsNone ? [] : projectSources(workspace);
  return {
    each,
    deleted: await itemsOfDeletedPlan(workspace, start, dirs, scanned?.checkout ?? null),
    unreadable,
    leftOutOfEdits: changes.flatMap(({ path }) => (work.some((change) => change.path === path) ? [] : path)),
    hasUnreadPlan: uses.length > 0 || inProject.some((source) => hasWorkInHand(workspace, source)),
    projectSource: inProject[0] ?? null,
  };
}

/** Those of the names that are files in the repository, as paths from the root. */
const existingFiles = (workspace: Workspace, names: string[]): string[] =>
  names.flatMap((name) => {
    const file = searchDirectories(workspace)
      .map((dir) => resolve(dir, name))
      .find(isFile);
    return (file && pathWithin(workspace.root, file)) || [];
  });
