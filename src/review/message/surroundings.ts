/** What the rest of a sentence does to the tokens from `start` to `end`. */
import { isHedged, isQualified } from "./hedges.ts";
import { kindsMentioned, type Tokenised } from "./tokens.ts";

/** A label before a colon that leaves what follows it a report. */
const REPORT_LABEL = /(?:verif\w+|confirmed|results?|summary|done|regressions|\d)\)?:/;
/** What comes before a comma must be a report too: "Rebased, tests pass", but not "Ideally, tests pass". */
const REPORTS_TOO = /\w\wed\b|\bdone\b/;

const offsetOf = ({ words, tokens }: Tokenised, at: number): number => tokens[at]?.index ?? words.length;

export function isAsserted(sentence: Tokenised, start: number, end: number): boolean {
  const { text = "", index = 0 } = sentence.tokens[end - 1] ?? {};
  return !isHedged(sentence.words, offsetOf(sentence, start), index + text.length);
}

/** Whether nothing places these tokens in other circumstances, makes them a reason, or makes them a label's text. */
export function standsPlainly(sentence: Tokenised, start: number, end: number): boolean {
  const { words, shape } = sentence;
  const [lead, rest] = [words.slice(0, offsetOf(sentence, start)), words.slice(offsetOf(sentence, end))];
  const isUnderLabel = lead.includes(": ") && !REPORT_LABEL.test(lead) && kindsMentioned(lead).length === 0;
  const isIntroduced = /^[^NPCZI]*,$/.test(shape.slice(0, start)) && !REPORTS_TOO.test(lead);
  const isPlaced = /^[CD]*[TZ](?!w?E)/.test(shape.slice(end)) && !/^in (?:\d|every|all)/.test(rest);
  return !isUnderLabel && !isIntroduced && !isPlaced && !/^[TW](?!R)/.test(shape) && !isQualified(rest);
}
