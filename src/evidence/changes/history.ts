import { orElse } from "../../base/errors/cannot-check.ts";
import type { Commit } from "../git/history/commits.ts";
import { listRemoteBranches, readRef } from "../git/refs/refs.ts";
import type { Status } from "../git/worktree/status.ts";
import type { Baseline } from "./checkout.ts";

const MOST_REMOTE_BRANCHES = 300;

export function findBaseline({ commits, head }: Status, cutoff: number, firstSeenHead: string | null): Baseline {
  // A shallow clone did not begin with nothing, so its oldest commit must do.
  const last = commits.lineOf(head).find(({ time, isShallow }) => time < cutoff || isShallow);
  if (!last) return { commit: null, time: null };
  const firstSeen = firstSeenHead === null ? null : orElse(() => commits.read(firstSeenHead), null);
  const { id, time } = firstSeen && firstSeen.time <= last.time ? firstSeen : last;
  return { commit: id, time };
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
  if (commits.isHeldBy(head, tips)) return true;
  // A push leaves a trace only where the remote's branches are all tracked, which a single-branch clone's are not.
  const tracked = config.matching(/^remote\..*\.fetch$/).map(([, refspec]) => refspec);
  const leavesTrace = tracked.some(
    (refspec) => refspec.includes("refs/heads/*:") || refspec.includes(`refs/heads/${branch}:`),
  );
  return leavesTrace && branches.length <= MOST_REMOTE_BRANCHES ? false : null;
}
