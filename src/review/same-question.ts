import { coverage, wordsOf } from "../obligations/plans/item-words.ts";

const SAME_SUBJECT = 0.6;

/** A model words the same question differently each time, and so does the agent who passes it on. */
export function isAmong(question: string, asked: readonly string[]): boolean {
  const words = wordsOf(question);
  return asked.some((earlier) => {
    const earlierWords = wordsOf(earlier);
    return (
      earlier === question || Math.min(coverage(words, earlierWords), coverage(earlierWords, words)) >= SAME_SUBJECT
    );
  });
}
