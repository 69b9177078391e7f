/** One bullet a line, with a count of those left out. */
export function bullets(items: readonly string[], most = items.length): string {
  const shown = items.slice(0, most).map((item) => `- ${item}`);
  return (items.length > most ? [...shown, `- [... and ${items.length - most} more]`] : shown).join("\n");
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const FEW = 5;

/** On one line, with a count of those left out. */
export const firstFew = (items: readonly string[]): string =>
  items.slice(0, FEW).join(", ") + (items.length > FEW ? ` and ${items.length - FEW} more` : "");

/** "a, b and c". `Intl.ListFormat` would load its locale data in every hook that ends with a receipt. */
export const listOf = (items: string[]): string =>
  [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" and ");
