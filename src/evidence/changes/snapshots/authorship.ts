import { orElse } from "../../../base/errors/cannot-check.ts";
import type { Commit } from "../../git/history/commits.ts";
import { listRemoteBranches, MOST_REMOTE_BRANCHES, readFetchHead, readRef } from "../../git/refs/refs.ts";
import type { Status } from "../../git/worktree/status.ts";
import { madeBy, type TurnCommands } from "./git-commands.ts";
import { isSince } from "./head-moves.ts";
import type { Picture } from "./picture.ts";

export interface Authorship {
  /** Notes a commit that HEAD's log shows to be the turn's, so that a copy of it is known too. */
  claim(commit: Commit): void;
  /** Whether the turn wrote a commit that HEAD's log does not explain: one from another worktree, or a copy. */
  isOwn(commit: Commit): Promise<boolean>;
}

/** A rebase or a cherry-pick keeps both of these. */
const identityOf = ({ authoredAt, subject }: Commit) => `${authoredAt} ${subject}`;

export function openAuthorship(status: Status, start: Picture, commands: TurnCommands): Authorship {
  const { commits, objects } = status;
  const claimed = new Set<string>();
  let fetched: Promise<string[]> | undefined;

  function isNew(commit: Commit): boolean {
    if (!isSince(start, commit.authoredAt) || (start.head && commits.isHeldBy(commit.id, [start.head]))) return false;
    // Within the second of the prompt, only the time of the object's file tells which came first.
    return commit.time >= start.time || (objects.storedAt(commit.id) ?? 0) >= start.time;
  }

  return {
    claim: (commit) => void claimed.add(identityOf(commit)),
    async isOwn(commit) {
      if (!isNew(commit)) return false;
      const known = claimed.has(identityOf(commit)) || madeBy(commands, commit);
      if (known !== null) return known;
      fetched ??= fetchedTips(status);
      const tips = await fetched;
      return !orElse(() => commits.isHeldBy(commit.id, tips), true);
    },
  };
}

/** The newest commits that came from a remote. A push moves a remote-tracking branch too, and brings nothing. */
async function fetchedTips({ repository, commits }: Status): Promise<string[]> {
  const branches = (await listRemoteBranches(repository)).slice(0, MOST_REMOTE_BRANCHES);
  const tips = branches.flatMap((ref) => {
    const log = repository.refs.readLog(ref);
    const lastFetch = log.findLast(({ action }) => action !== "update by push");
    return (log.length === 0 ? readRef(repository, ref) : lastFetch?.to) ?? [];
  });
  // FETCH_HEAD also lists tags.
  return [...readFetchHead(repository), ...tips].filter((id) => orElse(() => commits.read(id), null));
}
