import { CannotCheck, orElse } from "../../base/errors/cannot-check.ts";
import type { Commit, Commits } from "../git/history/commits.ts";
import { mergeBase } from "../git/history/merge-base.ts";
import { resolveRevision } from "../git/history/revisions.ts";
import { listRemoteBranches, MOST_REMOTE_BRANCHES, readRef } from "../git/refs/refs.ts";
import type { Status } from "../git/worktree/status.ts";
import type { Baseline } from "./checkout.ts";

/** How far behind the tip of a remote branch a squashed copy of HEAD is looked for. */
const RECENT_COMMITS = 50;

export function findBaseline({ commits, head }: Status, cutoff: number, firstSeenHead: string | null): Baseline {
  // A shallow clone did not begin with nothing, so its oldest commit must do.
  const last = commits.lineOf(head).find(({ time, isShallow }) => time < cutoff || isShallow);
  if (!last) return { commit: null, time: null };
  const firstSeen = firstSeenHead === null ? null : orElse(() => commits.read(firstSeenHead), null);
  const { id, time } = firstSeen && firstSeen.time <= last.time ? firstSeen : last;
  return { commit: id, time };
}

export function findForkPoint(status: Status, revision: string): Baseline {
  const { commits, head } = status;
  const other = resolveRevision(status, revision);
  if (other === null) throw new CannotCheck(`${JSON.stringify(revision)} names no branch, tag or commit here.`);
  const commit = head && mergeBase(commits, head, other);
  if (commit === null) {
    throw new CannotCheck(
      `HEAD and ${revision} share no commit. If this is a shallow clone, fetch more of its history.`,
    );
  }
  return { commit, time: commits.read(commit).time };
}

const TRUNKS = ["origin/HEAD", "origin/main", "origin/master", "main", "master", "develop", "trunk"];
const LONGEST_BRANCH = 1000;

export function branchCommitsUpTo(status: Status, commit: string): { trunk: string; commits: Commit[] } | null {
  const { commits } = status;
  const behind = TRUNKS.flatMap((trunk) => {
    const tip = resolveRevision(status, trunk);
    const fork = tip && mergeBase(commits, commit, tip);
    if (!fork) return [];
    const own: Commit[] = [];
    for (const each of commits.lineOf(commit).take(LONGEST_BRANCH)) {
      if (commits.isHeldBy(each.id, [fork])) break;
      own.push(each);
    }
    return { trunk, commits: own };
  });
  // A remote's trunk may lag behind the local one, or the other way round.
  return behind.sort((a, b) => a.commits.length - b.commits.length)[0] ?? null;
}

export function pathsTouchedSince({ commits, trees, head }: Status, baseline: Baseline): string[] {
  const isLater = ({ id, time }: Commit) =>
    id !== baseline.commit && time >= (baseline.time ?? Number.NEGATIVE_INFINITY);
  const reached = new Set(head === null ? [] : [head]);
  const paths = new Set<string>();
  for (const id of reached) {
    const commit = commits.read(id);
    if (!isLater(commit)) continue;
    for (const { path } of trees.compare(commit.parents[0] ?? null, id)) paths.add(path);
    for (const parent of commit.parents) reached.add(parent);
  }
  return [...paths];
}

export async function isPushed({ repository, commits, head }: Status): Promise<boolean | null> {
  if (head === null) return false;
  const { branch, config } = repository;
  const isNamesake = (ref: string) => ref.endsWith(`/${branch}`);
  const branches = (await listRemoteBranches(repository)).sort((a, b) => Number(isNamesake(b)) - Number(isNamesake(a)));
  const tips: string[] = [];
  for (const ref of branches.slice(0, MOST_REMOTE_BRANCHES)) {
    const tip = readRef(repository, ref);
    if (tip === head) return true;
    if (tip !== null) tips.push(tip);
  }
  if (commits.isHeldBy(head, tips) || tips.some((tip) => holdsSquashed(commits, head, tip))) return true;
  // A push leaves a trace only where the remote's branches are all tracked, which a single-branch clone's are not.
  const tracked = config.matching(/^remote\..*\.fetch$/).map(([, refspec]) => refspec);
  const leavesTrace = tracked.some(
    (refspec) => refspec.includes("refs/heads/*:") || refspec.includes(`refs/heads/${branch}:`),
  );
  return leavesTrace && branches.length <= MOST_REMOTE_BRANCHES ? false : null;
}

/** A squash merge leaves a later commit with the same files, and none of the original commits. */
function holdsSquashed(commits: Commits, head: string, tip: string): boolean {
  const { tree, time } = commits.read(head);
  for (const commit of commits.lineOf(tip).take(RECENT_COMMITS)) {
    if (commit.time < time) return false;
    if (commit.tree === tree) return !commits.isHeldBy(commit.id, [head]);
  }
  return false;
}
