import { CannotCheck, reasonOf } from "../base/errors/cannot-check.ts";
import { type BlameFacts, isAnothers, ownChanges, writtenSince } from "../evidence/blame.ts";
import type { Baseline, Checkout } from "../evidence/changes/checkout.ts";
import type { FileChange } from "../evidence/changes/file-change.ts";
import { waitForTranscript } from "../hosts/claude-code/transcript/wait-for-transcript.ts";
import type { VanishedItem } from "../obligations/plans/compare-plans.ts";
import { parsePlan } from "../obligations/plans/parse-plan.ts";
import { gatherBlameFacts } from "./blame-facts.ts";
import { findPlan } from "./plans/find-plan.ts";
import { deletedPlanDir, planChanges } from "./plans/plan-changes.ts";
import { firstSeenHead, type PlanEvidence, plansWrittenTo, readPlanEvidence } from "./plans/plan-evidence.ts";
import { readRecord, type SessionRecord } from "./session-record.ts";
import type { Turn } from "./turn-in-progress.ts";
import { scanCheckout, type Workspace } from "./workspace.ts";

const HOUR_MS = 3600_000;

export interface Tree {
  checkout: Checkout;
  baseline: Baseline;
  /** What the agent can be blamed for. */
  own: FileChange[];
  /** False when there was no snapshot, so that `own` holds whole files' changes since the baseline. */
  isTurnOnly: boolean;
  /** What can support a claim: everything since the baseline. Not worked out until it is needed. */
  wide(): Promise<FileChange[]>;
  isAnothers(change: FileChange): boolean;
}

export interface Evidence {
  /** The agent's last message, masked. */
  closing: string;
  record: SessionRecord;
  blameFacts: BlameFacts;
  /** Null when the repository could not be read. */
  tree: Tree | null;
  /** Set even when the plan there could not be read. */
  planDir: string | null;
  /** The same, if the session is known to have written to it in this turn. */
  ownPlanDir: string | null;
  plan: PlanEvidence | null;
  /** Set when the turn began with a plan and ends with none. */
  deletedPlan: VanishedItem[] | null;
  /** What could not be read, and why. */
  problems: string[];
}

export type TreeEvidence = Evidence & { tree: Tree };

interface Subject extends Turn {
  transcriptPath: string;
  closing: string;
}

export async function gatherEvidence(workspace: Workspace, subject: Subject): Promise<Evidence> {
  const { id, session, start, transcriptPath, closing } = subject;
  const problems: string[] = [];
  const noted = (error: unknown) => {
    problems.push(
      error instanceof CannotCheck ? error.message : `The repository could not be read: ${reasonOf(error)}`,
    );
    return null;
  };

  const [checkout, hasCaughtUp] = await Promise.all([
    scanCheckout(workspace, session.planDir).catch(noted),
    waitForTranscript(transcriptPath, closing),
  ]);
  const record = readRecord(workspace, id, transcriptPath, session.turn?.startedAt ?? null, hasCaughtUp);
  const blameFacts = gatherBlameFacts(workspace, id, session, record);
  const [ownPlanDir = null, ...otherDirs] = plansWrittenTo(workspace, session, blameFacts);
  const deletedDir = start && ownPlanDir === null ? deletedPlanDir(start, session.planDir) : null;
  const found = ownPlanDir ?? findPlan(workspace, session);
  // An older plan that lies beside a deleted one is not this turn's.
  const planDir = deletedDir && found && start?.plans[found] !== undefined ? null : found;
  const tree =
    checkout && (await readTree(workspace, { ...subject, checkout, planDir, record, blameFacts }).catch(noted));
  const plan =
    planDir &&
    (await readPlanEvidence(workspace, planDir, otherDirs, { start, blameFacts, history: tree }).catch(noted));
  const deletion =
    start && deletedDir && !planDir
      ? await planChanges(workspace, deletedDir, parsePlan(""), { start, checkout })
      : null;
  return {
    closing: workspace.redact(closing),
    record,
    blameFacts,
    tree,
    planDir,
    ownPlanDir,
    plan: plan || null,
    deletedPlan: deletion?.vanished ?? null,
    problems,
  };
}

type TreeSources = Subject & Pick<Tree, "checkout"> & Pick<Evidence, "planDir" | "record" | "blameFacts">;

async function readTree(
  workspace: Workspace,
  { checkout, planDir, record, blameFacts, session, start, terms }: TreeSources,
): Promise<Tree> {
  const firstSeen = planDir && firstSeenHead(workspace, planDir, start?.snapshot ? start.head : checkout.head);
  const baseline = await checkout.baseline(Date.now() - terms.settings.lookback_hours * HOUR_MS, firstSeen);
  let wideChanges: Promise<FileChange[]> | undefined;
  const wide = () => {
    wideChanges ??= checkout.changesFrom(baseline);
    return wideChanges;
  };
  // A worktree entered during the turn has no snapshot, but the commits that it came with are not the agent's.
  const enteredAt = session.turn && session.turn.root !== workspace.root ? session.turn.startedAt : null;
  const sinceStart = start?.snapshot
    ? await checkout.changesSince(start.snapshot)
    : enteredAt && (await checkout.changesFrom(await checkout.baseline(enteredAt)));
  const changes = sinceStart ? ownChanges(sinceStart, blameFacts) : await wide();
  // Where the snapshot is lost, or the last prompt could not take one, the files' own times must do.
  const lastPromptAt = session.turn?.isOpen ? 0 : (record.activity.idleSpans.at(-1)?.[1] ?? 0);
  return {
    checkout,
    baseline,
    own: writtenSince(changes, Math.max(lastPromptAt, sinceStart ? 0 : record.since)),
    isTurnOnly: Boolean(sinceStart),
    wide,
    isAnothers: (change) => isAnothers(change, { ...blameFacts, onlyEdited: false, idleSpans: [] }),
  };
}

/** A turn that changed nothing and ticked nothing. */
export const isIdle = ({ tree, plan }: Evidence): boolean => !tree?.own.length && !plan?.newTicks.length;

/** The open items that left the plan in this turn, or went with it. */
export const vanishedIn = ({ plan, deletedPlan }: Evidence): VanishedItem[] => plan?.vanished ?? deletedPlan ?? [];
