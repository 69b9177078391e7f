/** Text with each run of white space made one space: the form in which quotes are compared. */
export const flatten = (text: string): string => text.replace(/\s+/g, " ").trim();

/** In columns, so that four Chinese characters count for as much as eight Latin letters. */
const SHORTEST_PIECE = 8;
const SHORTEST_LINE = 3;

/** Whether a quote says enough to point at one place. A word or a mark stands in any text, unless it is a whole line. */
export function identifies(quote: string, isWholeLine: () => boolean): boolean {
  const letters = Bun.stringWidth(quote.replace(/[^\p{L}\p{N}]/gu, ""));
  return letters >= SHORTEST_LINE && (Bun.stringWidth(flatten(quote)) >= SHORTEST_PIECE || isWholeLine());
}

/** A test of whether a quote stands in any of `sources`. One that is too short to identify anything stands nowhere. */
export function quotedIn(...sources: string[]): (quote: string) => boolean {
  let flattened: string[] | undefined;
  return (quote) => {
    const needle = flatten(quote);
    const isWholeLine = () => sources.some((source) => source.split("\n").some((line) => flatten(line) === needle));
    flattened ??= sources.map(flatten);
    return flattened.some((source) => source.includes(needle)) && identifies(needle, isWholeLine);
  };
}
