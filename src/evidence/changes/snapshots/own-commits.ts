import { isSameVersion } from "../../git/objects/version.ts";
import type { Move } from "../../git/refs/ref-storage.ts";
import type { Overlay, Status } from "../../git/worktree/status.ts";
import type { Contents } from "../contents.ts";
import { mergeVersions } from "./merge.ts";
import type { Picture } from "./picture.ts";

const MAKES_COMMIT = /^(commit|commit \((initial|amend)\)|revert|am)$/;

/** Commits bear whole seconds. */
const isSince = (start: Picture, time: number) => time > start.time - 1000;

/** What takes the turn's own commits out of the last HEAD again, and leaves in those that came from elsewhere. */
export function undoOwnCommits(status: Status, contents: Contents, start: Picture, end: Picture): Overlay {
  const { trees, commits } = status;
  const undoings = new Map<string | null, Overlay>([[start.head, new Map()]]);
  const undoingOf = (commit: string | null): Overlay => undoings.get(commit) ?? new Map();

  function isOwn({ from, to, action }: Move): boolean {
    if (from === null || to === null) return MAKES_COMMIT.test(action);
    if (action.includes("cherry-pick")) return isSince(start, commits.read(to).authoredAt);
    return action === "reset" ? commits.isHeldBy(to, [from]) : MAKES_COMMIT.test(action);
  }

  function afterOwn({ from, to }: Move): Overlay {
    return new Map([...trees.compare(from, to).map(({ path, before }) => [path, before] as const), ...undoingOf(from)]);
  }

  /** A merge, a pull or a rebase keeps the turn's work, on either side, and adds that of others. */
  function afterArrival({ from, to, action }: Move): Overlay {
    const parents = to === null ? [] : commits.read(to).parents;
    // What a merge commit changes where both sides agree was written by hand.
    const agree = (path: string) =>
      isSameVersion(trees.versionAt(from, path), trees.versionAt(parents[1] ?? null, path));
    const byHand = action === "commit (merge)" ? trees.compare(from, to).filter(({ path }) => agree(path)) : [];
    const undoing: Overlay = new Map(byHand.map(({ path, before }) => [path, before]));
    for (const source of new Set([from, ...parents])) {
      for (const [path, ours] of undoingOf(source)) {
        const theirs = undoing.has(path) ? (undoing.get(path) ?? null) : trees.versionAt(to, path);
        undoing.set(path, mergeVersions(contents, path, { base: trees.versionAt(source, path), ours, theirs }));
      }
    }
    return undoing;
  }

  for (const move of movesBetween(status, start, end)) {
    const { to, action } = move;
    if (undoings.has(to)) continue;
    if (isOwn(move)) undoings.set(to, afterOwn(move));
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
    const base =
      commits.lineOf(to).find(({ id, time, parents }) => id === at || !isSince(start, time) || parents.length > 1)
        ?.id ?? null;
    moves.push(
      { from: at, to: base, action: "checkout", detail: "" },
      { from: base, to, action: "commit", detail: "" },
    );
  }

  for (const move of repository.refs.readLog("HEAD", [start.logEnd, end.logEnd])) {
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
