import { type Move, readMoves } from "../../git/history/reflog.ts";
import type { Overlay, Status } from "../../git/worktree/status.ts";
import type { Contents } from "../contents.ts";
import { mergeVersions } from "./merge.ts";
import type { Picture } from "./picture.ts";

const MAKES_COMMIT = /^(commit|commit \((initial|amend)\)|revert|am)$/;

/** What takes the turn's own commits out of the last HEAD again, and leaves in those that came from elsewhere. */
export function undoOwnCommits(status: Status, contents: Contents, start: Picture, end: Picture): Overlay {
  const { trees, commits } = status;
  const undoings = new Map<string | null, Overlay>([[start.head, new Map()]]);
  const undoingOf = (commit: string | null): Overlay => undoings.get(commit) ?? new Map();

  function afterOwn({ from, to }: Move): Overlay {
    return new Map([...trees.compare(from, to).map(({ path, before }) => [path, before] as const), ...undoingOf(from)]);
  }

  /** A merge, a pull or a rebase keeps the turn's work, on either side, and adds that of others. */
  function afterArrival({ from, to }: Move): Overlay {
    const undoing: Overlay = new Map();
    for (const source of new Set([from, ...(to === null ? [] : commits.read(to).parents)])) {
      for (const [path, ours] of undoingOf(source)) {
        const theirs = undoing.has(path) ? (undoing.get(path) ?? null) : trees.versionAt(to, path);
        undoing.set(path, mergeVersions(contents, path, { base: trees.versionAt(source, path), ours, theirs }));
      }
    }
    return undoing;
  }

  for (const move of movesBetween(status, start, end)) {
    const { from, to, action } = move;
    if (undoings.has(to)) continue;
    const goesBack = action === "reset" && from !== null && to !== null && commits.isHeldBy(to, [from]);
    if (goesBack || MAKES_COMMIT.test(action)) undoings.set(to, afterOwn(move));
    else undoings.set(to, action === "checkout" || action === "reset" ? new Map() : afterArrival(move));
  }
  return undoingOf(end.head);
}

/** An unbroken chain, in which a whole rebase is one move. */
function movesBetween({ repository, commits }: Status, start: Picture, end: Picture): Move[] {
  const moves: Move[] = [];
  let [at, isRebasing] = [start.head, false];

  /** Where the log has a gap, the newest plain commits are taken for the turn's own. */
  function bridge(to: string | null): void {
    if (to === at) return;
    const isOwn = (id: string, time: number) => id !== at && time > start.time - 1000;
    const base = commits.lineOf(to).find(({ id, time, parents }) => !isOwn(id, time) || parents.length > 1)?.id ?? null;
    moves.push({ from: at, to: base, action: "checkout" }, { from: base, to, action: "commit" });
  }

  for (const move of readMoves(repository, start.logEnd, end.logEnd)) {
    const rebase = isRebasing && moves.at(-1);
    if (rebase) rebase.to = move.to;
    else {
      bridge(move.from);
      moves.push({ ...move });
    }
    isRebasing = move.action.endsWith("(start)") || (isRebasing && !/\((finish|abort)\)$/.test(move.action));
    at = move.to;
  }
  bridge(end.head);
  return moves;
}
