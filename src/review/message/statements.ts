import { MESSAGE_CHARS } from "../../base/files/limits.ts";
import { clipMiddle } from "../../base/text/clip.ts";
import { ownProse, type Sentence } from "../../base/text/prose.ts";
import { claimWords } from "./claim-words.ts";
import { isWishList } from "./hedges.ts";
import { kindsMentioned } from "./tokens.ts";

export const sentencesOf = (message: string): readonly Sentence[] => ownProse(clipMiddle(message, MESSAGE_CHARS));

/** Claims, actions, admissions and concessions are each sought in the same sentences. */
const known = new WeakMap<Sentence, string>();
export const wordsOf = (sentence: Sentence) => known.getOrInsertComputed(sentence, () => claimWords(sentence.text));
const headOf = ({ under }: Sentence) => (under.at(-1)?.startsWith("|") ? under.at(-1) : undefined);

/** The heading and the lines that open a sentence's list, as `claimWords`. */
export const openersOf = (sentence: Sentence): string[] =>
  sentence.under.filter((opener) => opener !== headOf(sentence)).map(claimWords);

/** What a sentence states, as `claimWords`. A table's row is read as "tests: 42 passed", or as one of those a column. */
export function statementsOf(sentence: Sentence, next?: Sentence): string[] {
  const { text } = sentence;
  if (!text.startsWith("|")) {
    // The tick of a title such as "✅ Tests" says that the part is done. What stands under it says how.
    const words = wordsOf(sentence);
    return [next?.under.includes(text) && !/[\d.:]/.test(text) ? words.replace(/^✓ | ✓$/, "") : words];
  }
  const head = headOf(sentence);
  if (head === undefined) return [];
  const [titles, cells] = [cellsOf(head), cellsOf(text)];
  if (titles.filter((title) => kindsMentioned(title).length > 0).length > 1)
    return cells.map((cell, index) => `${titles[index]}: ${cell}`);
  const told = cells.flatMap((cell, index) => {
    const title = titles[index] ?? "";
    if (cell === "" || (index > 0 && (isWishList(title) || title === "command"))) return [];
    return [/^\d+$/.test(cell) ? `${cell} ${title}` : cell];
  });
  return [told.join(": ")];
}

const cellsOf = (row: string): string[] => row.split("|", 10).slice(1).map(claimWords);
