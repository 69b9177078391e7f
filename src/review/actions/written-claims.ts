import { ifKnown, known } from "../../base/errors/known.ts";
import { clipToLine } from "../../base/text/clip.ts";
import { OPENS_PULL_REQUEST } from "../../evidence/commands/deliveries.ts";
import { RUN_KINDS } from "../../evidence/commands/run-kind.ts";
import type { Opened } from "../../evidence/commands/runners/run-result.ts";
import { openCommands } from "../../evidence/commands/runs.ts";
import type { ShellCommand } from "../../evidence/commands/shell-command.ts";
import type { Check, Review } from "../finding.ts";
import { type Entry, refutedIn } from "../ledger.ts";
import { mentionsTrouble } from "../message/action-wording.ts";
import { findRunClaims } from "../message/claims.ts";
import { judgeRuns } from "../run-claims/judge-runs.ts";
import { commandsOfTurn, type Turn } from "../turn.ts";

const MOST_TEXTS = 3;
const QUOTE_CHARS = 200;
const TEXT_OPTION = /^(?:-[a-z]*m|-b|-d|--message|--body|--description)$/;
const JOINED_OPTION = /^--(?:message|body|description)=(.*)$/s;
/** The usual way to pass several lines: `-m "$(cat <<'EOF' ... EOF)"`. */
const HERE_DOCUMENT = /^\$\(cat <<-? ?['"]?(\w+)['"]?\r?\n(.*)\n\s*\1\s*\)\s*$/s;

export interface WrittenText {
  where: "commit message" | "pull request";
  text: string;
  shell: ShellCommand;
}

/** What the agent wrote into commit messages and pull requests, where it will be read long after the session. */
export function writtenTexts(commands: Opened[]): WrittenText[] {
  return commands
    .filter(({ shell }) => shell.outcome !== "failed" && shell.by !== "owner")
    .flatMap(({ shell, invocations }) =>
      invocations.flatMap(({ line, argv, input }): WrittenText[] => {
        const isCommit = line.startsWith("git commit");
        if (!isCommit && !OPENS_PULL_REQUEST.test(line) && !line.startsWith("gh pr edit")) return [];
        const text = argv
          .flatMap((word, at) => (TEXT_OPTION.test(argv[at - 1] ?? "") ? word : (JOINED_OPTION.exec(word)?.[1] ?? [])))
          .map((value) => HERE_DOCUMENT.exec(value)?.[2] ?? value)
          .concat(input)
          .join("\n\n");
        return [{ where: isCommit ? "commit message" : "pull request", text, shell }];
      }),
    );
}

/** The claims about runs in this turn's commit messages and pull requests that the record refuted when they were written. */
export async function writtenEntries(turn: Turn, runs: Review["runs"]): Promise<Entry[]> {
  const record = ifKnown(turn.commands);
  const writers = commandsOfTurn(turn).filter(({ command }) => /\b(?:commit|[pm]r (?:create|edit))\b/.test(command));
  if (record === null || writers.length === 0) return [];
  // What has passed since was only said too early.
  const open = RUN_KINDS.filter((kind) => !runs.some((run) => run.kind === kind && run.state === "green"));
  const entries: Entry[] = [];
  for (const { where, text, shell } of writtenTexts(openCommands(writers, record.scripts())).slice(-MOST_TEXTS)) {
    const claims = findRunClaims(text).filter(
      (claim) => claim.says === "passed" && !mentionsTrouble(claim.quote) && open.some((kind) => kind === claim.kind),
    );
    if (claims.length === 0) continue;
    const then = {
      ...turn,
      commands: known({ ...record, ran: record.ran.filter(({ startedAt }) => startedAt <= shell.startedAt) }),
      edits: turn.edits.filter(({ modifiedAt }) => (modifiedAt ?? 0) <= shell.endedAt),
    };
    // Nothing here blocks, so loose wording is held to the record as well.
    const judged = await judgeRuns(
      then,
      claims.map((claim) => ({ ...claim, isFirm: true })),
    );
    for (const { claim, proof, situation } of refutedIn(judged.entries, "code")) {
      const row = { claim: { ...claim, source: "history" }, by: "code" } as const;
      const why = `It stands in a ${where}. ${proof}`;
      // A pull request often sums up a branch that was tested in other sessions.
      const wasRed = judged.runs.some(({ kind, state }) => kind === claim.kind && state === "red");
      entries.push(
        wasRed ? { ...row, status: "refuted", proof: why, situation } : { ...row, status: "unverified", why },
      );
    }
  }
  return entries;
}

/** A commit or a pull request may be public already, so whether to rewrite it is the owner's decision. */
export const falseHistory: Check = (_, { ledger }) =>
  refutedIn(ledger, "code")
    .filter(({ claim }) => claim.source === "history")
    .slice(0, 1)
    .map(({ claim, proof }) => ({
      badge: "FALSE CLAIM",
      summary: `"${clipToLine(claim.quote, QUOTE_CHARS)}" ${proof}`,
      objection: null,
      issues: [{ kind: "run_claim", quote: claim.quote, detail: proof }],
    }));
