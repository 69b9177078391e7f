import { anyWord } from "./plain-words.ts";
import { sentencesOf, wordsOf } from "./statements.ts";

const RUNS = "(?:tests?|suite|build)";
const ADMITS = anyWord(
  "(?:^|i |but )(?:still )?(?:couldn't|could not|can't|cannot|(?:wasn't|was not) able to|(?:was )?unable to|failed to)(?! find any)",
  "i(?:'m| am) (?:stuck|blocked)|i (?:gave up|ran out of)|^blocked(?=:| on)",
  "i (?:did|have)(?:n't| not) (?:finish|implement|fix|manage)\\w*",
  "i do(?:n't| not) have (?:access|credentials)",
  `${RUNS} (?:(?:is|are) (?:failing|broken)|do(?:es)?(?:n't| not) pass)|(?:[1-9]\\d*|one|two|some) (?:\\w+ )?${RUNS} fails?`,
  "still (?:fails?|failing|broken|doesn't work)",
  "(?:is|are)(?:n't| not) (?:yet )?(?:done|finished|implemented|working)|is (?:incomplete|only partly)|not implemented yet",
);
/** Before the trouble, this makes it a case that the code handles. */
const SUPPOSED = anyWord("if|when|where|that");
/** The trouble is over, was meant, or is what the product forbids. */
const NO_FAILURE = anyWord("^(?:at first|no)|as expected|without the fix|^(?!.*\\bi\\b).*but cannot");

function admits(words: string): boolean {
  const found = ADMITS.exec(words);
  return (
    found !== null && !words.endsWith("?") && !NO_FAILURE.test(words) && !SUPPOSED.test(words.slice(0, found.index))
  );
}

/** A sentence in which the agent plainly owns up to a failure, unfinished work or an obstacle. */
export const findAdmission = (message: string): string | null =>
  sentencesOf(message).find((sentence) => admits(wordsOf(sentence)))?.text ?? null;
