/** The words that keep a clause from being the writer's own report. Every pattern reads `claimWords`. */
import { anyWord } from "./plain-words.ts";
import { kindsMentioned } from "./tokens.ts";

/** A negation, a supposition, a plan, another time or place, or someone else's word. */
const HEDGE = anyWord(
  "not|\\w+n't|cannot|never|no longer pass\\w*|(?:none|some|most) of|unable|unverified|except|apart from|all but",
  "should|would|will|\\w+'ll|may|might|could|can(?! confirm)|(?<!as )expect(?:ed)?(?!\\()|hope\\w*|probably|believe|think|assum\\w+|seems?",
  "if|once|until|unless|when(?! i ran)|whether|because|why|how|make sure|after the (?:tests|build)|getting|needs?|be(?:ing)? \\w+ed",
  "to (?:verify|confirm|make)(?!,| i )|(?:checks|verifies) that|to hear|reading",
  "said|says?|claim\\w*|according|means|on your|you \\w+|log shows|reads(?=:)|(?:in the|a) (?:fixture|sample)",
  "before(?! commit)|previously(?![ -]failing)|earlier|baseline|pipeline|yesterday|last week|(?<!:)ci",
);
/** At the start of a sentence these govern all of it, as does a question mark at its end. */
const GOVERNS =
  /^(?:\[ \]|(?:if|once|when(?! i ran)|run|verify|ensure|confirm the|check that|get it|let's|i want|next|acceptance(?=:)|suggested)\b)|\?$/;
/** A heading, or the line that opens a list, under which things are wanted rather than done. */
const WISH_LIST = anyWord(
  "next steps|to ?do|remaining|criteria|definition of done|(?<!test )plan|to verify|should|expected|if|before",
  "proposed|planned|required|desired|conditions|means|rules|ensures|enforces|requires|(?:it|that|which) checks|to check|^when$|(?:says|messages|statuses)(?=:$)",
);
const REPORTING =
  /verif|result|finding|stat(?:us|s)|(?:current|final) state|testing|summary|done|did|includes|check|complete|pass|regressions|fixes|good|resol|git|\wed\b|\d/;
const REPORTS_NOTHING = / (?:to|as):?$|checklist|verification steps:?$|pending|\bnext:|(?:case|option) \d/;
const CLAUSE_OPENS = /.*(?:; | — |(?<!all )\bbut |, so |(?<!, \w+), and )/;
const CLAUSE_ENDS = /[;:—(,]| and | but /;

/** Whether the words from `start` to `end` of a sentence are anything less than the writer's own assertion. */
export function isHedged(words: string, start: number, end: number): boolean {
  const isCounted = /^ and all \d/.test(words.slice(Math.max(0, start - 5)));
  const opening = isCounted ? start : (CLAUSE_OPENS.exec(words.slice(0, start))?.[0].length ?? 0);
  const [rest = ""] = words.slice(end).split(CLAUSE_ENDS, 1);
  return GOVERNS.test(words) || HEDGE.test(words.slice(opening, end) + rest);
}

/** A label or a heading with none of these words may be over anything, such as a list of goals or an example. */
export const isOverAReport = (label: string): boolean =>
  (REPORTING.test(label) || kindsMentioned(label).length > 0) && !isWishList(label) && !REPORTS_NOTHING.test(label);

/** Whether the words before a claim hold such a label ("Goal: ..."), or a verb that may govern it ("It checks that ..."). */
export const isGoverned = (lead: string): boolean =>
  /\b(?:checks|verifies|ensures|requires) (?:that|the) /.test(lead) ||
  (lead.includes(": ") && !isOverAReport(lead.slice(0, lead.lastIndexOf(": "))));

export const isWishList = (opener: string): boolean => WISH_LIST.test(opener);

/** Whether words beside a claim, such as an aside or its heading, may take something from it. */
export const isQualified = (rest: string): boolean =>
  HEDGE.test(rest.split(/;|\b(?:and|but|so|including) /, 1)[0] ?? "");
