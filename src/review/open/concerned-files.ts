import type { Ground } from "../../base/log/open-finding.ts";
import { digest } from "../../base/text/digest.ts";
import { quotedIn } from "../../base/text/quotes.ts";
import { pastOf, type Turn } from "../turn.ts";
import type { Carried } from "./past.ts";

function digestOf(path: string, turn: Turn): string | null {
  const text = pastOf(turn).textOf(path);
  return text.kind === "known" ? digest(text.value) : null;
}

/** The same ground, remembering what its files hold now. */
export const stamped = (ground: Ground, turn: Turn): Ground => ({
  ...ground,
  files: Object.fromEntries(Object.keys(ground.files).map((path) => [path, digestOf(path, turn) ?? ""])),
});

/** Whether one of its files has changed since, by anyone's hand. */
export const hasChanged = ({ files }: Ground, turn: Turn): boolean =>
  Object.entries(files).some(([path, was]) => (digestOf(path, turn) ?? was) !== was);

/** Whether `quote` stands in one of its files. A file that cannot be read gives `inDoubt`. */
export const standsInFiles = (quote: string, { files }: Ground, turn: Turn, inDoubt: boolean): boolean =>
  Object.keys(files).some((path) => {
    const text = pastOf(turn).textOf(path);
    return text.kind === "known" ? quotedIn(text.value)(quote) : inDoubt;
  });

/** Its files hold here just what they held then, as on a branch that was made from the work or that merged it. */
const hasComeAlong = ({ files }: Ground, turn: Turn): boolean =>
  Object.values(files).some((was) => was !== digest("")) &&
  Object.entries(files).every(([path, was]) => digestOf(path, turn) === was);

/**
 * On another branch, or once its worktree is gone, a fault is out of sight and cannot be seen to be mended. It is back
 * in sight when the agent edits one of its files, or when the work has come along.
 */
export const isInSight = ({ isHere }: Carried, ground: Ground, turn: Turn): boolean =>
  isHere || turn.edits.some(({ path }) => Object.hasOwn(ground.files, path)) || hasComeAlong(ground, turn);
