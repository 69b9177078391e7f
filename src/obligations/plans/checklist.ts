import { flatten } from "../../base/text/quotes.ts";

export type ItemState = "open" | "done" | "deferred" | "withdrawn";

const BOXES: Record<ItemState, string> = { open: " ", done: "x", deferred: " ", withdrawn: "-" };

/** One line of a Markdown checklist, for a plan that is kept in some other form. */
export const checklistLine = (state: ItemState, text: string): string =>
  `- [${BOXES[state]}] ${flatten(text)}${state === "deferred" ? " (deferred)" : ""}`;

const STATES: [ItemState, RegExp][] = [
  ["done", /^(?:done|completed?|closed|finished)$/],
  ["withdrawn", /^(?:cancell?ed|won ?t do)$/],
  ["deferred", /^deferred$/],
];

/** The state that a status such as "Done" or "in-progress" stands for. */
export function stateOfStatus(status: string): ItemState {
  const words = status
    .replace(/\P{L}+/gu, " ")
    .trim()
    .toLowerCase();
  return STATES.find(([, pattern]) => pattern.test(words))?.[0] ?? "open";
}

/** The value of the first line such as `status: done` or `**Status:** done`, without quotation marks or a comment. */
export function fieldValue(text: string, name: string): string | null {
  const value = new RegExp(String.raw`^[*_]{0,2}${name}[*_]{0,2}:[*_]{0,2}[ \t]*(.*)$`, "im").exec(text)?.[1]?.trim();
  return value === undefined ? null : (/^(["'])(.*)\1/.exec(value)?.[2] ?? value.split(" # ")[0] ?? "");
}
