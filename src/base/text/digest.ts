/** A short, stable name for some content. `.overseer-exempt` stores these, so the recipe must never change. */
export function digest(...parts: string[]): string {
  return new Bun.CryptoHasher("sha256").update(parts.join("\0")).digest("hex").slice(0, 16);
}
