import { locateIn } from "../../base/text/locate-quote.ts";
import { wordingKey } from "../../obligations/plans/item-words.ts";
import type { PlanItem } from "../../obligations/plans/parse-plan.ts";

/** How much of the longer text the shorter must be, so that "Add login" is not taken for "Add login tests". */
const NEARLY_ALL = 0.8;
/** A start this long is one item's, even where the rest was cut off. */
const DISTINCT_START_CHARS = 40;

/** The plan item that a model means. It may have kept the box, lost the Markdown, stopped early or left out the middle. */
export function findItem(quoted: string, items: readonly PlanItem[]): PlanItem | null {
  const wanted = wordingKey(quoted.replace(/^\s*(?:[-*+]\s*)?(?:\[.\])?|\[\.\.\. truncated]$/g, ""));
  if (wanted === "") return null;
  const keyed = items.map((item) => ({ item, key: wordingKey(item.text) }));
  const holds = (long: string, short: string) => short.length >= NEARLY_ALL * long.length && long.includes(short);
  const isNear = (key: string) =>
    holds(key, wanted) || holds(wanted, key) || (wanted.length >= DISTINCT_START_CHARS && key.startsWith(wanted));
  const near = keyed.find(({ key }) => key === wanted) ?? keyed.find(({ key }) => isNear(key));
  if (near || !/\.{3}|…/.test(quoted)) return near?.item ?? null;
  const [shortened = null, another] = items.filter(({ text }) => locateIn(text)(quoted));
  return another ? null : shortened;
}

/** A model may pass over the removed lines of a diff, so the code as it now stands is searched first. */
export const locateInDiff = (diff: string, ...others: string[]): ReturnType<typeof locateIn> =>
  locateIn(diff.replace(/^-.*\n|^\+/gm, ""), diff, ...others);
