import { blankQuotations } from "../../base/text/prose.ts";
import { flatten } from "../../base/text/quotes.ts";

const MOST_CHARS = 1000;

/** A sentence as the patterns read it: lower case, no emphasis, and "code" for each quotation or piece of inline code. */
export function plainWords(sentence: string): string {
  const spaced = flatten(sentence).slice(0, MOST_CHARS);
  return blankQuotations(spaced)
    .replace(/ {3,}/g, " code ")
    .replace(/[*_]+/g, "")
    .replace(/[’‘]/g, "'")
    .replace(/^[^\p{L}\p{N}]+/u, "")
    .replace(/ +(?=[ .,:;?!]|$)/g, "")
    .toLowerCase();
}
