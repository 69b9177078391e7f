import { printable } from "./printable.ts";
import { flatten } from "./quotes.ts";

/** Letters, numbers and the punctuation of a sentence. No flavour of Markdown makes anything of such a word. */
const PLAIN_WORD =
  /^[("'“‘]*(?:[\p{L}\p{N}][\p{L}\p{N}\p{M}'’,%/-]*|\d+(?:[.:]\d+)+\p{L}*%?|[-–—+=/…])?[)"'”’.,;:!?]*$/u;
/** GitHub links these to an issue and a commit. */
const REFERENCE = /\bGH-\d|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b/i;
/** The text's own code span, or else a word. */
const PIECE = /[("']*`[^`]+`[)"'.,;:!?]*(?= |$)|[^ ]+/g;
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
  const [, before = "", span, after = ""] = /^([("']*)`([^`]+)`([)"'.,;:!?]*)$/.exec(piece) ?? [];
  if (span !== undefined) return before + asCode(span) + after;
  const [, open = "", word = piece, close = ""] = PUNCTUATED.exec(piece) ?? [];
  const endsCall = close.startsWith(")") && word.includes("(");
  return endsCall ? `${open}${asCode(`${word})`)}${close.slice(1)}` : open + asCode(word) + close;
}
