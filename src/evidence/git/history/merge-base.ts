import type { Commit, Commits } from "./commits.ts";

const [OURS, THEIRS, BEHIND_A_BASE] = [1, 2, 4];

/** The newest commit that both hold. Null when they share none, or none was found among `mostCommits`. */
export function mergeBase(commits: Commits, ours: string, theirs: string, mostCommits = Number.POSITIVE_INFINITY) {
  const marks = new Map<string, number>();
  const markOf = (id: string) => marks.get(id) ?? 0;
  // Oldest first, so that the walk takes the newest commit next.
  const waiting: Commit[] = [];
  function reach(id: string, mark: number): void {
    if ((markOf(id) & mark) === mark) return;
    marks.set(id, markOf(id) | mark);
    const commit = commits.read(id);
    waiting.splice(waiting.findLastIndex(({ time }) => time < commit.time) + 1, 0, commit);
  }
  reach(ours, OURS);
  reach(theirs, THEIRS);

  const bases: string[] = [];
  while (marks.size <= mostCommits && waiting.some(({ id }) => !(markOf(id) & BEHIND_A_BASE))) {
    const { id, parents } = waiting.pop() as Commit;
    const isBase = markOf(id) === (OURS | THEIRS);
    if (isBase && !bases.includes(id)) bases.push(id);
    for (const parent of parents) reach(parent, markOf(id) | (isBase ? BEHIND_A_BASE : 0));
  }
  // Where clocks disagree, an ancestor of the best base can be found first.
  return bases.find((id) => !bases.some((other) => other !== id && commits.isHeldBy(id, [other]))) ?? null;
}
