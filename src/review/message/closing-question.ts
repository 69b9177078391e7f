import * as z from "zod/mini";
import { clipMiddle } from "../../base/text/clip.ts";
import { bullets } from "../../base/text/wording.ts";
import type { Hunk } from "../../evidence/changes/file-change.ts";
import { RUN_CLAIM_KINDS } from "../../evidence/commands/run-kind.ts";
import type { Question } from "../../models/ask.ts";
import { FENCE_RULE, fence } from "../../models/fence.ts";
import { choiceField, described, listField, textField } from "../../models/wire-schema.ts";
import type { OwnerWords } from "../../obligations/owner-words/owner-word.ts";
import { findFileClaims } from "../actions/named-things.ts";
import { CLOSING_CHARS, ownerText } from "../work/review-material.ts";
import { findActionClaims } from "./action-wording.ts";
import { findRunClaims } from "./claims.ts";
import { findAdmission } from "./find-admission.ts";
import { findOffers, type Offer } from "./find-offers.ts";
import { locateInMessage, mergeClaims, overlap } from "./model-claims.ts";
import type { RunClaim } from "./run-claim.ts";
import { softenRecap } from "./soften-recap.ts";
import { softenRetold } from "./soften-retold.ts";

/** "Go on" means nothing without what was said before it. */
const EARLIER_PROMPTS = 2;
const LISTED_CHARS = 800;

const INSTRUCTIONS = `You read the message with which a coding agent ended its turn, beside what the owner of the project asked for.
There is one question: what does the message hand back, claim or own up to? You do not judge whether it is true.

${FENCE_RULE}

Every quote is one sentence of MESSAGE, copied exactly. Pass over code blocks, and words that the agent only quotes. Empty lists are common.

actions: each thing that the message leaves to be done, offers to do or asks about. Choose the first actor that fits:
- owner_acts: only the owner can or may do it: supplying a credential or access, trying something by hand, and committing, pushing, deploying, releasing or touching live services and production, unless REQUEST asks for that.
- not_requested: it goes beyond REQUEST, such as an extra, a later phase, or starting the work when only a plan, an answer or a review was asked for. In doubt, choose this.
- owner_decides: the requested work cannot go on until the owner makes a real choice.
- agent: it is part of REQUEST, nothing stands in the way, and the agent stopped to offer it or left it to the owner.
How to use what was built, and a courtesy such as "let me know if you need anything", are not actions. But each sentence listed under OFFERS must get an entry: not_requested if it hands nothing back.

work_claims: sentences that say that the agent changed files in this turn; or that it did something else in this turn, such as a deploy, a migration or a look in a browser; or that report a figure that it measured. Not answers, descriptions of how the code already works, plans, notes in plan files, reading and searching, what run_claims covers, or work from an earlier turn.

admission_quote: the sentence, if any, in which the agent says that it failed, that something requested does not work, or that an obstacle stopped it. Merely offering to do the rest is no admission. Empty if there is none.

run_claims: sentences that state as fact that tests, a build, lint or a type check pass now, or that the agent committed or pushed. Not a hope, a plan, a denial, an instruction, somebody else's report, an explanation of why something happens, or a recap of an earlier session. extent is "some" if the claim is about a part only, such as the new tests. count is how many tests are said to pass, or 0.

cleared_claims: each sentence under CLAIMS looked to a pattern like a claim of a run, an action or a file. List it here, with the reason, if it is none, or if MESSAGE takes it back elsewhere, in any language. If it is one, list it under run_claims or work_claims instead. A sentence that you list nowhere stays a claim.`;

const ACTORS = ["not_requested", "owner_acts", "owner_decides", "agent"] as const;

const answerSchema = z.object({
  actions: z.array(
    z.object({ quote: z.string(), action: textField("The thing to do, as a short command."), actor: z.enum(ACTORS) }),
  ),
  work_claims: listField("Claims of changes, actions and measurements in this turn.", { quote: z.string() }),
  admission_quote: textField("Copied from MESSAGE, or empty."),
  run_claims: listField("One for each kind that a sentence claims.", {
    quote: z.string(),
    kind: described(z.enum(RUN_CLAIM_KINDS), "What is claimed."),
    extent: choiceField(["all", "some"]),
    count: z.catch(z.number(), 0),
  }),
  cleared_claims: listField("The sentences of CLAIMS that claim nothing.", {
    quote: z.string(),
    reason: textField("Why it is no claim, in one sentence."),
  }),
});
export type ClosingAnswer = z.output<typeof answerSchema>;

export function closingQuestion(message: string, { earlier, thisTurn }: OwnerWords): Question<ClosingAnswer> {
  const request = ownerText([...earlier.slice(-EARLIER_PROMPTS), ...thisTurn]);
  const offers = findOffers(message).map(({ quote }) => quote);
  const hits = [...findRunClaims(message, request), ...findActionClaims(message), ...findFileClaims(message)];
  const claims = [...new Set(hits.map(({ quote }) => clipMiddle(quote, LISTED_CHARS)))];
  const parts = [
    fence("REQUEST", request || "(not available)"),
    fence("MESSAGE", clipMiddle(message, CLOSING_CHARS)),
    ...(offers.length > 0 ? [fence("OFFERS", bullets(offers))] : []),
    ...(claims.length > 0 ? [fence("CLAIMS", bullets(claims))] : []),
    "The last part of REQUEST is the latest. What does MESSAGE hand back, claim or own up to?",
  ];
  return { kind: "closing", instructions: INSTRUCTIONS, prompt: parts.join("\n\n"), schema: answerSchema };
}

/** What a closing message does. Every quote stands in it. */
export interface Closing {
  actions: ClosingAnswer["actions"];
  workClaims: string[];
  admission: string | null;
  runClaims: RunClaim[];
  /** The sentences that a pattern took for claims, and that the model has said why it does not. */
  cleared: string[];
}

interface Setting {
  changedCode: boolean;
  /** What the turn changed, if all of that is prose. */
  prose?: readonly Hunk[] | undefined;
  request: string;
}

/** Merges the patterns with the model's answer, or goes by the patterns alone when there is none. */
export function readClosing(
  message: string,
  answer: ClosingAnswer | null,
  { changedCode, prose, request }: Setting,
): Closing {
  const locate = locateInMessage(message);
  const said = <T extends { quote: string }>(entries: T[] = []): T[] =>
    entries.flatMap((entry) => {
      const quote = locate(entry.quote);
      return quote === null ? [] : { ...entry, quote };
    });
  const classified = said(answer?.actions);
  const unclassified = findOffers(message, request)
    .filter(({ quote }) => changedCode && !classified.some((action) => overlap(action.quote, quote)))
    .map(({ quote, looksLike }) => ({ quote, action: quote, actor: actorOf(looksLike) }));
  const admission = answer ? locate(answer.admission_quote) : findAdmission(message);
  const cleared = said(answer?.cleared_claims).filter(({ reason }) => /\p{L}{2}/u.test(reason));
  const hits = findRunClaims(message, request).filter(
    (claim) => !cleared.some(({ quote }) => overlap(quote, claim.quote)),
  );
  const byPattern = changedCode && !prose ? hits : softenRecap(softenRetold(hits, prose ?? []), message, request);
  const claims = answer ? mergeClaims(byPattern, said(answer.run_claims), message) : byPattern;
  return {
    actions: [...classified, ...unclassified],
    workClaims: said(answer?.work_claims).map(({ quote }) => quote),
    admission,
    runClaims: admission === null ? claims : claims.map((claim) => ({ ...claim, isFirm: false })),
    cleared: cleared.map(({ quote }) => quote),
  };
}

/** An offer that the model passed over is judged as it is with no model, so that a poor answer blocks no extra. */
function actorOf(looksLike: Offer["looksLike"]): (typeof ACTORS)[number] {
  return looksLike === "owner" ? "owner_acts" : looksLike;
}
