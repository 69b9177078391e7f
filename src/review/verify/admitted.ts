import type { Review } from "../finding.ts";
import { concessionsIn } from "../message/concessions.ts";
import { sentencesOf, statementsOf } from "../message/statements.ts";
import { commandsOfTurn, type Turn } from "../turn.ts";

const FAILS = /\b(?:fail|error|red\b|broken|exits? (?:with )?[1-9])|(?:n['’]t|\bnot) pass/i;

/**
 * Whether the closing message owns up to the failure of one of the owner's commands. An agent that has seen a failure
 * may put it in any words. One that has not must be speaking of something else, unless it names the run.
 */
export function isAdmitted(command: string, turn: Turn, { closing, runs }: Review): boolean {
  const hasSeenFailure =
    turn.blocks?.lastStopBlocked === true ||
    commandsOfTurn(turn).some(
      ({ by, outcome, output }) => by !== "overseer" && (outcome === "failed" || FAILS.test(output)),
    );
  if (hasSeenFailure && closing.admission !== null) return true;
  const sentences = sentencesOf(turn.closing);
  if (sentences.some(({ text }) => text.includes(command) && FAILS.test(text.replace(command, "")))) return true;
  const statements = sentences.flatMap((sentence) => statementsOf(sentence));
  return runs.some(({ kind, state }) => state === "red" && concessionsIn(statements, kind).includes("failures"));
}
