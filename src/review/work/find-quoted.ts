import { quotedIn } from "../../base/text/quotes.ts";
import { wordingKey } from "../../obligations/plans/item-words.ts";
import type { PlanItem } from "../../obligations/plans/parse-plan.ts";

/** How much of the longer text the shorter must be, so that "Add login" is not taken for "Add login tests". */
const NEARLY_ALL = 0.8;
/** A start this long is one item's, even where the rest was cut off. */
const DISTINCT_START_CHARS = 40;

/** The plan item that a model means. It may have kept the box, lost the Markdown or stopped early. */
export function findItem(quoted: string, items: readonly PlanItem[]): PlanItem | null {
  const wanted = wordingKey(quoted.replace(/^\s*(?:[-*+]\s*)?(?:\[.\])?|\[\.\.\. truncated]$/g, ""));
  if (wanted === "") return null;
  const keyed = items.map((item) => ({ item, key: wordingKey(item.text) }));
  const holds = (long: string, short: string) => short.length >= NEARLY_ALL * long.length && long.includes(short);
  const isNear = (key: string) =>
    holds(key, wanted) || holds(wanted, key) || (wanted.length >= DISTINCT_START_CHARS && key.startsWith(wanted));
  return (keyed.find(({ key }) => key === wanted) ?? keyed.find(({ key }) => isNear(key)))?.item ?? null;
}

/** A model copies lines of a diff with their marks or without, and may pass over the removed lines between them. */
export function quotedInDiff(diff: string, ...others: string[]): (quote: string) => boolean {
  const unmarked = (text: string) => text.replace(/^[-+]/gm, "");
  const asSent = quotedIn(diff, ...others);
  let asCode: typeof asSent | undefined;
  return (quote) => {
    if (asSent(quote)) return true;
    asCode ??= quotedIn(unmarked(diff), unmarked(diff.replace(/^-.*\n/gm, "")));
    return asCode(quote) || asCode(unmarked(quote));
  };
}
