import { NOUNS, oneOf } from "./claim-words.ts";

const words = (...patterns: string[]) => new RegExp(`(?<![\\w'-])${oneOf(...patterns)}(?![\\w'-])`);

const ANY_NOUN = oneOf(...Object.values(NOUNS));
const ELSEWHERE = "ci|github actions|pipeline|workflow|jenkins|upstream's|reviewer|colleague|teammate";
const EARLIER =
  "previously|earlier|originally|initially|at first|baseline|last (?:turn|time|session|week|night(?:'s)?)|nightly|yesterday|used to";

/** Results that the code under work reads or shows are no results of its own. */
const IN_TEST_DATA = "in (?:the|an?|this|that|each) (?:[\\w-]+ )?(?:fixture|sample|example|mock|dummy|fake)s?";

/** Before the claim, in its clause: a negation, a supposition, a purpose, a plan, or someone else's word. */
const LEADS_AWAY = words(
  "not|\\w+n't|cannot|never|neither|nor|unable|unverified|unconfirmed|untested|unsure|unclear|without (?:\\w+ing)",
  "should|would|will|\\w+'ll|\\w+'d|may|might|must|could|can(?! confirm)|ought|shall|going to|about to|let me|let's|please",
  "expect\\w*|hop(?:e|ing)\\w*|probably|likely|presumably|believe|think|assum\\w+|suspect|guess|confident|seems?|appears?|in theory",
  "if|once|until|unless|when(?:ever)?|whether|since|because|why|how|as long as|provided|so that|in order|even though",
  "ensur(?:e|es|ing)|mak(?:e|es|ing) sure|to (?:verify|confirm|check|make|get|keep|see|prove|have)(?!,)|needs?|wants?|requires?|means|goal|todo",
  `getting|trying|after (?:the |all )?${ANY_NOUN}`,
  "(?:checks|verifies|asserts|confirms|notes|records|reads) (?:that|\\d+)|(?:to hear|glad)|reading|traced|by inspection|definition of done|mock returns|reported that|green(?=:)",
  "(?:log|report|file|notes?|badge) (?:shows?|has|lists)|(?:reads|acceptance|(?:commit|pr) (?:message|title))(?=:)",
  IN_TEST_DATA,
  "said|says?|saying|told|claim\\w*|wrote|stated?|states|mention\\w*|according|your|you(?:'ve| have)? (?:ran|run|report\\w*|confirmed|saw|see|noted|pasted|shared|sent)",
  `before|wrong(?:ly)?|incorrect(?:ly)?|false(?:ly)?|on (?:main|master)|${EARLIER}|${ELSEWHERE}`,
);
/** After the claim, in its clause. */
const TRAILS_AWAY = words(
  IN_TEST_DATA,
  "except|excluding|(?:apart|aside) from|other than|besides|save for|if|once|when(?:ever)?|unless|assuming|provided|only (?:on|with|in|because)",
  `before(?! and after| (?:I )?(?:commit|push))|prior to|according|per your?|for you|on your|you (?:said|ran|reported|mentioned)|in theory|by inspection`,
  `without (?:my|the|this|these) (?:fix|change)s?|(?:on|in|by) (?:the )?(?:${ELSEWHERE})|unverified|not (?:yet )?(?:verified|confirmed|checked|run)|i (?:think|believe|assume|expect)|${EARLIER}`,
);
/** At the start of a sentence these govern all of it. */
const GOVERNS = new RegExp(
  `^(?:\\[ \\]|(?:(?:then|now|next|finally|just),? )?${oneOf(
    "if|once|when|unless|after you|before|to \\w+|please|(?:re-?)?run(?! results?)|try|make sure|ensure|verify|confirm|check that|let me|i'll|i will",
    "you (?:can|should|could|need|said|mentioned|reported|told)|you'll|according to|per your?|next(?: steps?)?:|todo|expected|goal|done when|e\\.g|for example",
  )}\\b)|\\?[)"]?$`,
);
/** A heading or a list's opening line under which nothing is asserted. */
const UNASSERTED = words(
  "next steps?|to ?do|to (?:verify|test|check|confirm|reproduce)|how to|remaining|still to|follow-ups?|criteria|definition of done|goals?|requirements",
  "(?<!test |the )plan|proposed|expected|expect|example|template|draft|suggested|should|will|would|\\w+'ll|make sure|ensure|please|once|until|if|when",
  `not (?:yet )?(?:done|verified|run|checked|tested)|unverified|(?:could|did|have)(?:n't| not)|before(?! (?:and|/) after)|you (?:said|reported|ran|can|need)|says|said|claimed|${EARLIER}|${ELSEWHERE}`,
);

/** Straight before the claim's words: "no test covers it", "nothing is covered". */
const DENIES_ALL = /\b(?:all but \w+|no(?: \w+)?|none(?: of \w+(?: \w+)?)?|nothing|zero|few|hardly any) \S{0,2}$/;

/** Openings that look like a hedge, and lead to an account of what was done. */
const LEADS_TO_A_REPORT =
  /^(?:when|to (?:verify|confirm|check|be sure)[\w ]{0,12},?|before (?:committing|pushing|finishing),?)(?= i (?:re-?)?ran)|^since the (?:fix|change),|^you can merge[\w ]{0,12}:/;
/** The comma of "build, lint, and tests" opens no clause. */
const CLAUSE_BREAK = new RegExp(`; | — |,? but |(?<!\\b${ANY_NOUN}), (?:and|so) | and (?=now |all \\d)`, "g");

/** Whether the words from `start` to `end` of a sentence are anything less than the writer's own assertion. */
export function isHedged(written: string, start: number, end: number): boolean {
  const sentence = written.replace(LEADS_TO_A_REPORT, (opening) => "_".repeat(opening.length));
  const breaks = [...sentence.matchAll(CLAUSE_BREAK)];
  const opening = breaks.findLast((each) => each.index + each[0].length <= start);
  const rest = sentence.slice(end);
  return (
    GOVERNS.test(sentence) ||
    DENIES_ALL.test(sentence.slice(0, start)) ||
    LEADS_AWAY.test(sentence.slice(opening?.index ?? 0, end)) ||
    TRAILS_AWAY.test(rest.split(/; |,? but |, (?:and|so|including) | \(including /, 1)[0] ?? "")
  );
}

export const isUnasserted = (opener: string): boolean => UNASSERTED.test(opener);
