/** What the rest of a sentence does to the tokens from `start` to `end`. */
import { isGoverned, isHedged, isQualified } from "./hedges.ts";
import type { Tokenised } from "./tokens.ts";

/** What a comma joins to the claim must be a report too: "Rebased, tests pass", but not "Ideally, tests pass". */
const REPORTS_TOO = /\w\wed\b|\b\d+ [a-z]+s\b|\b(?:done|complete|yes|good|great|now|ready|covering|confirming)\b/;

const offsetOf = ({ words, tokens }: Tokenised, at: number): number => tokens[at]?.index ?? words.length;

export function isAsserted(sentence: Tokenised, start: number, end: number): boolean {
  const { text = "", index = 0 } = sentence.tokens[end - 1] ?? {};
  return !isHedged(sentence.words, offsetOf(sentence, start), index + text.length);
}

/** Whether nothing places these tokens in other circumstances, makes them a reason, or makes them a label's text. */
export function standsPlainly(sentence: Tokenised, start: number, end: number): boolean {
  const { words, shape } = sentence;
  const [lead, rest] = [words.slice(0, offsetOf(sentence, start)), words.slice(offsetOf(sentence, end))];
  const isIntroduced = /^(?!D,)[^NPCZI]*,$/.test(shape.slice(0, start)) && !REPORTS_TOO.test(lead);
  const isFollowed = /^,w[^NPC,.]*(?:$|[,.])/.test(shape.slice(end)) && !REPORTS_TOO.test(rest);
  const isPlaced = /^[CD]*[TZ](?!w?E)/.test(shape.slice(end)) && !/^(?:in \d|(?:in|for) (?:every|all|both))/.test(rest);
  // A word or two may answer it, as in "All tests pass: pending".
  const isAnswered = /^(?::[wZE]|,Tw)\.?$/.test(shape.slice(end));
  const isFramed = isGoverned(lead) || isIntroduced || /^[TW](?!R)/.test(shape);
  return !isFramed && !isFollowed && !isPlaced && !isAnswered && !isQualified(rest);
}
