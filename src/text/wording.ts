/** One bullet a line, with a count of those left out. */
export function bullets(items: readonly string[], most = items.length): string {
  const shown = items.slice(0, most).map((item) => `- ${item}`);
  return (items.length > most ? [...shown, `- [... and ${items.length - most} more]`] : shown).join("\n");
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** On one line, with a count of those left out. */
export const firstFew = (items: readonly string[], most = 5): string =>
  items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
