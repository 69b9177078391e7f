import { type ClaimVerdict, cannotTell, holds, isFalse } from "../../evidence/commands/run-kind.ts";
import type { Opened } from "../../evidence/commands/runners/run-result.ts";
import { calling, mayDeliver, thisTurn } from "../actions/action-facts.ts";
import type { RunClaim } from "../message/run-claim.ts";

/** What the commands alone say about commits and pushes. It is all that there is when the tree is not known. */

export interface DeliveryRecord {
  record: Opened[];
  recordComplete: boolean;
  turnStartedAt: number;
}

export const COMMITS = /^git commit/;
/** A squash merge puts the work on the remote under another id. */
export const PUSHES = /^(?:git push|gh pr (?:create|merge)|gh repo create|jj git push|gt submit)/;

const COMMITTED = /^\[.{1,200} [\da-f]{7,}\]/;
const PUSHED = /^(?:\+ [\da-f]+\.\.\.|\* \[new branch\]|[\da-f]+\.\.[\da-f]+ |Everything up-to-date)/;
const PUSH_REFUSED = /^(?:! \[(?:remote )?rejected\]|error: failed to push|fatal: )/;

/** The line that shows success. A quiet command shows it by its exit status. */
function successOf({ shell, invocations, lines }: Opened, call: RegExp, shown: RegExp): string | null {
  const isQuietSuccess =
    shell.outcome === "ok" && invocations.some(({ line, decisive }) => decisive && call.test(line));
  return lines.find((line) => shown.test(line)) ?? (isQuietSuccess ? "exit status 0" : null);
}

export const commitShownBy = (opened: Opened): string | null => successOf(opened, COMMITS, COMMITTED);
export const pushShownBy = (opened: Opened): string | null => successOf(opened, /^git push/, PUSHED);

export const refusalIn = (opened: Opened): string | null =>
  (!opened.lines.some((line) => PUSHED.test(line)) && opened.lines.find((line) => PUSH_REFUSED.test(line))) || null;

export function checkByRecord(claim: RunClaim, facts: DeliveryRecord): ClaimVerdict {
  const turn = thisTurn(facts);
  const lastCommit = calling(turn, COMMITS).findLast(commitShownBy);
  if (claim.kind === "commit") {
    return lastCommit
      ? holds(`A commit was made in this turn (${commitShownBy(lastCommit)}).`)
      : cannotTell("The repository could not be read, and no command of this turn shows a commit.");
  }
  const pushes = calling(turn, PUSHES);
  const last = pushes.findLast(pushShownBy);
  if (last && last.shell.endedAt >= (lastCommit?.shell.endedAt ?? 0))
    return holds(`It was pushed (${pushShownBy(last)}).`);
  const attempt = pushes.at(-1);
  const refusal = attempt && !last && turn.findLast(mayDeliver) === attempt ? refusalIn(attempt) : null;
  return refusal && facts.recordComplete && claim.concedes.length === 0
    ? isFalse(`The last push was refused (${refusal}).`, "push", "refused")
    : cannotTell("The repository could not be read, and no command of this turn shows a push of the last commit.");
}
