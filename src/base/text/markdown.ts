import { printable } from "./printable.ts";
import { flatten } from "./quotes.ts";

/** Letters, numbers and the punctuation of a sentence. No flavour of Markdown makes anything of such a word. */
const PLAIN_WORD =
  /^[("'“‘]*(?:[\p{L}\p{N}][\p{L}\p{N}\p{M}'’,%/-]*|\d+(?:[.:]\d+)+\p{L}*%?|[-–—+=/…])?[)"'”’.,;:!?]*$/u;
/** GitHub links these to an issue and a commit. */
const REFERENCE = /\bGH-\d|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b/i;
/** The text's own code span, a quotation, a bracketed line of a runner's output, or else a word. */
const PIECE = /[("']*`[^`]+`[)"'.,;:!?]*(?= |$)|(?:"[^`]+?"|\([#\p{So}ℹ][^`]+?\))[.,;:]?(?= |$)|[^ ]+/gu;
const ENCLOSED = /^(["(])([^`]+)([")][.,;:]?)$/;
const LOOKS_LIKE_CODE = /[={}]|\w\(|;$|^[#\p{So}ℹ]/u;
const PUNCTUATED = /^([("']?)(.+?)([)"']?[.,;:?]?["']?)$/s;

const oneLine = (text: string) => flatten(printable(text));

/** Text as a code span, whatever backticks it holds. */
export function asCode(text: string): string {
  const line = oneLine(text);
  if (line === "") return "";
  const fence = "`".repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map(({ length }) => length)));
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

/**
 * Somebody else's text as one line of Markdown that holds no link, image, mention, HTML or emphasis. A word that could
 * be any of those becomes a code span, since a backslash is hard to read in a terminal and does not stop a mention.
 * The line must follow other text, or its first word could start a list.
 */
export const asProse = (text: string): string => oneLine(text).replace(PIECE, harmless);

function harmless(piece: string): string {
  if (PLAIN_WORD.test(piece) && !REFERENCE.test(piece)) return piece;
  if (piece.includes(" ")) {
    const [, open, inside, close] = ENCLOSED.exec(piece) ?? [];
    if (inside)
      return LOOKS_LIKE_CODE.test(inside) ? open + asCode(inside) + close : piece.split(" ").map(harmless).join(" ");
  }
  const [, before = "", span, after = ""] = /^([("']*)`([^`]+)`([)"'.,;:!?]*)$/.exec(piece) ?? [];
  if (span !== undefined) return before + asCode(span) + after;
  const [, open = "", word = piece, close = ""] = PUNCTUATED.exec(piece) ?? [];
  const endsCall = close.startsWith(")") && word.includes("(");
  return endsCall ? `${open}${asCode(`${word})`)}${close.slice(1)}` : open + asCode(word) + close;
}
