/** How alike two wordings of a task are. */

const FILLER = new Set(
  (
    "a an the and or of to in on for with by from at as is are be it its this that these those into so all each any " +
    "we our i you add added implement implemented create created write wrote make made new support done now also"
  ).split(" "),
);
const NUMBERING = /^[*_]*(?:\d+(?:\.\d+)+\.?|\d+[.):]|\p{Lu}{1,3}-?\d+(?:\.\d+)*[.):])[*_]*\s/u;
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}`;
const WORD = new RegExp(String.raw`([${UNSPACED}]+)|[[\p{L}\p{M}\p{N}]--[${UNSPACED}]]+`, "gv");
const STEM_LETTERS = 6;

export type Words = ReadonlySet<string>;

/** The same for two texts that differ only in numbering, emphasis, punctuation or letter case. */
export function wordingKey(text: string): string {
  const letters = text.replace(NUMBERING, "").replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");
  return letters.trim().toLowerCase() || text;
}

/** Rough stems of the words that carry meaning. Scripts without spaces give pairs of characters. */
export function wordsOf(text: string): Words {
  const words = new Set<string>();
  const spaced = text.replace(NUMBERING, "").replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  for (const [word, unspaced] of spaced.toLowerCase().matchAll(WORD)) {
    if (unspaced) for (let at = 0; at < Math.max(word.length - 1, 1); at++) words.add(word.slice(at, at + 2));
    else if (!FILLER.has(word)) words.add(stem(word));
  }
  return words;
}

function stem(word: string): string {
  if (/\d/.test(word)) return word;
  const root = word.slice(0, 20).replace(/(?<=...)(?:ing|ie[sd]|e[sd]|(?<!s)s|[ey])$/, "");
  return root.replace(/(?<=..)(.)\1$/, "$1").slice(0, STEM_LETTERS);
}

export function sharedCount(a: Words, b: Words): number {
  if (a.size > b.size) return sharedCount(b, a);
  let count = 0;
  for (const word of a) if (b.has(word)) count++;
  return count;
}

/** The share of `part` that stands in `whole`, from 0 to 1. */
export const coverage = (part: Words, whole: Words): number => sharedCount(part, whole) / (part.size || 1);
