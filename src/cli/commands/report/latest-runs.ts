import { fieldsOf, timeIn } from "./line.ts";
import { RUN_LABELS } from "./report.ts";
import type { Newest, Tally, TreeTally } from "./tally.ts";

/** The last run of one kind in one working tree. Its `outcome` is its state as things now stand. */
export interface LatestRun extends Newest {
  kind: string;
  tree: TreeTally;
  endedAt: number;
  /** When another session last changed source in that tree. */
  changedAt: number;
}

/** `removed` holds the worktrees that are gone. Nothing can be run there again, so a later pass elsewhere stands for it. */
export function latestRuns({ trees }: Tally, removed: ReadonlySet<string>): LatestRun[] {
  const runs = [...trees.values()].flatMap((tree) => [...RUN_LABELS.keys()].flatMap((kind) => latestOf(kind, tree)));
  const passedSince = ({ kind, tree, endedAt }: LatestRun) =>
    runs.some(
      (other) =>
        other.kind === kind &&
        other.tree.mainRepo === tree.mainRepo &&
        other.endedAt > endedAt &&
        (other.outcome === "green" || other.outcome === "stale"),
    );
  return runs.filter((run) => !removed.has(run.line.repo) || !passedSince(run));
}

function latestOf(kind: string, tree: TreeTally): LatestRun[] {
  const sessions = [...tree.work.values()];
  const newestFirst = sessions.flatMap(({ runs }) => runs.get(kind) ?? []).sort((a, b) => b.line.time - a.line.time);
  let latest: (Newest & { endedAt: number }) | undefined;
  for (const run of newestFirst) {
    // A line tells only of runs that came before it.
    if (latest && run.line.time < latest.endedAt) break;
    const endedAt = timeIn(fieldsOf(run.line), kind) || run.line.time;
    if (!latest || endedAt > latest.endedAt) latest = { ...run, endedAt };
  }
  if (!latest) return [];
  const { line, endedAt, outcome } = latest;
  // A session has weighed its own edits against the run already, and knows nothing of another's.
  const others = sessions.filter(({ runs }) => runs.get(kind)?.line !== line);
  const changedAt = others.reduce((last, { editedAt }) => Math.max(last, editedAt), 0);
  return [
    { ...latest, kind, tree, changedAt, outcome: outcome === "green" && changedAt > endedAt ? "stale" : outcome },
  ];
}
