import { existsSync, lstatSync } from "node:fs";
import { resolve } from "node:path";
import { orElse } from "../base/errors/cannot-check.ts";
import { ifKnown } from "../base/errors/known.ts";
import { type BlameFacts, isAnothers, ownChanges, writtenSince } from "../evidence/blame.ts";
import type { Checkout } from "../evidence/changes/checkout.ts";
import type { FileChange } from "../evidence/changes/file-change.ts";
import { withCodeTimes } from "../evidence/changes/layout-only.ts";
import { withoutBookkeeping } from "../obligations/plans/bookkeeping.ts";
import { sourceOfPlan } from "../obligations/plans/plan-sources.ts";
import type { Tree } from "../review/turn.ts";
import { attempt } from "./attempt.ts";
import { firstSeenHead } from "./plans/plan-evidence.ts";
import type { SessionRecord } from "./session-record.ts";
import type { TurnInProgress } from "./turn-in-progress.ts";
import { bookkeepingTest, searchDirectories, type Workspace } from "./workspace.ts";

const HOUR_MS = 3600_000;

interface Sources {
  checkout: Checkout;
  planDir: string | null;
  record: SessionRecord;
  blameFacts: BlameFacts;
  /** The evidence reaches back to where the branch left this ref, in place of the last hours. */
  base?: string | undefined;
}

/** What the agent can be blamed for in a scanned tree, and the way to all else in it. */
export async function gatherTree(workspace: Workspace, current: TurnInProgress, sources: Sources) {
  const { session, start, terms } = current;
  const { checkout, planDir, record, blameFacts } = sources;
  const { root } = workspace;
  const firstSeen = planDir && firstSeenHead(workspace, planDir, start?.snapshot ? start.head : checkout.head);
  const baseline =
    sources.base === undefined
      ? await checkout.baseline(Date.now() - terms.settings.lookback_hours * HOUR_MS, firstSeen)
      : checkout.forkPoint(sources.base);
  let wideChanges: Promise<FileChange[]> | undefined;
  const wide = () => {
    wideChanges ??= checkout.changesFrom(baseline);
    return wideChanges;
  };
  // A worktree entered during the turn has no snapshot, but the commits that it came with are not the agent's.
  const enteredAt = session.turn && session.turn.root !== root ? session.turn.startedAt : null;
  const sinceStart = start?.snapshot
    ? await checkout.changesSince(start.snapshot, blameFacts.isAllSeen ? blameFacts.own.commands : [])
    : enteredAt && (await checkout.changesFrom(await checkout.baseline(enteredAt)));
  const changes = sinceStart ? ownChanges(sinceStart, blameFacts) : await wide();
  // Where the snapshot is lost, or the last prompt could not take one, the files' own times must do.
  const lastPromptAt = session.turn?.isOpen || record.since === 0 ? 0 : (record.activity.idleSpans.at(-1)?.[1] ?? 0);
  const withPlans = writtenSince(changes, Math.max(lastPromptAt, sinceStart ? 0 : record.since));
  const edits = withoutBookkeeping(withPlans);

  const findReferences = async () =>
    (await import("../evidence/references/find-references.ts")).findReferences({
      root,
      changes: edits,
      pathsAround: checkout.pathsAround,
    });
  const tree: Tree = {
    isTurnOnly: Boolean(sinceStart),
    paths: () => checkout.paths(),
    exists: (path) => searchDirectories(workspace).some((dir) => orElse(() => lstatSync(resolve(dir, path)), null)),
    writtenElsewhere: () => writtenElsewhere(workspace, sources),
    wide: () => attempt(wide().then(withoutBookkeeping)),
    pathsTouched: () => attempt(checkout.pathsTouchedSince(baseline)),
    references: () => attempt(findReferences()),
    hasObject: (id) => orElse(() => checkout.hasObject(id), null),
    delivery: () => attempt(checkout.delivery()),
  };

  async function earlierEdits(): Promise<FileChange[]> {
    const own = new Set(edits.map(({ path }) => path));
    const byOthers = { ...blameFacts, onlyEdited: false, idleSpans: [] };
    return (ifKnown(await tree.wide()) ?? []).filter(
      (change) => !own.has(change.path) && (change.modifiedAt ?? 0) < record.since && !isAnothers(change, byOthers),
    );
  }
  const dated = (some: FileChange[]) => withCodeTimes(some, record.activity.edits, root);
  return {
    tree,
    edits: dated(edits),
    changes: withPlans,
    earlierEdits: async () => dated(await earlierEdits()),
    checkout,
    baseline,
  };
}

function writtenElsewhere(workspace: Workspace, { checkout, blameFacts, planDir }: Sources): string[] {
  const isBookkeeping = bookkeepingTest(workspace, planDir);
  const written = new Set(blameFacts.own.edits.map(({ path }) => path));
  return [...written]
    .filter(
      (path) =>
        !checkout.has(path) && !isBookkeeping(path) && !sourceOfPlan(path) && existsSync(resolve(workspace.root, path)),
    )
    .map(workspace.redact);
}
