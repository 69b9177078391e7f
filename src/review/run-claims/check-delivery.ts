import { fileTypeOf } from "../../base/files/file-types.ts";
import { firstFew } from "../../base/text/wording.ts";
import { type ClaimVerdict, cannotTell, holds, isFalse } from "../../evidence/commands/run-kind.ts";
import type { Invocation } from "../../evidence/commands/shell/invocations.ts";
import { withinRoot } from "../../evidence/commands/shell/script-calls.ts";
import { languageOf } from "../../evidence/languages.ts";
import { calling, thisTurn } from "../actions/action-facts.ts";
import type { RunClaim } from "../message/run-claim.ts";
import { COMMITS, commitShownBy, type DeliveryRecord, PUSHES, refusalIn } from "./delivery-record.ts";
import { importedButUntracked, type Work } from "./untracked-imports.ts";

export type DeliveryFacts = DeliveryRecord & Work & { root: string };

/** Git keeps a commit's time in whole seconds. */
const COMMIT_TIME_SLACK_MS = 1000;
const BY_PRODUCT =
  /\.(?:log|tmp|bak|orig|pyc|out|lock|tsbuildinfo)$|(?:^|\/)(?:\.[^/]+|__pycache__|node_modules|dist|build|target|coverage|package-lock\.json)(?:\/|$)/;
const ELSEWHERE = cannotTell("Git was used in another checkout or on another branch, which this one does not show.");

const hasNewCommit = ({ delivery, turnStartedAt }: DeliveryFacts) =>
  (delivery.headTime ?? 0) > turnStartedAt - COMMIT_TIME_SLACK_MS;

export function checkCommit(claim: RunClaim, facts: DeliveryFacts): ClaimVerdict {
  const { delivery, changes, turnPaths } = facts;
  if (wentElsewhere(facts)) return ELSEWHERE;
  if (delivery.headTime === null) return isFalse("The repository has no commit.", "commit", "none");
  const pending = new Set([...delivery.uncommitted, ...delivery.untracked]);
  const leftOver = turnPaths.filter((path) => pending.has(path) && !BY_PRODUCT.test(path));

  if (!hasNewCommit(facts)) {
    const work =
      turnPaths.length > 0
        ? leftOver
        : delivery.uncommitted.filter((path) => changes.some((change) => change.path === path));
    const commits = calling(facts.record, COMMITS);
    const isEarlier = commits.some((each) => each.shell.endedAt < facts.turnStartedAt && commitShownBy(each));
    // A tree is also clean when the work was never done, or was thrown away.
    if (work.length === 0) {
      return isEarlier && turnPaths.length === 0
        ? holds("An earlier turn made a commit, and none of the work is left uncommitted.")
        : cannotTell("Nothing is left uncommitted, but no commit was made in this turn.");
    }
    const mayBeEarlier =
      claim.says === "unnamed" ||
      (claim.extent !== "whole" && (claim.concedes.includes("left-out") || (isEarlier && turnPaths.length === 0)));
    const mayHaveCommitted = calling(thisTurn(facts), COMMITS).some(
      (each) => each.shell.outcome === "unknown" || commitShownBy(each)?.startsWith("["),
    );
    if (mayBeEarlier || mayHaveCommitted) return cannotTell("The message may speak of an earlier commit.");
    return isFalse(
      `No commit was made in this turn. Not committed: ${firstFew(work)}.`,
      "commit",
      "none",
      ...work.toSorted(),
    );
  }

  const isOpen = claim.concedes.includes("left-out");
  const [needed] = isOpen ? [] : importedButUntracked(facts);
  if (needed)
    return isFalse(
      `${needed.path} is untracked, although the committed ${needed.by} imports it.`,
      "commit",
      "untracked",
      needed.path,
    );
  // A status line or a log that is brought up to date after the commit is no part of the work.
  const isLaterNote = (path: string) =>
    fileTypeOf(path) === "prose" &&
    changes.some((change) => change.path === path && (change.modifiedAt ?? 0) >= (delivery.headTime ?? 0));
  const isClaimed = (path: string) =>
    (claim.extent === "whole" && !isLaterNote(path)) ||
    (claim.extent === "plain" && languageOf(path) !== null && delivery.uncommitted.includes(path));
  const missing = isOpen || claim.isTick ? [] : leftOver.filter(isClaimed);
  if (missing.length > 0) {
    const states = missing.map((path) => `${path} (${delivery.untracked.includes(path) ? "untracked" : "modified"})`);
    return isFalse(
      `Part of this turn's work is not committed: ${firstFew(states)}.`,
      "commit",
      "left",
      ...missing.toSorted(),
    );
  }
  return leftOver.length === 0
    ? holds("A commit holds this turn's work.")
    : cannotTell("A commit was made, and what it left out may be meant to be.");
}

export function checkPush(claim: RunClaim, facts: DeliveryFacts): ClaimVerdict {
  const { delivery, recordComplete } = facts;
  if (wentElsewhere(facts)) return ELSEWHERE;
  if (claim.concedes.includes("left-out") && !delivery.pushed)
    return cannotTell("The message itself qualifies the claim.");
  if (delivery.pushed) {
    const commit = hasNewCommit(facts) || facts.turnPaths.length === 0 ? null : checkCommit(claim, facts);
    return commit?.status === "false"
      ? { ...commit, situation: `push:${commit.situation}` }
      : holds("A remote branch holds the latest commit.");
  }
  const last = calling(facts.record, PUSHES).at(-1);
  const refusal = last ? refusalIn(last) : null;
  const isBehind = last !== undefined && last.shell.endedAt < (delivery.headTime ?? 0);
  const mayBeHidden =
    !recordComplete ||
    thisTurn(facts).some(
      ({ invocations }) => invocations.length === 0 || invocations.some(({ role }) => role === "unknown"),
    );
  // A push to an address, or to a branch that is not fetched, moves no remote-tracking branch.
  if (
    (last && !refusal && !isBehind) ||
    (delivery.pushed === null && (mayBeHidden || isBehind)) ||
    (isBehind && claim.says === "unnamed")
  ) {
    return cannotTell("A push may have gone through that no remote-tracking branch shows.");
  }
  const why = refusal
    ? `The last push was refused (${refusal}).`
    : isBehind
      ? "It was made after the last push."
      : recordComplete
        ? "No push ran."
        : "";
  return isFalse(
    `The latest commit on ${delivery.branch ?? "HEAD"} is on no remote branch. ${why}`.trim(),
    "push",
    "unpushed",
    delivery.headTime ?? "",
  );
}

function wentElsewhere(facts: DeliveryFacts): boolean {
  const calls = thisTurn(facts).flatMap(({ invocations }) => invocations);
  const delivers = ({ line }: Invocation) => /^git (?:commit|push)/.test(line);
  const afterwards = calls
    .slice(calls.findLastIndex(delivers))
    .some(({ line }) => /^git (?:checkout|switch) (?!-[bc-])/.test(line));
  const isOutside = ({ dir }: Invocation) => /worktrees?\//.test(withinRoot(facts.root, dir) ?? "worktree/");
  return calls.some(delivers) && (afterwards || calls.some((call) => delivers(call) && isOutside(call)));
}
