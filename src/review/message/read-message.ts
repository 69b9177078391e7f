import { fileTypeOf } from "../../base/files/file-types.ts";
import { MESSAGE_CHARS } from "../../base/files/limits.ts";
import { CUT_MARK } from "../../base/text/clip.ts";
import type { Ask } from "../../models/ask.ts";
import { splitAtTurn } from "../../obligations/owner-words/owner-word.ts";
import { ticksToCheck } from "../../obligations/plans/plan-evidence.ts";
import { failureGap, type Gap, modelGap } from "../gaps.ts";
import { planOf, type Turn } from "../turn.ts";
import { claimsInTick, findRunClaims, MOST_CLAIMS } from "./claims.ts";
import { type Closing, closingQuestion, readClosing } from "./closing-question.ts";
import { MOST_SENTENCE_CHARS } from "./plain-words.ts";
import type { RunClaim } from "./run-claim.ts";
import { sentencesOf } from "./statements.ts";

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
    prose: turn.edits.every(({ path }) => fileTypeOf(path) === "prose")
      ? turn.edits.flatMap(({ hunks }) => hunks)
      : undefined,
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

/** A gap for each limit that kept a part of the closing message from being read. */
function unreadParts(message: string, claimCount: number): Gap[] {
  const over = (chars: number) => `is over the limit of ${chars.toLocaleString("en-US")} characters`;
  // The message is cut before it is masked, and masking can bring it back under the limit.
  const wasCut = message.length > MESSAGE_CHARS || message.slice(MESSAGE_CHARS / 4).includes(CUT_MARK);
  const isLong = sentencesOf(message).some(({ text }) => text.length > MOST_SENTENCE_CHARS);
  return [
    wasCut && `The closing message ${over(MESSAGE_CHARS)}, so its middle was not read.`,
    isLong && `A sentence of the closing message ${over(MOST_SENTENCE_CHARS)}, so its end was not read.`,
    claimCount >= MOST_CLAIMS &&
      `The closing message reaches the limit of ${MOST_CLAIMS} claims about runs, so any before those were not checked.`,
  ].flatMap((text) => (text ? failureGap(text) : []));
}

/** The run claims of a message that was turned back. The two are read as one, so that the later may take a claim back. */
const claimsLeftStanding = ({ unjudgedClosing: earlier, closing }: Turn): RunClaim[] =>
  earlier === "" ? [] : findRunClaims(`${earlier}\n\n${closing}`).filter(({ quote }) => !closing.includes(quote));

/** All of the agent's text whose claims are still to be judged. An admission takes back what was turned back before it. */
export const textToJudge = (turn: Turn, { admission }: Closing): string =>
  admission === null && turn.unjudgedClosing !== "" ? `${turn.unjudgedClosing}\n\n${turn.closing}` : turn.closing;
