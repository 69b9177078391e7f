import { coverage, wordsOf } from "./item-words.ts";
import { pathsNamed } from "./named-paths.ts";
import type { Plan } from "./parse-plan.ts";

const SPEAKS_OF_A_PLAN =
  /\b(?:plan|phases?|fases?|next|continue|carry on|keep going|resume|proceed|items?|tasks?|steps?|the rest)\b|计划|計[畫劃]|阶段|继续/i;
/** The share of their words that a request and the item that it asks for have in common. */
const REPEATED = 0.5;
const MOST_CHARS = 4000;
const MOST_ITEMS = 500;

/** The files that the owner names, the latest first. */
export const filesNamedBy = (ownerWords: readonly string[]): string[] => [
  ...new Set(ownerWords.toReversed().flatMap((words) => pathsNamed(words.replace(/(?<!\S)@/g, "")))),
];

/** Whether the owner speaks of a plan, or asks for something that this one lists. */
export function ownerPointsAt({ open, tasklessPhases, prose }: Plan, ownerWords: readonly string[]): boolean {
  const said = ownerWords.map((words) => words.slice(0, MOST_CHARS));
  if (said.some((words) => SPEAKS_OF_A_PLAN.test(words))) return true;
  const wordsIn = (texts: string[]) => texts.slice(0, MOST_ITEMS).map(wordsOf);
  const items = wordsIn([
    ...open.map(({ text }) => text),
    ...tasklessPhases.map((title) => title.replace(/^[^:]*:/, "")),
  ]);
  const lines = [...items, ...wordsIn(prose)];
  // A long request repeats much of an item, and much of a short one stands in a single line of the plan.
  return wordsIn(said).some(
    (asked) =>
      items.some((item) => coverage(item, asked) >= REPEATED) ||
      lines.some((line) => coverage(asked, line) >= REPEATED),
  );
}
