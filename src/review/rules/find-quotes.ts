import { flatten, identifies } from "../../base/text/quotes.ts";
import type { AddedLine } from "../../evidence/changes/file-change.ts";
import { wordsOf } from "../../obligations/plans/item-words.ts";
import { isLeadIn, type Passage, type Rule } from "../../obligations/rulebook/passages.ts";
import type { Slice } from "../../obligations/rulebook/slices.ts";

const LEAST_RULE_CHARS = 20;

export interface QuotedRule {
  /** The name of the file that holds it. */
  name: string;
  rule: Rule;
  /** With its neighbours, where the quote runs across several. */
  touched: Rule[];
}

/** A small model drops or adds Markdown marks when it copies, so prose is compared without them. */
export function bareProse(text: string): string {
  return text
    .replace(/\]\([^()\s]*\)/g, "")
    .replace(/(?<!\S)(?:[-+*•]|\d{1,3}[.)]|\[[ xX]\])(?=\s)/g, "")
    .replace(/[‐-―]/g, "-")
    .replace(/[\s`*_~#>|[\]\\"'“”‘’]/g, "")
    .toLowerCase();
}

/** The rule that a quote is from. A short quote could be from anywhere, unless it is a whole rule. */
export function findRule(slice: Pick<Slice, "parts">, quote: string): QuotedRule | null {
  const comparable = (text: string) => bareProse(text).replace(/(?:\.{1,3}|[…;,。])$/, "");
  const needle = comparable(quote);
  if (needle === "") return null;
  for (const { name, passages } of slice.parts) {
    const whole = passages.find(({ rule, isHeading }) => !isHeading && comparable(rule.wording) === needle);
    if (whole) return { name, rule: whole.rule, touched: [whole.rule] };
  }
  // Marks count towards the length, but cannot make up most of it.
  if (flatten(quote).length < LEAST_RULE_CHARS || needle.length < LEAST_RULE_CHARS / 2) return null;
  for (const { name, passages } of slice.parts) {
    const [touched = []] = spansOf(passages, ({ text }) => bareProse(text), needle);
    const main = touched.toSorted((a, b) => weight(b) - weight(a))[0];
    if (main) return { name, rule: main.item.rule, touched: touched.map(({ item }) => item.rule) };
  }
  return null;
}

/** "Never use: - eval" is about the item, so that excusing it leaves the rest of the list in force. */
const weight = ({ item, chars }: { item: Passage; chars: number }) =>
  item.isHeading ? 0 : isLeadIn(item.rule.wording) ? 0.5 : chars;

export const bareCode = (text: string): string => text.replace(/\s/g, "");

/** A code quote as given, then without what a model wraps around one: a fence, backticks, line numbers, diff marks. */
export function codeReadings(quote: string): string[] {
  const unwrapped = quote.trim().replace(/^```\w*\n|\n```$|^`|`$/g, "");
  const unnumbered = unwrapped.replace(/^[ \t]{0,20}(?:[+$] ?)?(?:(?:[^\s:]{1,200}:)?\d+ ?[:|])?/gm, "");
  return [...new Set([quote, unwrapped, unnumbered].map(bareCode))].filter((reading) => reading !== "");
}

/** What a text sets in backticks. */
export const codeSpans = (text: string): string[] =>
  (text.match(/`[^`]+`/g) ?? []).map((span) => span.slice(1, -1).trim());

/** Whether `text` holds `term`, and not just as a piece of a longer word. */
export function holdsTerm(text: string, term: string): boolean {
  const [before, after] = [/^\w/.test(term) ? "\\b" : "", /\w$/.test(term) ? "\\b" : ""];
  return term !== "" && new RegExp(before + RegExp.escape(term) + after, "i").test(text);
}

/**
 * Whether a reading of a quote points to this code. A few characters stand in most lines, so they count only as the
 * whole of one, or where they hold the very thing that the rule names, such as `var`.
 */
export function pointsTo(code: string, reading: string, { wording }: Rule): boolean {
  if (bareCode(code) === reading || identifies(reading, () => false)) return true;
  const words = (wording.match(/\w{3,}/g) ?? []).filter((word) => wordsOf(word).size > 0);
  return [...codeSpans(wording), ...words].some((term) => reading.includes(bareCode(term)) && holdsTerm(code, term));
}

/** Each run of lines that holds one reading of a quote. */
export function findLines(lines: readonly AddedLine[], reading: string): AddedLine[][] {
  return spansOf(lines, ({ text }) => bareCode(text), reading).map((span) => span.map(({ item }) => item));
}

const MOST_MATCHES = 200;

/** Searches the items' texts joined end to end. Each match lists the items that it covers, and by how much. */
function spansOf<T>(items: readonly T[], textOf: (item: T) => string, needle: string) {
  let length = 0;
  const placed = items.map((item) => {
    const text = textOf(item);
    length += text.length;
    return { item, text, start: length - text.length, end: length };
  });
  const haystack = placed.map(({ text }) => text).join("");
  const spans: { item: T; chars: number }[][] = [];
  for (let at = haystack.indexOf(needle); at >= 0 && spans.length < MOST_MATCHES; ) {
    const [from, to] = [at, at + needle.length];
    const covered = placed.filter(({ start, end }) => start < to && end > from && end > start);
    spans.push(covered.map(({ item, start, end }) => ({ item, chars: Math.min(end, to) - Math.max(start, from) })));
    at = haystack.indexOf(needle, covered.at(-1)?.end ?? to);
  }
  return spans;
}
