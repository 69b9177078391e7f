/**
 * What a sentence says of tests, a build, lint or types. Most patterns here read the shapes of `tokens.ts`, in which
 * `_` marks the noun in question. A claim is firm only if its whole clause fits, so a wording that nobody foresaw is
 * at most told to the owner.
 */
import { RUN_KINDS } from "../../evidence/commands/run-kind.ts";
import { countIn, extentOf, qualifiersIn } from "./extent.ts";
import { anyWord } from "./plain-words.ts";
import type { RunClaim } from "./run-claim.ts";
import { isAsserted, standsPlainly } from "./surroundings.ts";
import { isToolName, kindsMentioned, type Tokenised, tokenise } from "./tokens.ts";

export type Phrase = Pick<RunClaim, "kind" | "says" | "extent" | "names" | "count" | "isFirm">;

const ASIDE = "(?:\\([^()]*\\))??";
/** What may follow an outcome. Anything else makes it another verb, as in "the tests pass a fake clock". */
const ENDS = "(?=$|[.,:&()PCDWZT]|#(?!w))";
const OUTCOME = `(?<outcome>[PC]|Zw?E)${ENDS}`;
/** After a noun: the rest of its list, where the tests lie, the linking words, and the outcome. */
const PLAIN_OUTCOME = new RegExp(
  `^L?${ASIDE}(?<others>(?:[,&]+A*[w#]{0,3}N${ASIDE})*)(?<place>TA?w{1,3})?(?:[:,(LDRA#W]|TR|P(?=A)|&(?=[LAZ])){0,7}?${OUTCOME}`,
);
/** An outcome among unknown words: later in the clause with no other run on the way, or near the end of a short one. */
const LATER_OUTCOME = new RegExp(`^(?:[^.N]|N(?=\\))){0,10}?[&,:LDA]${OUTCOME}|^[wILD]{0,3}P(?=wW|w?T?w?(?:$|[.,&]))`);
/** Before a noun: where its clause opens, and the words that describe it. */
const SUBJECT = /(?:^|[.,:&(PWR])D?(?<modifiers>A*[wLD#]{0,4})$/;
/** The outcome comes first: "no lint errors", "no failing tests", "clean build", "✓ tests". */
const OUTCOME_FIRST =
  /(?:^|[.,:&(WLD])(?:Zw?_L?E|Zw?E_|C_(?=[.,]|$))(?=$|[.,:&()TLw])|^PA?w?_(?:\(#\))?$|^(?:P_?N?)+$|(?:^L|N[,&]+)PA*#?_(?=$|[.,&])/;
/** The same, in looser words: "it passes the tests", "31 passing tests". */
const LOOSELY_FIRST = /(?:(?<![aA])P(?:A+[w#]{0,2})?(?:N&A?)?|[LDW,]#P)_(?=$|[.,&])/;
/** The agent ran it, and says no more. */
const WAS_RUN = /(?:^|[I&,.:P]D?)RA*[w#]{0,3}(?:N[,&]+A?w?)*_L?(?=$|[.,:&(DT])/;
/** A count with no noun: "47/47 passing", "34 pass, 0 fail". */
const BARE_COUNT = new RegExp(`(?<=^|[.,:(P&WD])A?#(?:[LD]*P|L,(?:#w,)?ZE)${ENDS}`);

/** The count that follows an outcome, as in "passes (31 tests)". */
const COUNT_AFTER = /^[:(]?A?#(?=$|[NPL).,])[NL]?/;

const IS_VERB = /^(?:builds|built|compile[sd]|type-?checks)$/;
const IS_PARTIAL = anyWord("few|some|most|only|skipped|manual|write");
/** "45 of 47" owns up to two. */
const FRACTION = /\b(\d+)(?:\/| [a-z ]*of (?:the )?)(?!\1\b)\d/;
const UNNAMED =
  /(?<=^|✓ |[,;—] |and )(?:all (?:the )?(?:quality )?checks(?: \([^()]*\))?|everything(?:'s)?|all(?= green| passing))(?: (?:is|are|now))* (?:pass(?:es|ed|ing)?|green)\b/;
const COVERED = /(?<!\bno.*)\b(?:change is (?:now )?covered|(?:covered|verified) by (?:\S+ ){0,3}tests?)\b/;

/** `words` is a sentence as `claimWords` gives it. */
export function runPhrases(words: string): Phrase[] {
  if (!/\d|pass|green|covered/.test(words) && kindsMentioned(words).length === 0) return [];
  const sentence = tokenise(words);
  const phrases = [...sentence.shape.matchAll(/N/g)].flatMap(({ index }) => aboutNoun(sentence, index) ?? []);
  return phrases.some(({ says, isFirm }) => says === "passed" && isFirm)
    ? phrases
    : [...phrases, ...withNoNoun(sentence)];
}

const textsOf = ({ tokens }: Tokenised, start: number, end: number) => tokens.slice(start, end).map(({ text }) => text);
const lengthOf = (pattern: RegExp, shape: string) => pattern.exec(shape)?.[0].length ?? 0;

/** "47/47 passing", "all checks pass" and "the change is covered". */
function withNoNoun(sentence: Tokenised): Phrase[] {
  const { words, tokens, shape } = sentence;
  const unmeasured = { extent: "plain", names: [] as string[], count: null } as const;
  const counted = BARE_COUNT.exec(shape);
  if (counted) {
    const [start, end] = [counted.index, counted.index + counted[0].length];
    const phrase = textsOf(sentence, start, end).join(" ");
    // "All 7 pass" may count anything. It is a runner's as a fraction with no other subject, after a run, or with its failures.
    const isRunners = (phrase.includes("/") ? /^[^w]*$|R/ : /RAN[.,:&]$/).test(shape.slice(0, start));
    const isFirm =
      ((isRunners && !phrase.includes("check")) || /, \d+ fail|\d passed in \d/.test(words)) &&
      standsPlainly(sentence, start, end);
    const isClaim = isAsserted(sentence, start, end) && !FRACTION.test(phrase);
    return isClaim ? [{ ...unmeasured, kind: "tests", says: "passed", count: countIn(phrase), isFirm }] : [];
  }
  const unnamed = UNNAMED.exec(words);
  const match = unnamed ?? COVERED.exec(words);
  if (!match) return [];
  const tokenAt = (offset: number) => tokens.filter(({ index }) => index < offset).length;
  const [start, end] = [tokenAt(match.index), tokenAt(match.index + match[0].length)];
  if (!isAsserted(sentence, start, end)) return [];
  const isFirm = standsPlainly(sentence, start, end);
  if (!unnamed) return [{ ...unmeasured, kind: "tests", says: "covered", isFirm }];
  const named = kindsMentioned(words);
  const says = named.length > 0 ? "passed" : "unnamed";
  return (named.length > 0 ? named : RUN_KINDS).map((kind) => ({ ...unmeasured, kind, says, isFirm }));
}

interface Saying {
  says: "passed" | "ran";
  /** How many tokens after the noun belong to it. */
  length: number;
  /** Where the noun stands in the grammar. Without a role, the wording is loose. */
  role?: "subject" | "object";
  /** The named groups of `PLAIN_OUTCOME`. */
  parts?: Record<string, string> | undefined;
}

/** What is said of the noun between these two shapes. */
function sayingOf(before: string, noun: string, after: string): Saying | null {
  const marked = `${before}_${after}`;
  if (OUTCOME_FIRST.test(marked)) return { says: "passed", length: lengthOf(/^L?E/, after), role: "object" };
  const plain = PLAIN_OUTCOME.exec(after);
  if (plain) return { says: "passed", length: plain[0].length, role: "subject", parts: plain.groups };
  if (IS_VERB.test(noun))
    return noun.endsWith("s") && /^(?:$|\.|[,&]+[A#Lw]*[NP])/.test(after)
      ? { says: "passed", length: 0, role: "subject" }
      : null;
  const later = LATER_OUTCOME.exec(after);
  if (later || LOOSELY_FIRST.test(marked)) return { says: "passed", length: later?.[0].length ?? 0 };
  return WAS_RUN.test(marked) ? { says: "ran", length: 0, role: "object" } : null;
}

function aboutNoun(sentence: Tokenised, at: number): Phrase | null {
  const { tokens, shape } = sentence;
  const [before, noun, after] = [shape.slice(0, at), tokens[at]?.text ?? "", shape.slice(at + 1)];
  // "Type" is a noun for a run only by the word that follows it.
  const [kind] = kindsMentioned(`${noun} ${shape[at + 1] === "N" ? "" : (tokens[at + 1]?.text ?? "")}`);
  const saying = kind && sayingOf(before, noun, after);
  if (!saying) return null;
  const { role, length, parts: { others, place, outcome } = {} } = saying;
  const subject = SUBJECT.exec(before)?.groups?.modifiers;
  const [start, end] = [at - (subject?.length ?? lengthOf(/A*[w#]{0,2}$/, before)), at + 1 + length];
  const modifiers = textsOf(sentence, start, at);
  const qualifiers = qualifiersIn(modifiers, kind);
  const phrase = textsOf(sentence, start, others ? at + 1 : end + lengthOf(COUNT_AFTER, shape.slice(end))).join(" ");

  // With no article, a second unknown word is as likely a verb as a description. "File types" are not the compiler's.
  const mostQualifiers = IS_VERB.test(noun) || noun === "types" ? 0 : /^[A#]/.test(subject ?? "") ? 3 : 1;
  const isSubject =
    subject !== undefined && qualifiers.length <= mostQualifiers && !qualifiers.some((word) => word.endsWith("ly"));
  // Tests and types may be called clean for how they are written.
  const mayBeStyle =
    outcome === "C" &&
    (kind === "tests"
      ? !/ (?:ran|runs?|c[ao]mes? back) |suite clean/.test(phrase)
      : noun === "types" && shape[end] === "&");
  // "I updated the tests and the build passes", "the handler builds."
  const isOtherSense = !isSubject && (others ? subject === undefined : role === "subject" && length === 0);
  const isDenied = role !== "object" && (IS_PARTIAL.test(modifiers.join(" ")) || /Zw?$/.test(before));
  if (isOtherSense || isDenied || FRACTION.test(phrase) || !isAsserted(sentence, start, end)) return null;

  const placeEnd = end + lengthOf(/^[TW][^.,:&(]*/, shape.slice(end));
  const isVerified = /^verified .*with$/.test(tokens[start - 1]?.text ?? "") && /^\.?$/.test(after);
  const fits = role === "object" || (role === "subject" && isSubject && !mayBeStyle);
  return {
    kind,
    says: isVerified ? "passed" : saying.says,
    extent: extentOf(phrase, textsOf(sentence, place ? at : end, placeEnd).join(" "), qualifiers),
    names: [...modifiers, noun].filter(
      (word) => qualifiers.includes(word) || isToolName(word) || /^(?:unit|existing)$/.test(word),
    ),
    count: kind === "tests" ? countIn(phrase) : null,
    isFirm: fits && standsPlainly(sentence, role === "object" ? before.search(/[ZCP]?[AwE]*$/) : start, end),
  };
}
