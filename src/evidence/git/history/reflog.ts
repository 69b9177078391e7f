import { closeSync, openSync, statSync } from "node:fs";
import { join } from "node:path";
import { readAt, readBytes } from "../read-bytes.ts";
import type { Repository } from "../repository.ts";

/** One step of HEAD. Null stands for a branch with no commit yet. */
export interface Move {
  from: string | null;
  to: string | null;
  /** As in "commit (amend)" or "pull --rebase (start)". */
  action: string;
}

const LINE = /^([0-9a-f]{40,64}) ([0-9a-f]{40,64}) [^\t\n]*\t?([^:\n]*)/gm;

const headLog = ({ gitDir }: Repository) => join(gitDir, "logs", "HEAD");

/** A position from which `readMoves` can go on later. */
export const endOfHeadLog = (repository: Repository): number =>
  statSync(headLog(repository), { throwIfNoEntry: false })?.size ?? 0;

/** Oldest first. The log can be switched off or pruned, so steps may be missing. */
export function readMoves(repository: Repository, start: number, end: number): Move[] {
  if (end <= start || endOfHeadLog(repository) < end) return [];
  const file = openSync(headLog(repository), "r");
  try {
    return parseMoves(readAt(file, start, end - start));
  } finally {
    closeSync(file);
  }
}

/** The commits of the stash, newest first. */
export function readStashes({ commonDir }: Repository): string[] {
  const log = readBytes(join(commonDir, "logs", "refs", "stash"));
  const moves = log ? parseMoves(log) : [];
  return moves.flatMap(({ to }) => to ?? []).reverse();
}

function parseMoves(log: Buffer): Move[] {
  const commit = (id = "") => (/^0+$/.test(id) ? null : id);
  return Array.from(log.toString().matchAll(LINE), ([, from, to, action = ""]) => ({
    from: commit(from),
    to: commit(to),
    action,
  }));
}
