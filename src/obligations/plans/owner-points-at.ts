import { coverage, wordsOf } from "./item-words.ts";
import { pathsNamed } from "./named-paths.ts";
import type { Plan } from "./parse-plan.ts";

const SPEAKS_OF_A_PLAN =
  /\b(?:plan|phases?|fases?|next|continue|carry on|keep going|resume|proceed|items?|tasks?|steps?|the rest)\b|计划|計[畫劃]|阶段|继续/i;
/** The share of an item's words that a request for that item repeats. */
const REPEATED = 0.5;
const MOST_CHARS = 4000;
const MOST_ITEMS = 500;

/** The files that the owner names, the latest first. */
export const filesNamedBy = (ownerWords: readonly string[]): string[] => [
  ...new Set(ownerWords.toReversed().flatMap((words) => pathsNamed(words.replace(/(?<!\S)@/g, "")))),
];

/** Whether the owner speaks of a plan, or asks for something that this one lists. */
export function ownerPointsAt({ open, tasklessPhases }: Plan, ownerWords: readonly string[]): boolean {
  const said = ownerWords.map((words) => words.slice(0, MOST_CHARS)).join("\n");
  if (SPEAKS_OF_A_PLAN.test(said)) return true;
  const asked = wordsOf(said);
  const listed = [...open.map(({ text }) => text), ...tasklessPhases.map((heading) => heading.replace(/^[^:]*:/, ""))];
  return listed.slice(0, MOST_ITEMS).some((text) => coverage(wordsOf(text), asked) >= REPEATED);
}
