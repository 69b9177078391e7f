import type { Move } from "../../git/refs/ref-storage.ts";
import type { Status } from "../../git/worktree/status.ts";
import type { Picture } from "./picture.ts";

/** Commits bear whole seconds. */
export const isSince = (start: Picture, time: number): boolean => time > start.time - 1000;

/** How HEAD went from one picture to the other, as an unbroken chain. */
export function movesBetween({ repository, commits }: Status, start: Picture, end: Picture): Move[] {
  const moves: Move[] = [];
  let at = start.head;

  /** Where the log has a gap, the newest plain commits are taken for the turn's own. */
  function bridge(to: string | null): void {
    if (to === at) return;
    const base =
      commits.lineOf(to).find(({ id, time, parents }) => id === at || !isSince(start, time) || parents.length > 1)
        ?.id ?? null;
    moves.push(
      { from: at, to: base, action: "checkout", detail: "" },
      { from: base, to, action: "commit", detail: "" },
    );
  }

  for (const move of repository.refs.readLog("HEAD", [start.logEnd, end.logEnd])) {
    bridge(move.from);
    moves.push(move);
    at = move.to;
  }
  bridge(end.head);
  return moves;
}

/** The branches that these moves switched away from, each with the commit that it was last left at. */
export function branchesLeft(moves: Move[]): Map<string, string> {
  return new Map(
    moves.flatMap(({ action, detail, from }) => {
      const name = action === "checkout" ? /^moving from (\S+) to /.exec(detail)?.[1] : undefined;
      return name && from ? [[name, from] as const] : [];
    }),
  );
}
