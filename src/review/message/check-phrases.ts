import { CHECK_KINDS, type CheckKind, type RunClaim } from "../../evidence/commands/run-kind.ts";
import { NAMED_TOOLS, NOUNS, oneOf } from "./claim-words.ts";
import { isHedged } from "./hedges.ts";
import { OTHER_WORDINGS } from "./other-wordings.ts";
import { ASIDE, ENDS, LINK, NOUN, outcomeIn, PASSES, SUFFIX } from "./outcomes.ts";

export type Phrase = Pick<RunClaim, "kind" | "says" | "extent" | "names" | "count">;

const UNNAMED = new RegExp(
  `(?:^|✓ |[,;—] |and )(?:all (?:the )?(?:quality )?checks|everything(?:'s)?|all(?= green))${LINK} ${PASSES}${ENDS}`,
);
const LIST_SO_FAR = `(?:[\\w-]+ ){0,4}?(?:${NOUN}${SUFFIX}(?:,? and|,| &) (?:[\\w-]+ ){0,2}?){0,4}$`;
const OBJECT_OF_PASSES = new RegExp(
  `(?:^|✓ |(?:it|everything|code|module|project|package|changes?|fix|and|now|still|also) )pass(?:es|ing) ${LIST_SO_FAR}`,
);
const OBJECT_OF_RAN = new RegExp(
  `(?:^|✓ |(?:i|i've|have|and|also|then|,) )${oneOf(
    "(?:re-?)?(?:ran|(?<=ve )run)",
    "(?:verified|tested|confirmed)(?: (?:it|this|the \\w+))? (?:with(?! an? )|by (?:re-?)?running)",
  )} ${LIST_SO_FAR}`,
);
const OBJECT_OF_WROTE = /\b(?:added|wrote) (?:[\w-]+ ){1,3}$/;
const STANDS_ALONE = new RegExp(
  `^${SUFFIX}${ASIDE}(?:$|[.,;:!]| (?:and|now|again|too|cleanly|locally|with|after|afterwards?|to (?:confirm|verify|be sure)|—)\\b)`,
);
const TICKED_NOUN = /^✓ (?:(?:the|all|unit|full|production|\d+) )*$/;
/** "I updated the tests and the build passes" says nothing of the tests. */
const IS_OBJECT =
  /\b(?!passed|selected|related|affected)(?:\w{2,}ed|wrote|rewrote|to|for|in|of|from|into)(?: (?!and|that)[\w-]+){0,3} $/;
const BEFORE_MODIFIERS =
  /.*(?:[,:;—(✓|·]|\b(?:and|so|that|then|but|with|ran|run|re-?ran|passes|passing|confirm(?:ed)?|verified|added|wrote|got|have|has|now|plus|fix|changes?)\b)/;
const NEUTRAL = new RegExp(
  `^${oneOf("all|the|of|out|our|its|project's|repo's|every|both|existing|unit|junit|xunit|nunit|python|rust|java|ruby|php|rails|django|automated|local|production|prod|strict|test|npm|pnpm|yarn|bun|make|cargo|go|mvn|maven|gradle|dotnet|vite|next|typescript|release|final|also|finally|\\d[\\d/]*|/|full|whole|entire|complete|total", NAMED_TOOLS)}$`,
);
/** In "the app builds" these pick out no part. */
const THE_CODE = /^(?:it|everything|code|project|app|bundle|crate|solution|workspace|now|still)$/;
const IS_PARTIAL =
  /\b(?:no|none|zero|0|few|some|most|half|many|several|almost|nearly|only|which|whose|any|fewer|failing|skipped)\b/;
/** A trial by hand needs no runner. */
const IS_INFORMAL = /\b(?:manual|smoke|quick|sanity|spot|ad[- ]hoc|curl|throwaway|one-off|mental|load|litmus)\b/;
/** In "the 404 tests" and "all RFC 3339 tests" the number is a name. */
const NUMBER_AS_NAME = /(?<=\b(?!all\b|of\b|keeps\b|passes\b)[a-z][\w-]* )\d+(?![\d/])/g;
/** "My changes lint clean", or one file that is named, says nothing of the rest. */
const PART_AS_SUBJECT =
  /(?:\b(?:my|new|changed|touched|modified|edited) \w+|(?<!\b(?:the|all) )\bcode)(?: (?:now|still|all|is|are))* (?:lint|compile|type-?check)[^,;]*$/;
/** In "Write tests ✓" the tick is for the writing. */
const IS_TASK = /(?:^|: )(?:add|write|create|update|extend|configure|set up) (?:[\w-]+ ){0,3}$/;
const EVERY_PACKAGE =
  /^ (?:across|in|for|throughout) (?:the (?:whole |entire )?monorepo|all (?:\d+ )?(?:packages|workspaces)|every (?:package|workspace))(?=$|[.,;!])/;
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
  for (const { kind, says, pattern } of OTHER_WORDINGS) {
    const match = pattern.exec(words);
    if (!match || phrases.some((phrase) => phrase.kind === kind && phrase.says === "passed")) continue;
    const end = match.index + match[0].length;
    if (isHedged(words, match.index + 2, end) || isFraction(match[0])) continue;
    const isPart =
      /\bnew\b/.test(match[0]) ||
      PART_AS_SUBJECT.test(words.slice(0, end)) ||
      /^ (?:in|for|on|from) (?!\d)/.test(words.slice(end));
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
  // Gradle's and Maven's last line, whatever they were asked to do.
  if (words.startsWith("build success", index) && /(?:with|[:—]) $/.test(words.slice(0, index))) return null;
  const [before, after] = [words.slice(Math.max(0, index - 120), index), words.slice(index + noun.length)];
  const wasRun = OBJECT_OF_RAN.test(before);
  const wasWritten = kind === "tests" && OBJECT_OF_WROTE.test(before);
  const said = outcomeIn(kind, after, wasRun || wasWritten);
  const standsAlone = STANDS_ALONE.test(after);
  const passed = said
    ? !(said.groups?.others && !wasRun && IS_OBJECT.test(before))
    : (standsAlone && OBJECT_OF_PASSES.test(before)) || (TICKED_NOUN.test(before) && /^(?: \([\d/]+\))?$/.test(after));
  if (!passed && !(wasRun && standsAlone)) return null;
  const outcomeWords = passed ? (said?.[0] ?? "") : "";
  if (outcomeWords.endsWith("✓") && IS_TASK.test(before)) return null;
  const modifiers = before.replace(BEFORE_MODIFIERS, "").trim();
  const end = index + noun.length + outcomeWords.length;
  const figures = `${/\d of /.test(modifiers) ? modifiers : modifiers.replace(NUMBER_AS_NAME, "")} ${said?.groups?.others ? "" : outcomeWords}${/^(?: \(|: | — )(?:all )?\d+(?:\/\d+| (?:tests|passed|total)|\))/.exec(words.slice(end))?.[0] ?? ""}`;
  if (isHedged(words, index, end) || IS_PARTIAL.test(modifiers) || isFraction(figures)) return null;
  if (IS_INFORMAL.test(modifiers) || (!passed && modifiers === "a")) return null;

  const place = `${said?.groups?.place ?? ""}${/^ (?:for|in|on) (?!\d|the (?:whole|entire|full|monorepo)|(?:all|every) (?:\d+ )?(?:package|workspace))(?:\S+ ?){1,4}/.exec(words.slice(end))?.[0] ?? ""}`;
  const qualifiers = modifiers
    .replace(/.*(?<!\bof) (?:the|all) /, "")
    .split(" ")
    .filter((word) => word !== "" && !NEUTRAL.test(word) && (kind === "tests" || !THE_CODE.test(word)));
  // "Both file types pass" is no type check.
  if (noun === "types" && (qualifiers.length > 0 || /both|\d/.test(modifiers))) return null;
  const isOne =
    /^(?:test|spec|test (?:case|file)|e2e)$/.test(noun) &&
    !/\b(?:every|npm|pnpm|yarn|bun|make|cargo|go|mvn|dotnet)$|^$/.test(modifiers);
  const isPart =
    qualifiers.length > 0 ||
    PART_AS_SUBJECT.test(before + noun) ||
    wasWritten ||
    isOne ||
    noun === "e2e" ||
    /\bnew\b/.test(outcomeWords) ||
    !/^$|\b(?:repo|project|suite|workspace)/.test(place);
  const isWhole = /\b(?:full|whole|entire|complete)\b/.test(modifiers + place);
  const names = `${modifiers} ${noun} ${place}`.match(/[a-z][\w-]{2,}/g) ?? [];
  return {
    kind,
    says: passed ? "passed" : "ran",
    extent: isPart ? "part" : EVERY_PACKAGE.test(words.slice(end)) ? "packages" : isWhole ? "whole" : "plain",
    names: names.filter(
      (name) => new RegExp(`^(?:unit|existing|e2e|${NAMED_TOOLS})$`).test(name) || qualifiers.includes(name),
    ),
    count: kind === "tests" && !/suites|files|projects|cases/.test(noun) ? countIn(figures) : null,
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
