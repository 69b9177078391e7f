import type { Trees } from "../../git/objects/trees.ts";
import { isSameVersion, type Version } from "../../git/objects/version.ts";
import { readIncoming, readStashes } from "../../git/refs/refs.ts";
import type { Overlay, Status } from "../../git/worktree/status.ts";

/** A tree of files, told as a commit and what differs from it. */
export interface Layout {
  head: string | null;
  overlay: Overlay;
}

/** The working tree at one moment, and where git's history stood. */
export interface Picture extends Layout {
  time: number;
  logEnd: number;
  stashes: string[];
  /** The paths that an unfinished merge, rebase or cherry-pick has written. */
  arriving: string[];
  /** The commit that it is bringing in. */
  incoming?: string | null | undefined;
}

export function versionIn({ head, overlay }: Layout, path: string, trees: Trees): Version | null {
  const version = overlay.get(path);
  return version === undefined ? trees.versionAt(head, path) : version;
}

export function takePicture(status: Status, time: number, isExcluded: (path: string) => boolean): Picture {
  const { repository, trees, head, staged, conflicted } = status;
  const incoming = readIncoming(repository);
  const differsThere = (path: string) => !isSameVersion(trees.versionAt(head, path), trees.versionAt(incoming, path));
  return {
    head,
    overlay: new Map([...status.overlay].filter(([path]) => !isExcluded(path))),
    time,
    logEnd: repository.refs.endOfHeadLog(),
    stashes: readStashes(repository),
    incoming,
    arriving: [...new Set([...conflicted, ...(incoming ? staged.filter(differsThere) : [])])],
  };
}
