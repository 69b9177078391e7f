import { join } from "node:path";
import { CannotCheck } from "../../../base/errors/cannot-check.ts";
import type { ObjectStore } from "../objects/object-store.ts";
import { readLine } from "../read-bytes.ts";
import type { Repository } from "../repository.ts";

export interface Commit {
  id: string;
  tree: string;
  parents: string[];
  /** The first line of its message. */
  subject: string;
  /** When it was committed, in epoch milliseconds. Git keeps whole seconds. */
  time: number;
  /** When its change was first made, which a cherry-pick keeps. */
  authoredAt: number;
  /** A shallow clone holds nothing from before this commit. */
  isShallow: boolean;
}

export interface Commits {
  read(id: string): Commit;
  /** The commit, its first parent, and so on. */
  lineOf(id: string | null): Generator<Commit>;
  /** Whether `id` is one of `tips` or an ancestor of one. */
  isHeldBy(id: string, tips: string[]): boolean;
}

const LONGEST_WALK = 50_000;
/** A commit can bear an earlier time than its parent, when clocks disagree. */
const CLOCK_SKEW_MS = 24 * 3600_000;

export function openCommits({ commonDir }: Repository, objects: ObjectStore): Commits {
  const known = new Map<string, Commit>();
  let shallow: Set<string> | undefined;

  function load(id: string): Commit {
    if (known.size >= LONGEST_WALK) {
      throw new CannotCheck(
        `More commits would have to be read than the limit of ${LONGEST_WALK.toLocaleString("en")}.`,
      );
    }
    const [header = "", message = ""] = objects.require(id).content.toString().split("\n\n", 2);
    const timeIn = (line: RegExp) => Number(line.exec(header)?.[1]) * 1000;
    const [time, authoredAt] = [timeIn(/^committer .* (-?\d+) \S+$/m), timeIn(/^author .* (-?\d+) \S+$/m)];
    if (Number.isNaN(time)) throw new CannotCheck(`Git object ${id} is not a valid commit.`);
    shallow ??= new Set(readLine(join(commonDir, "shallow"))?.split(/\s+/));
    const isShallow = shallow.has(id);
    const parents = (isShallow ? null : header.match(/(?<=^parent )[0-9a-f]{40,64}$/gm)) ?? [];
    const [tree, subject] = [/^tree (\w+)/.exec(header)?.[1] ?? "", /.*/.exec(message)?.[0] ?? ""];
    return { id, tree, parents, subject, time, authoredAt, isShallow };
  }
  const read = (id: string) => known.getOrInsertComputed(id, load);

  function* lineOf(id: string | null): Generator<Commit> {
    for (let next = id; next !== null; next = read(next).parents[0] ?? null) yield read(next);
  }

  function isHeldBy(id: string, tips: string[]): boolean {
    const oldest = read(id).time - CLOCK_SKEW_MS;
    const reached = new Set(tips);
    for (const next of reached) {
      if (reached.has(id)) return true;
      const { time, parents } = read(next);
      if (time >= oldest) for (const parent of parents) reached.add(parent);
    }
    return false;
  }

  return { read, lineOf, isHeldBy };
}
