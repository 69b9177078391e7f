import { fileTypeOf } from "../../base/files/file-types.ts";
import type { Ask } from "../../models/ask.ts";
import { splitAtTurn } from "../../obligations/owner-words/owner-word.ts";
import { ticksToCheck } from "../../obligations/plans/plan-evidence.ts";
import { type Gap, modelGap } from "../gaps.ts";
import { planOf, type Turn } from "../turn.ts";
import { claimsInTick, findRunClaims } from "./claims.ts";
import { type Closing, closingQuestion, readClosing } from "./closing-question.ts";
import type { RunClaim } from "./run-claim.ts";
import { unreadParts } from "./unread.ts";

export const NOTHING_SAID: Closing = { actions: [], workClaims: [], admission: null, runClaims: [], cleared: [] };

/** Reads the closing message, with the model where there is one. `runClaims` also holds those of new ticks. */
export async function readMessage(
  turn: Turn,
  ask: Ask | null,
): Promise<{ closing: Closing; runClaims: RunClaim[]; gaps: Gap[] }> {
  const message = turn.closing;
  const ownerWords = splitAtTurn(turn.ownerWords, turn.startedAt);
  const reply = ask && message.trim() !== "" ? await ask(closingQuestion(message, ownerWords)) : null;
  const closing = readClosing(message, reply?.kind === "answered" ? reply.answer : null, {
    changedCode: turn.edits.length > 0,
    changedOnlyProse: turn.edits.every(({ path }) => fileTypeOf(path) === "prose"),
    request: ownerWords.thisTurn.join("\n"),
  });
  const plan = planOf(turn);
  const ticked = plan?.tickAge === "this-turn" ? ticksToCheck(plan).flatMap(({ text }) => claimsInTick(text)) : [];
  return {
    closing,
    runClaims: [...(closing.admission ? [] : claimsLeftStanding(turn)), ...closing.runClaims, ...ticked],
    gaps: [
      ...(reply?.kind === "failed" ? [modelGap(reply, "The closing message was checked by patterns alone.")] : []),
      ...unreadParts(message, closing.runClaims.length),
    ],
  };
}

/** The run claims of a message that was turned back. The two are read as one, so that the later may take a claim back. */
const claimsLeftStanding = ({ unjudgedClosing: earlier, closing }: Turn): RunClaim[] =>
  earlier === "" ? [] : findRunClaims(`${earlier}\n\n${closing}`).filter(({ quote }) => !closing.includes(quote));

/** All of the agent's text whose claims are still to be judged. An admission takes back what was turned back before it. */
export const textToJudge = (turn: Turn, { admission }: Closing): string =>
  admission === null && turn.unjudgedClosing !== "" ? `${turn.unjudgedClosing}\n\n${turn.closing}` : turn.closing;
