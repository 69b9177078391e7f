/** The start of a text, marked where it was cut. */
export function clip(text: string, chars: number): string {
  return text.length <= chars ? text : `${text.slice(0, chars).toWellFormed()} [... truncated]`;
}

/** The end of a text, marked where it was cut. */
export function clipStart(text: string, chars: number): string {
  return text.length <= chars ? text : `[... truncated] ${text.slice(text.length - chars).toWellFormed()}`;
}

/** Both ends of a text, marked where it was cut. */
export function clipMiddle(text: string, chars: number): string {
  return text.length <= chars ? text : `${clip(text, chars / 2)} ${text.slice(-chars / 2).toWellFormed()}`;
}

/** One bullet a line, with a count of those left out. */
export function bullets(items: readonly string[], most = items.length): string {
  const shown = items.slice(0, most).map((item) => `- ${item}`);
  return (items.length > most ? [...shown, `- [... and ${items.length - most} more]`] : shown).join("\n");
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
