import { plural } from "../../base/text/wording.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import { unifiedPatch } from "../../evidence/changes/patch.ts";
import { isMachineWritten } from "../../evidence/machine-written.ts";
import { findBulkFolders, installedAmong } from "./bulk-folders.ts";
import { isNamedBy } from "./earlier-work.ts";

/** A smaller piece of a file shows too little to be worth its header. */
const SMALLEST_PIECE_CHARS = 400;
/** The list of files may take this much of the budget. */
const LISTING_SHARE = 0.25;
const CUT = "CUT to fit";

export interface FittedDiffs {
  /** The changed paths with their line counts. Those that do not fit are counted in a last line. */
  listing: string;
  own: string;
  /** The turn changed a file, even if `own` shows none of it. */
  hasOwn: boolean;
  earlier: string;
  /** Paths whose content is left out, in whole or in part, and could hold the work that a claim needs. */
  unseen: { path: string; isOwn: boolean }[];
  /** How many files have earlier changes that no claim seemed to need. They are neither listed nor shown. */
  unneeded: number;
}

interface Diffs {
  own: FileChange[];
  /** Those changes from before this turn that are to be shown. */
  earlier: FileChange[];
  unneeded: number;
  /** Files that the agent wrote in this turn, where git does not look. */
  elsewhere: string[];
  /** Paths or file names that the new ticks mention. */
  named: string[];
  /** For the list and both diffs together. */
  budgetChars: number;
}

interface Entry {
  change: FileChange;
  isOwn: boolean;
  /** Why none of its content is shown. */
  omission: string | null;
  rank: number;
  patch: string;
  shown: string;
}

/** Shares the budget out: files that the ticks name first, then the turn's own, then the rest. Every cut is marked. */
export function fitDiffs({ own, earlier, unneeded, elsewhere, named, budgetChars }: Diffs): FittedDiffs {
  const bulk = findBulkFolders([...own, ...earlier]);
  const installed = bulk.filter(({ isInstalled }) => isInstalled);
  const inBulk = new Set(bulk.flatMap(({ changes }) => changes));
  const isInstalled = installedAmong(bulk);
  const entries = [...own, ...earlier].flatMap((change, index): Entry[] => {
    if (isInstalled.has(change)) return [];
    const isOwn = index < own.length;
    const omission = change.withheld ?? (isMachineWritten(change) ? "generated" : null);
    const rank = isNamedBy(named, change.path) ? (isOwn ? 0 : 1) : inBulk.has(change) ? 4 : isOwn ? 2 : 3;
    return [{ change, isOwn, omission, rank, patch: omission ? "" : unifiedPatch(change), shown: "" }];
  });

  const listing = () => [
    ...installed.map(({ path, changes }) => `added ${path}/ (${changes.length} installed files; content not shown)`),
    ...entries.filter(({ rank }) => rank < 4).map(describe),
    ...elsewhere.map((path) => `written ${path} (this turn; content not shown: git does not see it)`),
    ...entries.filter(({ rank }) => rank === 4).map(describe),
  ];
  // Every file still counts as cut here, so the list can only get shorter.
  const listingChars = Math.min(listing().join("\n").length, budgetChars * LISTING_SHARE);
  shareOut(entries, budgetChars - listingChars);

  const patches = (isOwn: boolean) => entries.flatMap((entry) => (entry.isOwn === isOwn ? entry.shown : [])).join("");
  return {
    listing: firstLines(listing(), listingChars),
    own: patches(true),
    hasOwn: own.length + elsewhere.length > 0,
    earlier: patches(false),
    unseen: entries
      .filter(({ shown, patch, omission }) => shown !== patch || omission !== null)
      .map(({ change, isOwn, omission }) => ({
        path: change.path,
        isOwn: isOwn && (omission === null || omission === "too-large"),
      }))
      .concat([...elsewhere, ...installed.map(({ path }) => path)].map((path) => ({ path, isOwn: false }))),
    unneeded,
  };
}

function shareOut(entries: Entry[], budgetChars: number): void {
  let left = budgetChars;
  for (const rank of [0, 1, 2, 3, 4]) {
    // Smallest first, so that what a small file leaves of its share goes to the larger ones.
    const group = entries.filter((entry) => entry.rank === rank).sort((a, b) => a.patch.length - b.patch.length);
    for (const [index, entry] of group.entries()) {
      const share = Math.max(left / (group.length - index), Math.min(left, SMALLEST_PIECE_CHARS));
      entry.shown = cutPatch(entry.patch, share);
      left -= entry.shown.length;
    }
  }
}

function describe({ change, isOwn, omission, shown, patch }: Entry): string {
  const { kind, path, from, added, removed, note } = change;
  const content = omission ? `content not shown: ${omission}` : shown !== patch && CUT;
  const remarks = [isOwn ? "this turn" : "earlier", from && `was ${from}`, note, content].filter(Boolean);
  return `${kind} ${path} +${added} -${removed} (${remarks.join("; ")})`;
}

function firstLines(lines: string[], chars: number): string {
  let left = chars + 1;
  const kept = lines.filter((line) => {
    left -= line.length + 1;
    return left >= 0;
  });
  const more = lines.length - kept.length;
  return [...kept, ...(more > 0 ? [`[... and ${plural(more, "more file")}, ${CUT}]`] : [])].join("\n");
}

function cutPatch(patch: string, chars: number): string {
  if (patch.length <= chars) return patch;
  if (chars < SMALLEST_PIECE_CHARS) return "";
  const marker = "[... the rest of this file's changes were cut to fit]\n";
  return patch.slice(0, patch.lastIndexOf("\n", chars - marker.length - 1) + 1) + marker;
}
