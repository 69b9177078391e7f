import { blankQuotations } from "../../base/text/prose.ts";
import { flatten } from "../../base/text/quotes.ts";

export const MOST_SENTENCE_CHARS = 2000;

/** A sentence as the patterns read it: lower case, no emphasis, and "code" for each quotation or piece of inline code. */
export const plainWords = (sentence: string): string =>
  blankQuotations(flatten(sentence.slice(0, MOST_SENTENCE_CHARS)))
    .replace(/ {3,}/g, " code ")
    .replace(/[✅✔☑🟢]|^\[[xX]\]/gu, " ✓ ")
    .replace(/[❌✗✘🔴⚠]/gu, " failed ")
    .replace(/[⬜☐◻🔲⏳⏸❓]/gu, " unverified ")
    .replace(/\*+|(?<!\w)_+|_+(?!\w)|\uFE0F|\p{Extended_Pictographic}/gu, "")
    .replace(/[’‘]/g, "'")
    .replace(/ ?(?:[—–→·]|[-=]>| --? ) ?/g, " — ")
    .replace(/(?<=\d),(?=\d{3}\b)/g, "")
    .replace(/ +(?=[ .,:;?!)]|$)|^ +/g, "")
    .toLowerCase();

/** A pattern for any of these words or phrases, but not for a part of a longer word or of a path. */
export const anyWord = (...patterns: string[]): RegExp =>
  new RegExp(`(?<![\\w'./-])(?:${patterns.join("|")})(?![\\w'-]|[./]\\w)`);
