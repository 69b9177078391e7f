import { orElse } from "../../../base/errors/cannot-check.ts";
import type { Env } from "../../../base/settings/places.ts";
import { type Index, readIndex } from "../index/read-index.ts";
import { openRepository, type Repository } from "../repository.ts";
import { type StatsAhead, statAhead, threadsFor } from "./stat-ahead.ts";

/** A scan whose helper threads are at work. It loads no package, so a hook can begin one before it does anything else. */
export interface BegunScan {
  /** Nothing in the working tree was looked at before this. */
  time: number;
  repository: Repository;
  index: Index;
  ahead: StatsAhead;
}

/** By default the number of threads follows the machine and the size of the index. Throws CannotCheck. */
export function beginScan(root: string, env: Env, threads?: number): BegunScan {
  const time = Date.now();
  const repository = openRepository(root, env);
  const index = readIndex(repository);
  // The entries of a sparse index are numbered anew once its folders are opened.
  const helpers = index.extensions.has("sdir") ? 0 : (threads ?? threadsFor(index.entries));
  return { time, repository, index, ahead: statAhead(root, index, helpers) };
}

/** Hands over a scan that is under way, and only once: a later look at the tree must see what has changed since. */
export type HeadStart = () => BegunScan | undefined;

/** Sets the threads to work while the rest of a hook is loaded. A fault is left for the scan proper to report. */
export function giveHeadStart(root: string, env: Env): HeadStart {
  const begun = orElse(() => [beginScan(root, env)], []);
  return () => begun.pop();
}
