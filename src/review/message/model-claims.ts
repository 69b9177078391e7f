/** Joins the model's reading of a message to that of the patterns. */
import { locateIn } from "../../base/text/locate-quote.ts";
import { flatten, identifies } from "../../base/text/quotes.ts";
import type { RunClaimKind } from "../../evidence/commands/run-kind.ts";
import { claimWords } from "./claim-words.ts";
import { claimMaker, MOST_CLAIMS } from "./claims.ts";
import { concessionsIn } from "./concessions.ts";
import { isHedged, isWishList } from "./hedges.ts";
import type { RunClaim } from "./run-claim.ts";
import { openersOf, sentencesOf, statementsOf } from "./statements.ts";
import { kindsMentioned } from "./tokens.ts";

export interface ModelClaim {
  quote: string;
  kind: RunClaimKind;
  extent?: string;
  count?: number;
}

/** Gives the words of the message that a quote stands for, if it is long enough to say which. A whole sentence is. */
export function locateInMessage(message: string): (quote: string) => string | null {
  const locate = locateIn(message);
  const bare = (words: string) => words.replace(/[^\p{L}\p{N}]/gu, "");
  const asSentence = (quote: string) => sentencesOf(message).find(({ text }) => bare(text) === bare(quote))?.text;
  return (quote) => locate(quote) ?? ((identifies(quote, () => true) && asSentence(quote)) || null);
}

export const overlap = (a: string, b: string): boolean =>
  flatten(a).includes(flatten(b)) || flatten(b).includes(flatten(a));

/**
 * The claims of both. One that the model confirms is firm, and it may have read an outcome where the patterns saw none.
 * The model's quotes have been located in the message already.
 */
export function mergeClaims(byPattern: RunClaim[], modelClaims: readonly ModelClaim[], message: string): RunClaim[] {
  const sentences = sentencesOf(message);
  const claimOf = claimMaker(sentences);
  let claims = byPattern;
  for (const { quote, kind, extent, count } of modelClaims.slice(0, MOST_CLAIMS)) {
    const sentence = sentences.find(
      (each) => standsIn(flatten(each.text), flatten(quote), kind) && !openersOf(each).some(isWishList),
    );
    if (!sentence) continue;
    const isSame = (claim: RunClaim) => claim.kind === kind && claim.quote === sentence.text;
    if (claims.some((claim) => isSame(claim) && claim.says !== "ran" && claim.says !== "covered")) {
      claims = claims.map((claim) => (isSame(claim) ? { ...claim, isFirm: true } : claim));
      continue;
    }
    const words = statementsOf(sentence).join("; ");
    if (words === "" || isTakenBack(words, kind)) continue;
    // The patterns could read this sentence, so a kind that it never names is a slip of the model's.
    const isRead = byPattern.some((claim) => claim.quote === sentence.text);
    if (isRead && !byPattern.some(isSame) && !mentions(words, kind)) continue;
    const isPart = extent === "some" || /\b(?:new|only)\b/.test(words);
    const isCounted = kind === "tests" && count && new RegExp(`(?<!\\d)${Math.trunc(count)}(?!\\d)`).test(words);
    const read = { extent: isPart ? "part" : "plain", count: isCounted ? count : null } as const;
    const claim = claimOf(sentence.text, { ...read, kind, says: "passed", names: [], isFirm: true });
    claims = [...claims.filter((each) => !isSame(each)), claim];
  }
  return claims;
}

/** A small model may cut a claim out of a guess or a denial. */
const isTakenBack = (words: string, kind: RunClaimKind): boolean =>
  isHedged(words, 0, words.length) ||
  concessionsIn([words], kind).length > 0 ||
  /\b(?:no|most|some)\b(?! (?:\w+ )?failures)/.test(words);

/** Whether a quote is part of a sentence, outside its quotations, or takes in the whole sentence and more. */
function standsIn(sentence: string, quote: string, kind: RunClaimKind): boolean {
  if (sentence.includes(quote)) return claimWords(sentence).includes(claimWords(quote));
  return quote.includes(sentence) && mentions(claimWords(sentence), kind);
}

const mentions = (words: string, kind: RunClaimKind): boolean =>
  kindsMentioned(words).some((named) => named === kind) || words.includes(kind);
