import { isSameVersion } from "../../git/objects/version.ts";
import type { Move } from "../../git/refs/ref-storage.ts";
import type { Overlay, Status } from "../../git/worktree/status.ts";
import type { Contents } from "../contents.ts";
import { openAuthorship } from "./authorship.ts";
import type { TurnCommands } from "./git-commands.ts";
import { isSince, movesBetween } from "./head-moves.ts";
import { mergeVersions } from "./merge.ts";
import type { Layout, Picture } from "./picture.ts";

/** What happened in git's history between two pictures. */
export interface TurnHistory {
  start: Picture;
  end: Picture;
  commands: TurnCommands;
  moves: Move[];
  /** A commit as it would be without the turn's own commits. What came from elsewhere stays in. */
  withoutOwn(commit: string | null): Promise<Layout>;
}

const MAKES_COMMIT = /^(commit|commit \((initial|amend)\)|revert|am)$/;
const ONLY_SWITCHES = /^(checkout|reset)$|\(start\)$/;
const MOST_REBASED = 200;

/** An "undoing" below is the overlay that takes the turn's own commits out of a commit again. */
export async function traceTurn(
  status: Status,
  contents: Contents,
  { start, end, commands }: Pick<TurnHistory, "start" | "end" | "commands">,
): Promise<TurnHistory> {
  const { trees, commits } = status;
  const authorship = openAuthorship(status, start, commands);
  const undoings = new Map<string | null, Overlay>([[start.head, new Map()]]);

  /** A commit that HEAD's log does not explain is judged by itself and by its parents. */
  async function undoingOf(id: string | null): Promise<Overlay> {
    const known = undoings.get(id);
    if (known || id === null || !isSince(start, commits.read(id).time)) return known ?? new Map();
    const { parents } = commits.read(id);
    const [parent] = parents;
    const isOwn = parent !== undefined && parents.length === 1 && (await authorship.isOwn(commits.read(id)));
    const undoing = isOwn ? await undoStep(parent, id) : await inherit(id, parents, new Map());
    undoings.set(id, undoing);
    return undoing;
  }

  async function undoStep(from: string | null, to: string | null): Promise<Overlay> {
    const step = trees.compare(from, to).map(({ path, before }) => [path, before] as const);
    return new Map([...step, ...(await undoingOf(from))]);
  }

  /** A merge, a pull or a rebase keeps the turn's work from each of its sources, and adds that of others. */
  async function inherit(to: string | null, sources: (string | null)[], own: Overlay): Promise<Overlay> {
    const undoing = new Map(own);
    for (const source of new Set(sources)) {
      for (const [path, ours] of await undoingOf(source)) {
        const theirs = undoing.has(path) ? (undoing.get(path) ?? null) : trees.versionAt(to, path);
        undoing.set(path, mergeVersions(contents, path, { base: trees.versionAt(source, path), ours, theirs }));
      }
    }
    return undoing;
  }

  function isOwnMove({ from, to, action }: Move, rebased: string | null): boolean {
    if (from === null || to === null) return MAKES_COMMIT.test(action);
    if (action === "reset") return commits.isHeldBy(to, [from]);
    const { parents, subject } = commits.read(to);
    // At an `edit` stop, going on with staged changes amends the commit.
    if (action.endsWith("(continue)")) return parents[0] === commits.read(from).parents[0];
    // After a conflict, a plain commit can finish one that is being rebased.
    const rebasedCommits = commits.lineOf(action === "commit" ? rebased : null).take(MOST_REBASED);
    return MAKES_COMMIT.test(action) && !rebasedCommits.some((commit) => commit.subject === subject);
  }

  async function undoArrival({ from, to, action }: Move): Promise<Overlay> {
    if (to === null || ONLY_SWITCHES.test(action)) return undoingOf(to);
    if (action === "commit") return inherit(to, [from], new Map());
    const { parents } = commits.read(to);
    if (action === "commit (merge)") {
      // What a merge commit changes where both sides agree was written by hand.
      const agree = (path: string) =>
        isSameVersion(trees.versionAt(from, path), trees.versionAt(parents[1] ?? null, path));
      const byHand = trees.compare(from, to).filter(({ path }) => agree(path));
      return inherit(to, [from, ...parents], new Map(byHand.map(({ path, before }) => [path, before])));
    }
    const isInherited = from === null || (isSince(start, commits.read(from).time) && commits.isHeldBy(from, [to]));
    return inherit(to, isInherited ? [] : [from], await undoingOf(to));
  }

  const moves = movesBetween(status, start, end);
  // The commit that an unfinished rebase started from.
  let rebased: string | null = null;
  for (const move of moves) {
    const { from, to, action } = move;
    if (action.endsWith("(start)")) rebased = from;
    // A commit is split by going back to its parent, which the rebase has passed before.
    const splitsCommit = rebased !== null && action === "reset" && to !== start.head;
    if (!undoings.has(to) || splitsCommit) {
      const isOwn = isOwnMove(move, rebased);
      if (isOwn && to !== null && action !== "reset") authorship.claim(commits.read(to));
      undoings.set(to, await (isOwn ? undoStep(from, to) : undoArrival(move)));
    }
    if (rebased === null || !(/\((finish|abort)\)$/.test(action) || move === moves.at(-1))) continue;
    if (to !== rebased && to !== start.head) undoings.set(to, await inherit(to, [rebased], await undoingOf(to)));
    rebased = null;
  }
  return { start, end, commands, moves, withoutOwn: async (head) => ({ head, overlay: await undoingOf(head) }) };
}
