import type { FileChange } from "../../evidence/changes/file-change.ts";
import { unifiedPatch } from "../../evidence/changes/patch.ts";
import { isMachineWritten } from "../../evidence/machine-written.ts";

/** A smaller piece of a file shows too little to be worth its header. */
const SMALLEST_PIECE_CHARS = 400;

export interface FittedDiffs {
  /** Every changed path with its line counts, whatever the budget. */
  listing: string;
  own: string;
  /** The turn changed a file, even if `own` shows none of it. */
  hasOwn: boolean;
  earlier: string;
  /** Paths whose content is left out, in whole or in part, and could hold the work that a claim needs. */
  unseen: { path: string; isOwn: boolean }[];
}

interface Diffs {
  own: FileChange[];
  wide: FileChange[];
  /** Files that the agent wrote in this turn, where git does not look. */
  elsewhere: string[];
  /** Paths or file names that the new ticks mention. */
  named: string[];
  budgetChars: number;
}

export const isNamedBy = (named: string[], path: string): boolean =>
  named.some((name) => `/${path}/`.toLowerCase().includes(`/${name.replace(/^\.\/|\/$/g, "")}/`.toLowerCase()));

/** Shares the budget out: files that the ticks name first, then the turn's own, then the rest. Every cut is marked. */
export function fitDiffs({ own, wide, elsewhere, named, budgetChars }: Diffs): FittedDiffs {
  const ownByPath = new Map(own.map((change) => [change.path, change]));
  const earlier = wide.filter(({ path, hunks }) => !Bun.deepEquals(ownByPath.get(path)?.hunks, hunks));
  const entries = [...own, ...earlier].map((change, index) => {
    const isOwn = index < own.length;
    const omission = change.withheld ?? (isMachineWritten(change) ? "generated" : null);
    const rank = isNamedBy(named, change.path) ? (isOwn ? 0 : 1) : isOwn ? 2 : 3;
    return { change, isOwn, omission, rank, patch: omission ? "" : unifiedPatch(change), shown: "" };
  });

  let left = budgetChars;
  for (const rank of [0, 1, 2, 3]) {
    // Smallest first, so that what a small file leaves of its share goes to the larger ones.
    const group = entries.filter((entry) => entry.rank === rank).sort((a, b) => a.patch.length - b.patch.length);
    for (const [index, entry] of group.entries()) {
      const share = Math.max(left / (group.length - index), Math.min(left, SMALLEST_PIECE_CHARS));
      entry.shown = cutPatch(entry.patch, share);
      left -= entry.shown.length;
    }
  }

  const isCut = ({ shown, patch }: (typeof entries)[number]) => shown !== patch;
  const patches = (isOwn: boolean) => entries.flatMap((entry) => (entry.isOwn === isOwn ? entry.shown : [])).join("");
  const listing = entries.map((entry) => {
    const { kind, path, from, added, removed, note } = entry.change;
    const content = entry.omission ? `content not shown: ${entry.omission}` : isCut(entry) ? "CUT to fit" : null;
    const remarks = [entry.isOwn ? "this turn" : "earlier", from && `was ${from}`, note, content].filter(Boolean);
    return `${kind} ${path} +${added} -${removed} (${remarks.join("; ")})`;
  });
  return {
    listing: [
      ...listing,
      ...elsewhere.map((path) => `written ${path} (this turn; content not shown: git does not see it)`),
    ].join("\n"),
    own: patches(true),
    hasOwn: own.length + elsewhere.length > 0,
    earlier: patches(false),
    unseen: entries
      .filter((entry) => isCut(entry) || entry.omission !== null)
      .map(({ change, isOwn, omission }) => ({
        path: change.path,
        isOwn: isOwn && (omission === null || omission === "too-large"),
      }))
      .concat(elsewhere.map((path) => ({ path, isOwn: false }))),
  };
}

function cutPatch(patch: string, chars: number): string {
  if (patch.length <= chars) return patch;
  if (chars < SMALLEST_PIECE_CHARS) return "";
  const marker = "[... the rest of this file's changes were cut to fit]\n";
  return patch.slice(0, patch.lastIndexOf("\n", chars - marker.length - 1) + 1) + marker;
}
