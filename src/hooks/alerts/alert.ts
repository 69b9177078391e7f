import { printable } from "../../base/text/printable.ts";
import { flatten } from "../../base/text/quotes.ts";

export interface Alert {
  title: string;
  message: string;
}

const TITLE_CHARS = 80;
const MESSAGE_CHARS = 300;

/** Each part as one short line, free of anything that a terminal or a process's arguments cannot carry. */
export const tidyAlert = ({ title, message }: Alert): Alert => ({
  title: oneLine(title, TITLE_CHARS) || "overseer",
  message: oneLine(message, MESSAGE_CHARS),
});

function oneLine(text: string, chars: number): string {
  const line = flatten(printable(text));
  return (line.length > chars ? `${line.slice(0, chars - 3).replace(/\p{Cs}$/u, "")}...` : line).toWellFormed();
}
