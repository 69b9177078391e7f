import { flatten } from "./quotes.ts";

export const CUT_MARK = "[... truncated]";

/** The start of a text, marked where it was cut. */
export function clip(text: string, chars: number): string {
  return text.length <= chars ? text : `${text.slice(0, chars).toWellFormed()} ${CUT_MARK}`;
}

/** The end of a text, marked where it was cut. */
export function clipStart(text: string, chars: number): string {
  return text.length <= chars ? text : `${CUT_MARK} ${text.slice(text.length - chars).toWellFormed()}`;
}

/** Both ends of a text, marked where it was cut. */
export function clipMiddle(text: string, chars: number): string {
  return text.length <= chars ? text : `${clip(text, chars / 2)} ${text.slice(-chars / 2).toWellFormed()}`;
}

/** The start of a text, on one line. */
export const clipToLine = (text: string, chars: number): string => clip(flatten(text), chars);
