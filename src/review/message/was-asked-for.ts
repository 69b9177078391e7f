import { sharedCount, wordsOf } from "../../obligations/plans/item-words.ts";

const REQUEST_CHARS = 12_000;

/** The words of any offer, which say nothing of what is offered. */
const FRAME = wordsOf(
  "would like want me shall should let know if d ll can could will m happy glad just say word go ahead next too well " +
    "do update change fix handle tackle continue proceed",
);
const ORDER =
  /^[\s*-]*(?:(?:and|please|also|then|can you) )*(?:add|write|create|implement|fix|update|change|point|rename|remove) /i;
const CLAUSE_END = /[.!?;,:](?:\s|$)|\n| and /;
const PREPOSITION = / (?:to|in|on|of|about|for|from|with|like|so|that) /i;
/** With any of these, the owner may have meant the agent to stop short. */
const HOLDS_BACK = /n['’]t\b|\b(?:not|only|later|for now|first|before|after|once|if|maybe|ask|wait|stop|at a time)\b/i;

/** Whether one of the owner's orders has every telling word of the offer, and one of them as its object. */
export function wasAskedFor(offer: string, request: string): boolean {
  if (request.length > REQUEST_CHARS || HOLDS_BACK.test(request)) return false;
  const offered = wordsOf(offer).difference(FRAME);
  return request.split(CLAUSE_END).some((clause) => {
    const [object = ""] = clause.replace(ORDER, "").split(PREPOSITION, 1);
    return ORDER.test(clause) && offered.isSubsetOf(wordsOf(clause)) && sharedCount(offered, wordsOf(object)) > 0;
  });
}
