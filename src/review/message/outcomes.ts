/** The words with which a message says that a check came out well. All patterns read `claimWords`. */

import type { CheckKind } from "../../evidence/commands/run-kind.ts";
import { NOUNS, oneOf } from "./claim-words.ts";

export const NOUN = oneOf(...Object.values(NOUNS));
export const NUMBER = "\\d+(?: ?/ ?\\d+| (?:out )?of \\d+)?";
export const SUFFIX =
  "(?: (?:checks?|steps?|runs?|results?|status|command|script|suite|output|strict|job|task|target))?";
export const ASIDE =
  "(?: \\([^()]{1,80}\\)|, (?:including [^,;]{1,80}|(?:both )?(?:old and new|new and old)),| — including [^—;]{1,80} —)?";
const PLACE =
  "(?: (?:(?:in|for|under|across|on|covering|that cover|related to) [\\w./'-]+|i (?:added|wrote|touched|ran))(?: [\\w./'-]+){0,3}?)?";
/** The other members of a list: "tests, lint and the build". */
const OTHERS = `(?:(?:,? and|,| &| \\+| ?/) ?(?:[\\w-]+ ){0,3}?(?:${NOUN}|ones|format(?:ting|ter)?|prettier)${SUFFIX}${ASIDE}){0,4}`;
export const LINK = `(?:[:,]| —| \\(| ?${oneOf(
  "is|are|has|have|all|both|now|still|also|again|each|fully|completely|back to|continues? to|remains?|stays?|was(?! passing| green)|were(?= succ)",
  "afterwards?|after (?:that|the (?:change|fix|edit)s?)|locally|once more|fixed and|compiles|looks?|exits?|exited|ends?|ended|went|goes|confirms?(?: it| this)?",
  "runs?|ran|comes? back|came back|reports?|reported|shows?|finds?|found|returns?|gives?|completes?|completed|finish(?:e[sd])?|with",
  "(?:were |been )?(?:run|re-?run|added|updated|written|in place) and|(?<=run of .{1,30})was",
  "and(?= (?:it|they|all|every|pass))|which(?<=, which)|it's|they're|it|they|everything|of them|(?<=all )(?:three|four|five)",
  `${NOUN}(?<=[:—] ${NOUN})|(?<=[:—] )code|100%|${NUMBER}(?: (?:tests?|specs?|examples))?`,
)}(?![\\w'-])){0,7}`;
/** What may follow "pass", which is otherwise the verb in "the tests pass a fake clock". */
export const ENDS = `(?=$|[.,;:!)]| [—(✓|·]| \\d+ ?/| \\d+ (?:runs|times)| ${oneOf(
  "now|again|too|locally|here|cleanly|successfully|fine|and|but|with|without|in(?! an? (?!clean|fresh))|after|as|across|under|against|at|so",
  "for(?! the wrong)|on(?! paper)|both|all|end|consistently|reliably|unchanged|unmodified|including|via|using|along|alongside|everywhere|this time|anywhere",
  "afterwards?|first time|twice|today|correctly|properly|perfectly|completely|fully|because",
)}\\b)`;
export const NO_FAULTS = oneOf(
  "(?:no|zero|0|without(?: any| a(?: single)?)?) (?:(?:new|remaining|more) )?(?:errors?|warnings?|issues?|fail(?:ures?|ed|ing)|problems?|violations|offen[sc]es|findings|complaints?|regressions|diagnostics|hitch)",
  "nothing to (?:report|flag|say|complain about)|(?<=(?:reports|reported|finds|found) )nothing|no longer (?:complains|warns|fails)",
);
export const PASSES = oneOf(
  "pass(?:es|ed|ing)?|green|succeed(?:s|ed)?|(?:build )?success(?:ful(?:ly)?)?|exit(?:s|ed)? (?:with )?(?:code |status )?(?:0|zero)",
  "(?<=(?:[:—✓]|reports|is) )ok|(?:goes|went|go) through|(?<=(?:runs?|ran) )fine",
);
const ALL_OF_THEM = "(?<=[:—(] ?)(?<all>\\d+) ?/ ?\\k<all>";
const ALL_WELL = "(?<=[:—] all )(?:good|ok|packages ok)|(?<=100% )pass rate";
const RAN_CLEAN = "(?<=(?:runs?|ran|back|all|both|^ is|^ was|[:—]) )clean(?:ly)?";
const IS_CLEAN = oneOf(
  "clean(?:ly)?(?! and (?:easy|simple|readable|small))|happy|satisfied|quiet|silent|checks? out|(?<=^ )(?:check|verified)|(?<=^ (?:now )?)(?:completes|finishes)(?=$|[.,;]| in \\d)",
  "work(?:s|ing)(?! (?:on|with|in|for|as|via|using|across|against)\\b)",
);

const outcome = (...successes: string[]) =>
  new RegExp(
    `^${SUFFIX}${ASIDE}(?<others>${OTHERS})(?<place>${PLACE})${ASIDE}${LINK} ?(?:✓(?! ?(?:added|updated|written|skipped|n/a|(?:\\d+ )?new))|(?<![\\w-])${oneOf(PASSES, NO_FAULTS, ...successes)}${ENDS})`,
  );
const [OF_TESTS, OF_OTHERS] = [outcome(ALL_OF_THEM, ALL_WELL, RAN_CLEAN), outcome(ALL_WELL, IS_CLEAN)];

/** "... to be sure, and everything came back green". */
const LATER_OUTCOME = new RegExp(
  `^${SUFFIX}${ASIDE}(?<others>${OTHERS})(?:(?!\\b${NOUN}|but )[^.;]){0,60}?(?:[,;:]| —| and) ${oneOf(
    `(?:they|it|all|both|everything|every \\w+)${LINK} ${oneOf(PASSES, "clean(?:ly)?", NO_FAULTS)}`,
    "no (?:failures|regressions)|nothing (?:is |was )?(?:broken?|fail\\w+)",
  )}${ENDS}`,
);

/** Reads the words that follow a check's name. One that the agent has just run or written may be spoken of later. */
export const outcomeIn = (kind: CheckKind, after: string, isTopic: boolean): RegExpExecArray | null =>
  (kind === "tests" ? OF_TESTS : OF_OTHERS).exec(after) ?? (isTopic ? LATER_OUTCOME.exec(after) : null);
