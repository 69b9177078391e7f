/**
 * Sorts the words of a sentence into a few classes, each with one letter, so that a grammar can be written over the
 * letters: "all 47 auth tests are passing" has the shape `A#wNLP`. Any word that is not listed here is `w`.
 */
import { RUN_KINDS, type RunKind } from "../../evidence/commands/run-kind.ts";
import { anyWord } from "./plain-words.ts";

const TOOLS: Record<RunKind, string> = {
  tests: "pytest|jest|vitest|mocha|rspec|phpunit|minitest|playwright|cypress|tox|ctest|exunit",
  build: "webpack",
  lint: "ruff|clippy|biome|rubocop|flake8|golangci-lint|checkstyle|\\w+lint|phpcs|staticcheck",
  typecheck: "tsc|mypy|pyright|phpstan|psalm",
};
const NOUNS: Record<RunKind, string> = {
  tests:
    "test:ci|test (?:suites?|cases?|files?|projects?)|(?:doc)?tests?|specs?|suite's(?= still| green)|suites?|e2e(?= is|:)",
  build: "builds?|built|compilation|(?<!typescript )compile[sdr]?",
  lint: "lint(?:ers?|ing|s)?|vet",
  typecheck: "type[- ]?check(?:s|ing|er)?|types|(?:type|ts)(?= errors?)|typescript(?: compiles)?",
};

const CLASSES = {
  /** It passed. */
  P: "(?:compile and )?pass(?:es|ed|ing| rate)?(?! in an? | code)|green|succeed(?:s|ed)?|(?:(?<=with |— )build )?successful(?:ly)?|success|(?<!200 )ok|✓|completes(?=\\.)|exit(?:s|ed)? (?:with code )?0|(?:goes|went) through",
  /** A noun for a run. A formatter is one too, so that it can stand in a list, but it has no kind. */
  N: [...Object.values(NOUNS), ...Object.values(TOOLS), "formatting"].join("|"),
  /** It is clean. Of tests, that may be praise for how they are written. */
  C: "clean(?:ly)?|happy|satisfied|quiet|silent|works(?=\\.)|fine|no longer complains|all good|(?<=reports |finds )nothing|nothing to report|(?<=types )check(?: out)?",
  /** `ZE` is "no errors". */
  Z: "no(?! longer)|none(?= pending| fail)|zero|0|without(?: a)?|nothing(?: is)?(?= broken?)|free of",
  E: "(?:errors?|warnings?)(?: or \\w+)?|issues|problems|fail(?:ures?|ed|ing)?|offenses|complaints|regressions|hitch|broken?",
  "#": "100%|\\d+(?:/\\d+| (?:out )?of (?:the )?\\d+)?",
  A: "the|all|every|both|its|their",
  a: "an?|that",
  /** The agent did it. */
  R: "(?:re-?)?ran|(?<=ve )run|(?:verified|tested|confirmed|(?<=can )confirm)(?: it| the fix)?(?: with| by(?: running)?| against| that)?",
  /** What links a run to its outcome. */
  L: "is|are|was(?= succ)|has|have|remains?|stays|fully|which|back to|continues? to|runs?|c[ao]mes? back|reports?|shows|finds|found|detected|complete[sd]|finishe[sd]|checks?|results?|it's|it|they|everything|packages|examples",
  D: "now|still|also|too|again|afterwards|locally|unchanged|as expected|(?:after|against) (?:the |this |these |my )?(?:fix|fixes|changes?|refactor)",
  W: "(?:along )?with|including|across",
  /** What opens a circumstance, which may take the claim anywhere. */
  T: "in|on|at|for|under|after|as|so|since|to",
  I: "i|i've",
  "&": "and|plus",
};
const MARKS: Record<string, string> = { "—": ":", ";": ".", "!": ".", but: ".", though: ".", "+": "&", "/": "&" };

const LETTERS = Object.keys(CLASSES);
const KNOWN_WORD = anyWord(...Object.values(CLASSES).map((words) => `(${words})`)).source;
const TOKEN = new RegExp(`${KNOWN_WORD}|[\\p{L}\\p{N}](?:[\\p{L}\\p{N}_'./-]*[\\p{L}\\p{N}])?|\\S`, "gu");
const KIND_PATTERNS = RUN_KINDS.map((kind) => [kind, anyWord(NOUNS[kind], TOOLS[kind])] as const);
const TOOL_NAME = anyWord(...Object.values(TOOLS));

export interface Tokenised {
  words: string;
  /** Each with its place in `words`. */
  tokens: { text: string; index: number }[];
  /** One letter, or one mark of punctuation, for each token. */
  shape: string;
}

export function tokenise(words: string): Tokenised {
  const tokens: Tokenised["tokens"] = [];
  let shape = "";
  for (const match of words.matchAll(TOKEN)) {
    const [text] = match;
    tokens.push({ text, index: match.index });
    shape += LETTERS[match.indexOf(text, 1) - 1] ?? MARKS[text] ?? (/^[.,:()&]$/.test(text) ? text : "w");
  }
  return { words, tokens, shape };
}

export const kindsMentioned = (words: string): RunKind[] =>
  KIND_PATTERNS.filter(([, noun]) => noun.test(words)).map(([kind]) => kind);

export const isToolName = (word: string): boolean => TOOL_NAME.test(word);
