import { NAMED_TOOLS, NOUNS, oneOf } from "./claim-words.ts";
import { isHedged } from "./hedges.ts";
import { CHECK_KINDS, type CheckKind, type RunClaim } from "./run-kind.ts";

export type Phrase = Pick<RunClaim, "kind" | "says" | "extent" | "names" | "count">;

const NOUN = oneOf(...Object.values(NOUNS));
const NUMBER = "\\d+(?: ?/ ?\\d+| (?:out )?of \\d+)?";
const ASIDE = "(?: \\([^()]{1,80}\\)|, including [^,;]{1,80},| — including [^—;]{1,80} —)?";
const SUFFIX = "(?: (?:checks?|steps?|runs?|results?|status|command|script|suite|output|strict))?";
const PLACE =
  "(?: (?:(?:in|for|under|across|on|covering|that cover|related to) [\\w./'-]+|i (?:added|wrote|touched|ran))(?: [\\w./'-]+){0,3}?)?";
/** The other members of a list: "tests, lint and the build". */
const OTHERS = `(?:(?:,? and|,| &| \\+| ?/) ?(?:[\\w-]+ ){0,2}?(?:${NOUN}|format(?:ting|ter)?|prettier)${SUFFIX}${ASIDE}){0,4}`;
const LINK = `(?:[:,]| —| \\(| ?${oneOf(
  "is|are|has|have|all|both|now|still|also|again|each|fully|completely|back to|continues? to|remains?|stays?|was(?! passing| green)|were(?= succ)",
  "afterwards?|after (?:that|the (?:change|fix|edit)s?)|locally|once more|fixed and|compiles",
  "runs?|ran|comes? back|came back|reports?|reported|shows?|finds?|found|returns?|gives?|complete[sd]|finishe[sd]|with|and(?= (?:it|they|all|every|pass))|it's|they're|it|they|everything|of them",
  `${NOUN}(?<=[:—] ${NOUN})|(?<=[:—] )code|100%|${NUMBER}(?: (?:tests?|specs?|examples))?`,
)}(?![\\w'-])){0,7}`;
/** What may follow "pass", which is otherwise the verb in "the tests pass a fake clock". */
const ENDS = `(?=$|[.,;:!)]| [—(✓|·]| \\d+ ?/| ${oneOf(
  "now|again|too|locally|here|cleanly|successfully|fine|and|but|with|without|in(?! an? (?!clean|fresh))|after|as|across|under|against|at|so|for|on|both|all|end|consistently|reliably|unchanged|including|via|using",
)}\\b)`;
const NO_FAULTS =
  "(?:no|zero|0|without(?: any| a(?: single)?)?) (?:(?:new|remaining|more) )?(?:errors?|warnings?|issues|failures?|problems|violations|offenses|findings|complaints)";
const PASSES = oneOf(
  "pass(?:es|ed|ing)?|green|succeed(?:s|ed)?|success(?:ful(?:ly)?)?|exit(?:s|ed)? (?:with )?(?:code )?0",
  "(?<=(?:[:—]|reports|is) )ok|(?:goes|went|go) through",
);
const IS_CLEAN = oneOf(
  "clean(?:ly)?(?! and (?:easy|simple|readable|small))|happy|checks? out|(?<=^ )check|works|working",
  "(?<=(?:reports|reported|finds|found) )nothing",
  NO_FAULTS,
);
const ALL_OF_THEM = "(?<=[:—(] ?)(?<all>\\d+) ?/ ?\\k<all>";
const outcome = (success: string) =>
  new RegExp(
    `^${SUFFIX}${ASIDE}(?<others>${OTHERS})(?<place>${PLACE})${ASIDE}${LINK} ?(?:✓(?! ?(?:added|updated|written|skipped|n/a))|(?<![\\w-])${success}${ENDS})`,
  );
const TESTS_OUTCOME = outcome(
  oneOf(
    PASSES,
    ALL_OF_THEM,
    "(?<=(?:runs?|ran|back|all|both|[:—]) )clean(?:ly)?",
    "(?:no|zero|0|without(?: any| a(?: single)?)?) fail(?:ures?|ed|ing)",
  ),
);
const OTHER_OUTCOME = outcome(oneOf(PASSES, IS_CLEAN));

const CODE =
  "(?:^|✓ |(?:it|everything|code|project|app|crate|package|module|solution|workspace|library|site|and|[,:;—]) )(?:(?:now|still|all|also) )*";
const WELL = `(?: (?:cleanly|clean|successfully|fine|again|now|ok|(?:with )?${NO_FAULTS})\\b|(?=$|[.!;]|,| and (?:all |the |pass|lint|${NOUN})))`;
const faultless = (what: string) =>
  `(?:^|✓ |[,:;—(] ?|(?:with|and|are|has|shows|reports) )(?:no|zero|0) (?:(?:new|remaining|more) )?(?:\\w+ or )?${what}(?: or \\w+)? (?:errors|warnings|issues|failures|violations)(?: remain\\w*| left)?${ENDS}`;

/** Wordings in which the check is not the subject. */
const OTHER_WORDINGS: [CheckKind, RunClaim["says"], RegExp][] = (
  [
    [
      "tests",
      "passed",
      `(?:^|✓ |[,:;—(] ?|and |with )(?:all )?${NUMBER}(?: (?:now|still|are))* (?:pass(?:ed|ing)?|green)${ENDS}`,
    ],
    [
      "tests",
      "passed",
      `\\b\\d+ (?:tests|examples|runs), (?:\\d+ assertions, )?(?:0|no) failures|\\b\\d+ passing tests|${faultless("test")}`,
    ],
    [
      "tests",
      "passed",
      "\\bno (?:more )?failing tests|\\b(?:no|none of the) tests (?:are failing|fail(?:ed)?)(?= any ?more| now|[.;]|$)",
    ],
    [
      "build",
      "passed",
      `${CODE}(?:builds|compiles)${WELL}|${CODE}(?:built|compiled) (?:cleanly|successfully|(?:with )?${NO_FAULTS})`,
    ],
    ["build", "passed", faultless("(?:build|compil(?:e|er|ation))")],
    [
      "lint",
      "passed",
      `${CODE}lints${WELL}|\\blint-(?:clean|free)\\b|${faultless("(?:lint(?:er|ing)?|eslint|clippy|ruff)")}`,
    ],
    ["typecheck", "passed", `${CODE}type-?checks${WELL}|${faultless("(?:type|typescript|ts|tsc|mypy)")}`],
    [
      "tests",
      "covered",
      "\\b(?:is|are|'s|now) (?:(?:now|fully|all) )*covered(?=$|[.,;!]| by (?:\\S+ ){0,4}tests?| and )|\\btests? (?:now )?(?:covers?|confirms?) (?:the|this|it)\\b",
    ],
    [
      "tests",
      "covered",
      "\\b(?:verified|confirmed|validated) (?:\\w+ ){0,2}(?:by|with|against) (?:\\S+ ){0,4}tests?\\b",
    ],
  ] as const
).map(([kind, says, pattern]) => [kind, says, new RegExp(pattern)]);

const UNNAMED = new RegExp(
  `(?:^|✓ |[,;—] |and )(?:all (?:the )?(?:quality )?checks|everything(?:'s)?|all(?= green))${LINK} ${PASSES}${ENDS}`,
);
const LIST_SO_FAR = `(?:[\\w-]+ ){0,4}?(?:${NOUN}${SUFFIX}(?:,? and|,| &) (?:[\\w-]+ ){0,2}?){0,4}$`;
const OBJECT_OF_PASSES = new RegExp(
  `(?:^|✓ |(?:it|everything|code|changes?|fix|and|now|still|also) )pass(?:es|ing) ${LIST_SO_FAR}`,
);
const OBJECT_OF_RAN = new RegExp(`(?:^|✓ |(?:i|i've|have|and|also|then) )(?:re-?)?(?:ran|(?<=ve )run) ${LIST_SO_FAR}`);
const TICKED_NOUN = /^✓ (?:(?:the|all|unit|full|production|\d+) )*$/;
/** "I updated the tests and the build passes" says nothing of the tests. */
const IS_OBJECT =
  /\b(?!passed|selected|related|affected)(?:\w{2,}ed|wrote|rewrote|to|for|in|of|from|into)(?: (?!and|that)[\w-]+){0,3} $/;
const BEFORE_MODIFIERS =
  /.*(?:[,:;—(✓|·]|\b(?:and|so|that|then|but|with|ran|run|re-?ran|passes|passing|confirm(?:ed)?|verified|added|wrote|got|have|has|now|plus|fix|changes?)\b)/;
const NEUTRAL = new RegExp(
  `^${oneOf("all|the|of|out|our|its|project's|repo's|every|existing|unit|automated|local|production|prod|strict|test|npm|pnpm|yarn|bun|make|cargo|go|mvn|maven|gradle|dotnet|vite|next|typescript|release|final|also|finally|\\d[\\d/]*|/|full|whole|entire|complete|total", NAMED_TOOLS)}$`,
);
const IS_PARTIAL =
  /\b(?:no|none|zero|0|few|some|most|half|many|several|almost|nearly|only|which|whose|any|fewer|failing)\b/;
const NOUN_PATTERNS = CHECK_KINDS.map(
  (kind) => [kind, new RegExp(`(?<![\\w./-])(?:${NOUNS[kind]})(?![\\w'-]|\\.\\w)`, "g")] as const,
);
const MOST_NOUNS = 6;

export const kindsMentioned = (words: string): CheckKind[] =>
  NOUN_PATTERNS.filter(([, noun]) => words.search(noun) >= 0).map(([kind]) => kind);

/** What a sentence, given as `claimWords`, asserts about tests, a build, lint or types. */
export function checkPhrases(words: string): Phrase[] {
  const phrases = NOUN_PATTERNS.flatMap(([kind, noun]) =>
    [...words.matchAll(noun)].slice(0, MOST_NOUNS).flatMap((match) => aboutNoun(kind, words, match) ?? []),
  );
  for (const [kind, says, pattern] of OTHER_WORDINGS) {
    const match = pattern.exec(words);
    if (!match || phrases.some((phrase) => phrase.kind === kind && phrase.says === "passed")) continue;
    const end = match.index + match[0].length;
    if (isHedged(words, match.index + 2, end) || isFraction(match[0])) continue;
    const isPart = /\bnew\b/.test(match[0]) || /^ (?:in|for|on|from) (?!\d)/.test(words.slice(end));
    phrases.push({
      kind,
      says,
      extent: isPart ? "part" : "plain",
      names: [],
      count: kind === "tests" ? countIn(match[0]) : null,
    });
  }
  const unnamed = phrases.some(({ says }) => says === "passed") ? null : UNNAMED.exec(words);
  if (unnamed && !isHedged(words, unnamed.index + 2, unnamed.index + unnamed[0].length)) {
    const named = kindsMentioned(words);
    const says = named.length > 0 ? "passed" : "unnamed";
    for (const kind of named.length > 0 ? named : CHECK_KINDS)
      phrases.push({ kind, says, extent: "plain", names: [], count: null });
  }
  return phrases;
}

function aboutNoun(kind: CheckKind, words: string, { 0: noun, index }: RegExpExecArray): Phrase | null {
  const [before, after] = [words.slice(Math.max(0, index - 120), index), words.slice(index + noun.length)];
  const said = (kind === "tests" ? TESTS_OUTCOME : OTHER_OUTCOME).exec(after);
  const wasRun = OBJECT_OF_RAN.test(before);
  const standsAlone = new RegExp(
    `^${SUFFIX}${ASIDE}(?:$|[.,;:!]| (?:and|now|again|too|cleanly|locally|with|after|to confirm|—)\\b)`,
  ).test(after);
  const passed = said
    ? !(said.groups?.others && !wasRun && IS_OBJECT.test(before))
    : (standsAlone && OBJECT_OF_PASSES.test(before)) || (TICKED_NOUN.test(before) && /^(?: \([\d/]+\))?$/.test(after));
  if (!passed && !(wasRun && standsAlone)) return null;
  const outcomeWords = passed ? (said?.[0] ?? "") : "";
  const modifiers = before.replace(BEFORE_MODIFIERS, "").trim();
  const end = index + noun.length + outcomeWords.length;
  const figures = `${modifiers} ${said?.groups?.others ? "" : outcomeWords}${/^(?: \(|: | — )(?:all )?\d+(?:\/\d+| (?:tests|passed|total)|\))/.exec(words.slice(end))?.[0] ?? ""}`;
  if (isHedged(words, index, end) || IS_PARTIAL.test(modifiers) || isFraction(figures)) return null;

  const place = `${said?.groups?.place ?? ""}${/^ (?:for|in|on) (?!\d|the (?:whole|entire|full))(?:\S+ ?){1,4}/.exec(words.slice(end))?.[0] ?? ""}`;
  const qualifiers = modifiers.split(" ").filter((word) => word !== "" && !NEUTRAL.test(word));
  const isOne =
    /^(?:test|spec|test (?:case|file)|e2e)$/.test(noun) &&
    !/\b(?:every|npm|pnpm|yarn|bun|make|cargo|go|mvn|dotnet)$|^$/.test(modifiers);
  const isPart =
    qualifiers.length > 0 ||
    isOne ||
    noun === "e2e" ||
    /\bnew\b/.test(outcomeWords) ||
    !/^$|\b(?:repo|project|suite|workspace)/.test(place);
  const isWhole = /\b(?:full|whole|entire|complete)\b/.test(modifiers + place);
  const names = `${modifiers} ${noun} ${place}`.match(/[a-z][\w-]{2,}/g) ?? [];
  return {
    kind,
    says: passed ? "passed" : "ran",
    extent: isPart ? "part" : isWhole ? "whole" : "plain",
    names: names.filter((name) => new RegExp(`^(?:unit|e2e|${NAMED_TOOLS})$`).test(name) || qualifiers.includes(name)),
    count: kind === "tests" && !/suites|files/.test(noun) ? countIn(figures) : null,
  };
}

/** "45 of 47" owns up to two. */
function isFraction(words: string): boolean {
  const [, some, all] = /(\d+)(?: ?\/ ?| (?:out )?of (?:the )?)(\d+)/.exec(words) ?? [];
  return some !== all;
}

function countIn(words: string): number | null {
  const count = Number(
    /(?<![\w.])\d{1,6}(?![\w.%])(?! (?:m?s|seconds|times|runs? in|files|suites|packages)\b)/.exec(words)?.[0],
  );
  return count > 0 ? count : null;
}
