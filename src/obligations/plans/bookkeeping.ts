import { isPlanState, sourceOfPlan } from "./plan-sources.ts";
import { isMarkdown, markdownChecklist } from "./sources/markdown-checklist.ts";

/** As much of a changed file as is needed here. Each line of a hunk starts with its sign. */
interface Change {
  path: string;
  hunks: { lines: string[] }[];
}

const BOX = /^\s*(?:(?:[-*+]|\d+[.)])\s*)?\[\s?[xX✓✔✅~/!?>-]?\s?\](?!\()/u;
const TICK = /^\s*(?:(?:[-*+]|\d+[.)])\s*)?\[\s?[xX✓✔✅]\s?\](?!\()/u;

const signed = (lines: string[], sign: string) => lines.flatMap((line) => (line[0] === sign ? line.slice(1) : []));

export const countTicks = (lines: readonly string[]): number => lines.filter((line) => TICK.test(line)).length;

const hunkTicksABox = ({ lines }: Change["hunks"][number]) =>
  countTicks(signed(lines, "+")) > 0 && signed(lines, "-").some((line) => BOX.test(line) && !TICK.test(line));

/** Whether a change turns an open box of a Markdown file into a ticked one. */
export const ticksABox = ({ path, hunks }: Change): boolean => isMarkdown(path) && hunks.some(hunkTicksABox);

/** The changes that are work. Plans are the agent's own account, and so are ticks in any other file. */
export function withoutBookkeeping<T extends Change>(changes: readonly T[]): T[] {
  return changes.flatMap((change) => {
    const { path, hunks } = change;
    const source = sourceOfPlan(path);
    // A page that is merely called plans.md or todo.md is a document like any other.
    const hasBoxes = () => hunks.some(({ lines }) => lines.some((line) => BOX.test(line.slice(1))));
    if (source ? source !== markdownChecklist || hasBoxes() : isPlanState(path)) return [];
    if (!ticksABox(change)) return [change];
    const isOnlyBoxes = ({ lines }: Change["hunks"][number]) => signed(lines, "+").every((line) => BOX.test(line));
    const rest = hunks.filter((hunk) => !hunkTicksABox(hunk) || !isOnlyBoxes(hunk));
    return rest.length > 0 ? [{ ...change, hunks: rest }] : [];
  });
}
