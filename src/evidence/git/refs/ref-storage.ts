/** One entry of a ref's log. Null stands for a branch with no commit yet. */
export interface Move {
  from: string | null;
  to: string | null;
  /** As in "commit (amend)" or "pull --rebase (start)". */
  action: string;
  /** What follows the action, as in "moving from main to feature". */
  detail: string;
}

/** Where a repository keeps its refs and their logs: in plain files, or in git's newer reftable format. */
export interface RefStorage {
  format: "files" | "reftable";
  /** A ref of this working tree alone, such as HEAD. It holds an object id, or "ref: " and the name of another ref. */
  readOwn(ref: string): string | null;
  /** The same for a shared ref, such as refs/heads/main. */
  read(ref: string): string | null;
  /** The full names of the refs in a folder, such as refs/remotes. */
  list(folder: string): Promise<string[]>;
  /** A position from which `readLog` can go on later. */
  endOfHeadLog(): number;
  /** Oldest first. A log can be switched off or pruned, so moves may be missing. */
  readLog(ref: string, between?: [start: number, end: number]): Move[];
}

export function toMove(from: string, to: string, message: string): Move {
  const commit = (id: string) => (/^0+$/.test(id) ? null : id);
  const [action = "", ...detail] = `${message.trim()} `.split(": ");
  return { from: commit(from), to: commit(to), action: action.trim(), detail: detail.join(": ").trim() };
}
