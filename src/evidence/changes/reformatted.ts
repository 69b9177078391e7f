import { fileTypeOf } from "../../base/files/file-types.ts";
import { languageOf } from "../languages.ts";

const TAB = 0x09;
const NEWLINE = 0x0a;
const RETURN = 0x0d;
const SPACE = 0x20;
const DOUBLE_QUOTE = 0x22;
const HASH = 0x23;
const SINGLE_QUOTE = 0x27;
const COMMA = 0x2c;
const SLASH = 0x2f;
const SEMICOLON = 0x3b;
const CLOSERS = Buffer.from(")]}");
const tableOf = (pattern: RegExp) =>
  Uint8Array.from({ length: 256 }, (_, byte) => Number(pattern.test(String.fromCharCode(byte))));
const IS_WORD = tableOf(/[\w$\x80-\xff]/);
const IS_PLAIN = tableOf(/[^\t\n\r #,/;]/);

/** In these, a line break or its indentation means nothing. In any other language it is taken to matter. */
const FREE_FORM = /\.(?:[cm]?[jt]sx?|go|rs|java|kts?|cs|php|swift|dart|c|cc|cpp|h|hpp|css|scss|less)$/i;

export const canBeReformatted = (path: string): boolean => languageOf(path) !== null || fileTypeOf(path) === "style";

/**
 * Whether two versions of a source file differ only as a formatter would make them differ: in white space, in a trailing
 * comma or semicolon, and in the kind of quotes where the two kinds mean the same. In doubt it says no.
 */
export function isOnlyReformatted(path: string, before: Uint8Array, after: Uint8Array): boolean {
  const isFreeForm = FREE_FORM.test(path);
  const quotesAreAlike = ["js", "python", "style"].includes(fileTypeOf(path) ?? "");
  const indents = new Map([[0, 0]]);
  let [oldAt, newAt, previous, mayBeComment] = [0, 0, 0, false];
  for (;;) {
    // Most bytes are the same on both sides, and need none of the care below.
    for (; oldAt < before.length && before[oldAt] === after[newAt] && IS_PLAIN[before[oldAt] as number]; newAt++) {
      previous = before[oldAt++] as number;
    }
    const oldNext = endOfGap(before, oldAt, isFreeForm);
    const newNext = endOfGap(after, newAt, isFreeForm);
    if (oldNext === before.length || newNext === after.length)
      return oldNext === before.length && newNext === after.length && keepsOrder(indents);
    const byte = before[oldNext] as number;
    if (byte !== after[newNext] && !(quotesAreAlike && isQuote(byte) && isQuote(after[newNext]))) return false;
    if (oldNext > oldAt || newNext > newAt) {
      if (IS_WORD[previous] && IS_WORD[byte] && (oldNext === oldAt || newNext === newAt)) return false;
      const oldIndent = indentIn(before, oldAt, oldNext);
      const newIndent = indentIn(after, newAt, newNext);
      // Joining a line to a comment would switch that line off.
      if ((mayBeComment || !isFreeForm) && (oldIndent === null) !== (newIndent === null)) return false;
      if (oldIndent !== null && newIndent !== null) {
        if (!isFreeForm && indents.getOrInsert(oldIndent, newIndent) !== newIndent) return false;
        mayBeComment = false;
      }
    }
    mayBeComment ||= byte === HASH || (byte === SLASH && previous === SLASH);
    previous = byte;
    oldAt = oldNext + 1;
    newAt = newNext + 1;
  }
}

const isQuote = (byte: number | undefined) => byte === DOUBLE_QUOTE || byte === SINGLE_QUOTE;
const isBlank = (byte: number | undefined) => byte === SPACE || byte === NEWLINE || byte === TAB || byte === RETURN;

/** Passes over white space and, in free form, a semicolon that ends a line or a comma that ends a list. */
function endOfGap(text: Uint8Array, start: number, isFreeForm: boolean): number {
  let at = start;
  while (isBlank(text[at])) at++;
  if (!isFreeForm || (text[at] !== COMMA && text[at] !== SEMICOLON)) return at;
  let next = at + 1;
  while (isBlank(text[next])) next++;
  const isOptional = text[at] === COMMA ? CLOSERS.includes(text[next] ?? 0) : indentIn(text, at, next) !== null;
  return isOptional ? next : at;
}

/** The indentation that a gap ends with. Null if it holds no line break. */
function indentIn(text: Uint8Array, start: number, end: number): number | null {
  for (let at = end - 1; at >= start; at--) if (text[at] === NEWLINE) return end - at - 1;
  return null;
}

/** Whether each line that was indented deeper than another still is. */
function keepsOrder(indents: Map<number, number>): boolean {
  const news = [...indents].sort(([a], [b]) => a - b).map(([, indent]) => indent);
  return news.every((indent, nth) => indent > (news[nth - 1] ?? -1));
}
