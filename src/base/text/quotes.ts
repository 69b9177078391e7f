/** Text with each run of white space made one space: the form in which quotes are compared. */
export const flatten = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A test of whether a quote stands in any of `sources`. An empty quote stands nowhere. */
export function quotedIn(...sources: string[]): (quote: string) => boolean {
  let flattened: string[] | undefined;
  return (quote) => {
    const needle = flatten(quote);
    flattened ??= sources.map(flatten);
    return needle !== "" && flattened.some((source) => source.includes(needle));
  };
}
