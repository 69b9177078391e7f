import { type Difference, FILE, isSameVersion } from "../git/objects/version.ts";
import type { Status } from "../git/worktree/status.ts";
import { UNREADABLE } from "../git/worktree/working-files.ts";
import { type Contents, isText, type Withheld } from "./contents.ts";
import { diffLines } from "./diff-texts.ts";
import type { FileChange } from "./file-change.ts";
import { type Pairing, pairRenames } from "./renames.ts";

const LISTED_INSIDE = 20;
/** A formatter that has been over more files than this would crowd the real work out of a review, and take seconds. */
const MANY_FILES = 40;
/** Enough to prove that the reformatting was done, and to show its manner. The others are only listed. */
const REFORMATTED_SHOWN = 20;

/** Its changes are sorted by path. The turn's changes are mostly those since the baseline too, so each is made once. */
export function changeDescriber(status: Status, contents: Contents): (differences: Difference[]) => FileChange[] {
  const known = new Map<string, FileChange>();
  let reformatted = 0;

  function describeOneOfMany(pairing: Pairing): FileChange {
    const { path, from, before, after } = pairing;
    const isLayout = from === null && before && after && contents.differOnlyInLayout(path, before, after);
    if (!isLayout || ++reformatted <= REFORMATTED_SHOWN) return describe(pairing, status, contents);
    const nothingShown = { withheld: "reformatted" as const, note: null, hunks: [], added: 0, removed: 0 };
    return { path, kind: "modified", from, ...nothingShown, modifiedAt: modifiedAt(status, path) };
  }

  return (differences) => {
    const real = differences.filter(({ before, after }) => !isSameVersion(before, after));
    real.sort((a, b) => (a.path < b.path ? -1 : 1));
    // A hook starts out slow to compile its code, which does not suit this much work.
    if (real.length > MANY_FILES) Bun.unsafe.setJITPolicy(1);
    const describeOne = (pairing: Pairing) =>
      real.length > MANY_FILES ? describeOneOfMany(pairing) : describe(pairing, status, contents);
    return pairRenames(real, contents)
      .map((pairing) => known.getOrInsertComputed(keyOf(pairing), () => describeOne(pairing)))
      .filter(({ kind, withheld, note, hunks }) => kind !== "modified" || withheld || note || hunks.length > 0);
  };
}

const keyOf = ({ path, from, before, after }: Pairing) =>
  [path, from, before?.mode, before?.id, after?.mode, after?.id].join("\0");

function describe({ path, from, before, after }: Pairing, status: Status, contents: Contents): FileChange {
  const isSameContent = before?.id === after?.id;
  const [old, now] = [
    contents.read(from ?? path, isSameContent ? null : before),
    contents.read(path, isSameContent ? null : after),
  ];
  const hidden = [now, old].filter((content): content is Withheld => !isText(content));
  const modes = [before, after].map((version) => (version?.mode ?? FILE).toString(8)) as [string, string];
  const inside = status.insideSubmodules.get(path);
  const notes = [
    before && after && modes[0] !== modes[1] ? `mode ${modes[0]} to ${modes[1]}` : null,
    hidden[0]?.note,
    inside &&
      `uncommitted inside: ${inside.slice(0, LISTED_INSIDE).join(", ")}${inside.length > LISTED_INSIDE ? ", ..." : ""}`,
  ];
  return {
    path,
    kind: from !== null ? "renamed" : !before ? "added" : !after ? "deleted" : "modified",
    from,
    withheld: hidden[0]?.withheld ?? null,
    note: notes.filter(Boolean).join("; ") || null,
    ...(modes.some((mode) => mode !== FILE.toString(8)) && { modes }),
    ...(isText(old) && isText(now) ? diffLines(old, now) : { hunks: [], added: 0, removed: 0 }),
    modifiedAt: after && modifiedAt(status, path),
  };
}

export function modifiedAt({ files }: Status, path: string): number | null {
  const stats = files.stat(path);
  // It is compared with the times of commands, which are whole milliseconds.
  return stats && stats !== UNREADABLE ? Math.floor(stats.mtimeMs) : null;
}
