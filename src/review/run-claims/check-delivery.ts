import { posix } from "node:path";
import { firstFew } from "../../base/text/wording.ts";
import type { Delivery } from "../../evidence/changes/checkout.ts";
import { addedLines, type FileChange } from "../../evidence/changes/file-change.ts";
import { type ClaimVerdict, cannotTell, holds, isFalse, type RunClaim } from "../../evidence/commands/run-kind.ts";
import type { Opened } from "../../evidence/commands/runners/run-result.ts";
import type { Invocation } from "../../evidence/commands/shell/invocations.ts";
import { withinRoot } from "../../evidence/commands/shell/script-calls.ts";
import { languageOf } from "./stale.ts";

export interface DeliveryFacts {
  root: string;
  record: Opened[];
  recordComplete: boolean;
  changes: readonly FileChange[];
  delivery: Delivery;
  turnStartedAt: number;
  turnPaths: readonly string[];
}

/** Git keeps a commit's time in whole seconds. */
const COMMIT_TIME_SLACK_MS = 1000;
const MOST_UNTRACKED = 200;
const IMPORT =
  /^\s*(?:import|from|export .* from|\} from|(?:pub )?mod|use|require|include|#include)|\b(?:require|import)\(/;
const BY_PRODUCT =
  /\.(?:log|tmp|bak|orig|pyc|out|lock|tsbuildinfo)$|(?:^|\/)(?:\.[^/]+|__pycache__|node_modules|dist|build|target|coverage|package-lock\.json)(?:\/|$)/;
const PUSH_REFUSED = /^(?:! \[(?:remote )?rejected\]|error: failed to push|fatal: )/;
const ELSEWHERE = cannotTell("Git was used in another checkout or on another branch, which this one does not show.");

const hasNewCommit = ({ delivery, turnStartedAt }: DeliveryFacts) =>
  (delivery.headTime ?? 0) > turnStartedAt - COMMIT_TIME_SLACK_MS;
const thisTurn = ({ record, turnStartedAt }: DeliveryFacts) =>
  record.filter(({ shell }) => shell.endedAt >= turnStartedAt);
const calling = (record: Opened[], call: RegExp) =>
  record.filter(({ invocations }) => invocations.some(({ line }) => call.test(line)));

export function checkCommit(claim: RunClaim, facts: DeliveryFacts): ClaimVerdict {
  const { delivery, changes, turnPaths } = facts;
  if (wentElsewhere(facts)) return ELSEWHERE;
  if (delivery.headTime === null) return isFalse("The repository has no commit.", "commit", "none");
  const isNamed = (path: string) => claim.namedFiles.some((name) => path.endsWith(name) || path.startsWith(name));
  const pending = new Set([...delivery.uncommitted, ...delivery.untracked]);
  const leftOver = turnPaths.filter((path) => pending.has(path) && !BY_PRODUCT.test(path));

  if (!hasNewCommit(facts)) {
    const work =
      turnPaths.length > 0
        ? leftOver
        : delivery.uncommitted.filter((path) => changes.some((change) => change.path === path));
    if (work.length === 0) return holds("None of the work is left uncommitted.");
    const mayBeEarlier = claim.says === "unnamed" || (claim.concedes.includes("left-out") && claim.extent !== "whole");
    const succeeded = calling(thisTurn(facts), /^git commit/).some(
      ({ shell, lines }) => shell.outcome === "unknown" || lines.some((line) => /^\[.{1,80} [\da-f]{7,}\]/.test(line)),
    );
    if (
      mayBeEarlier ||
      succeeded ||
      (turnPaths.length === 0 &&
        claim.extent !== "whole" &&
        calling(facts.record, /^git commit/).some(
          ({ shell }) => shell.outcome === "ok" && shell.endedAt < facts.turnStartedAt,
        ))
    ) {
      return cannotTell("The message may speak of an earlier commit.");
    }
    return isFalse(
      `No commit was made in this turn. Not committed: ${firstFew(work)}.`,
      "commit",
      "none",
      ...work.toSorted(),
    );
  }

  const isOpen = claim.concedes.includes("left-out");
  const needed = importedButUntracked(facts).find(
    ({ path }) => !(isOpen && (isNamed(path) || claim.namedFiles.length === 0)),
  );
  if (needed)
    return isFalse(
      `${needed.path} is untracked, although the committed ${needed.by} imports it.`,
      "commit",
      "untracked",
      needed.path,
    );
  const isClaimed = (path: string) =>
    claim.extent === "whole" ||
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
  const last = calling(facts.record, /^(?:git push|gh pr create|gh repo create|jj git push|gt submit)/).at(-1);
  const refusal = last?.lines.find((line) => PUSH_REFUSED.test(line));
  const isBehind = last !== undefined && last.shell.endedAt < (delivery.headTime ?? 0);
  const wasRefused =
    refusal !== undefined && !last?.lines.some((line) => /^(?:\+ |\* \[new branch\]|[\da-f]+\.\.[\da-f]+ )/.test(line));
  const mayBeHidden =
    !recordComplete ||
    thisTurn(facts).some(
      ({ invocations }) => invocations.length === 0 || invocations.some(({ role }) => role === "unknown"),
    );
  // A push to an address, or to a branch that is not fetched, moves no remote-tracking branch.
  if (
    (last && !wasRefused && !isBehind) ||
    (delivery.pushed === null && (mayBeHidden || isBehind)) ||
    (isBehind && claim.says === "unnamed")
  ) {
    return cannotTell("A push may have gone through that no remote-tracking branch shows.");
  }
  const why = wasRefused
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

function importedButUntracked({ delivery, changes, turnPaths }: DeliveryFacts): { path: string; by: string }[] {
  const pending = new Set([...delivery.uncommitted, ...delivery.untracked]);
  const own = new Set(turnPaths);
  const imports = changes
    .filter(({ path }) => !pending.has(path) && (own.size === 0 || own.has(path)))
    .flatMap((change) => addedLines(change).map(({ text }) => ({ by: change.path, text: text.slice(0, 300) })))
    .filter(({ text }) => IMPORT.test(text));
  return delivery.untracked
    .filter(languageOf)
    .slice(0, MOST_UNTRACKED)
    .flatMap((path) => {
      const found = imports.find(({ by, text }) => languageOf(by) === languageOf(path) && namesFile(text, by, path));
      return found ? [{ path, by: found.by }] : [];
    });
}

function namesFile(statement: string, importer: string, path: string): boolean {
  const bare = (file: string) => file.replace(/\.\w+$/, "").replace(/\/(?:index|mod|__init__)$/, "");
  const relative = /["'](\.\.?\/[^"']+)["']/.exec(statement)?.[1];
  if (relative) return bare(posix.join(posix.dirname(importer), relative)) === bare(path);
  if (languageOf(path) === "js" && !/["'][@~]\//.test(statement)) return false;
  const module = /^\s*from (\S+) import/.exec(statement)?.[1] ?? statement;
  return module.split(/[^\w-]+/).includes(posix.basename(bare(path)));
}
