/** The first value that is not empty, as trimmed text, with the name of its source. */
export function firstGiven(candidates: [source: string, value: unknown][]): { source: string; value: string } | null {
  for (const [source, raw] of candidates) {
    const value = (typeof raw === "object" && raw !== null ? JSON.stringify(raw) : String(raw ?? "")).trim();
    if (value !== "") return { source, value };
  }
  return null;
}
