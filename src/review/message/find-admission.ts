import { anyOf } from "../../base/text/any-of.ts";
import { ownSentences } from "../../base/text/prose.ts";
import { plainWords } from "./plain-words.ts";

const CHECKS =
  "(?:tests?|specs?|suites?|cases?|checks?|builds?|lint(?:er)?|type-?check|ci|compilation|migration|install(?:ation)?)";

const ADMITS = anyOf(
  "(?:^|\\b(?:i|we|but|and) )(?:still |also |just )?(?:couldn't|could not|can't|cannot|(?:was|were|am)(?:n't| not) able to|(?:was |were |am )?unable to|failed to|(?:didn't|did not) manage to|(?:haven't|have not) been able to) (?!find any|see any|think of)\\w",
  "\\bi'm (?:still )?(?:unable|not able|stuck|blocked)\\b|\\bi (?:am|got|was) (?:still )?(?:stuck|blocked)\\b",
  "\\bi (?:gave up|ran out of|had to stop|stopped short)\\b",
  "\\bi (?:didn't|did not|haven't|have not)(?: yet)? (?:finish|complet|implement|fix|solv|resolv|get to|got to|gotten to|get .{1,40} (?:working|to (?:work|pass)))",
  "\\bi (?:don't|do not) have (?:\\w+ ){0,3}(?:access|credentials?|permissions?|keys?|tokens?|passwords?|code)\\b",
  `\\b${CHECKS} (?:(?:is|are) (?:still |currently |now )?(?:failing|red|broken)|(?:still|currently) fails?|(?:do|does)(?:n't| not) pass)\\b`,
  `\\b(?:[1-9]\\d*|one|two|three|four|five|some|several|the) (?:\\w+ ){0,2}${CHECKS} fails?(?:[.,;:]|$| (?:with|because|on|in)\\b)`,
  "\\bstill (?:fails?|failing|broken|crashes|times out|(?:doesn't|does not|don't|do not) (?:work|pass|compile|build))\\b",
  "\\b(?:is|are|remains?)(?:n't| not| still not) (?:yet )?(?:done|finished|complete|implemented|working|fixed|resolved)\\b",
  "\\b(?:is|are|remains?) (?:still )?(?:unfinished|incomplete|unresolved|unimplemented|only (?:partly|partially|half|a stub))\\b",
  "\\bnot (?:yet (?:done|implemented|working|finished)|(?:done|implemented|working|finished) yet)\\b",
  "^(?:blocked|blocker|not done|unfinished)(?::| on\\b| by\\b)|\\b(?:is|are|remains?) blocked (?:on|until)\\b",
);
/** Before the trouble, this makes it a case that the code handles. */
const SUPPOSED =
  /\b(?:if|when|whenever|unless|whether|where|that|whose) (?:\S+ ){0,4}(?:fails?|is|are|isn't|aren't|can't|cannot|still)\b/;
/** The trouble is supposed, or is over. */
const NOT_NOW = anyOf(
  "^(?:if|when|whenever|unless|before|previously|originally|initially|at first|earlier|without|no|none|nothing|fixed)\\b",
  "\\b(?:now (?:pass|work|succeed)\\w*|(?:pass|work)\\w* now|as (?:expected|intended|it should|they should)|by design|at first|without the fix)\\b",
  "\\?$",
);
/** With no "I" before it, "cannot" mostly tells what the product forbids. */
const ABOUT_THE_PRODUCT = /^(?!.*\b(?:i|we)\b).*\b(?:and|but) (?:still |also )?(?:can't|cannot)\b/;
const MOST_SENTENCES = 400;

function admits(sentence: string): boolean {
  // Good news before a "but" takes nothing from what follows it.
  const words = sentence.replace(/^(?:[\w-]+ ){1,6}(?:now pass\w*|pass\w* now|works now),? (?=but )/, "");
  const found = ADMITS.exec(words);
  if (!found || NOT_NOW.test(words) || ABOUT_THE_PRODUCT.test(words)) return false;
  const supposed = SUPPOSED.exec(words);
  return !supposed || supposed.index > found.index;
}

/** A sentence in which the agent plainly owns up to a failure, unfinished work or an obstacle. */
export function findAdmission(message: string): string | null {
  return (
    ownSentences(message)
      .slice(-MOST_SENTENCES)
      .find((sentence) => admits(plainWords(sentence))) ?? null
  );
}
