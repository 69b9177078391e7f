/**
 * Finds what a model meant to quote. Even a careful one copies loosely, so the search passes over the marks that it
 * drops or swaps, and gives back the source's own text. What is shown, stored and compared later is then always real.
 */
import { flatten, identifies, quotedIn } from "./quotes.ts";

/** The marks of Markdown, of a diff and of quotation, and the punctuation that changes when lines are joined. */
const MARK = String.raw`[\x60*_~#|+\\,;"'“”„‘’«»\[\]\p{Pd}]`;
/** An empty string or list is often the whole point of a quote, so it counts although its marks do not. */
const TOKEN = new RegExp(
  String.raw`(?<empty>["'“‘]["'”’]|\[\])|\]\([^()\s]{0,300}\)|\\[nt]|\s+|${MARK}|(?<kept>.)`,
  "gsu",
);
const MARKS_BEFORE = new RegExp(`${MARK}*$`, "u");
const MARKS_AFTER = new RegExp(`^(?:${MARK}|[.!?:。])*`, "u");
const MOST_EDGE_MARKS = 8;

/** A line's number, with or without its file, the number or box of a list item, or a shell's prompt. */
const LINE_LABEL = /^[ \t+*-]{0,20}(?:(?:[^\s:]{1,200}:)?\d+ ?[:|]|\d+[.)] |\[[ xX]\]|\$ )/gm;
const FENCE = /^```\w*$/gm;
/** Where a model may have left something out. */
const OMISSION = /\.{3}|…|\n/;
const LONGEST_OMISSION_CHARS = 300;
const LONGEST_QUOTE_CHARS = 4000;
const MOST_STARTS = 200;

/** A text without its marks, and where each character that is left stood in it. */
function skeletonOf(source: string): { text: string; offsets: number[] } {
  const offsets: number[] = [];
  let text = "";
  for (const { groups: { empty, kept = "" } = {}, index } of source.matchAll(TOKEN)) {
    text += empty && empty !== "[]" ? '""' : (empty ?? kept.toLowerCase());
    for (let unit = 0; offsets.length < text.length; unit++) offsets.push(index + unit);
  }
  return { text, offsets };
}

/** Each stretch of `text` that holds the pieces in order and close together. */
function* stretchesOf(text: string, [first = "", ...rest]: string[]): Generator<[from: number, to: number]> {
  let from = text.indexOf(first);
  for (let tried = 0; from >= 0 && tried < MOST_STARTS; tried++) {
    let to = from + first.length;
    const isWhole = rest.every((piece) => {
      const gap = text.slice(to, to + LONGEST_OMISSION_CHARS + piece.length).indexOf(piece);
      to += gap + piece.length;
      return gap >= 0;
    });
    if (isWhole) yield [from, to];
    from = text.indexOf(first, from + 1);
  }
}

/** An invented `return 1;` must not be found in `return 100;`. Scripts without spaces have no edge to go by. */
const isInsideWord = (source: string, at: number): boolean =>
  at > 0 && /^[a-z\d]{2}$/i.test(source.slice(at - 1, at + 1));

const lineAt = (source: string, at: number): string =>
  source.slice(source.lastIndexOf("\n", at) + 1).split("\n", 1)[0] ?? "";

/** The stretch with the marks that touch it, so that it neither begins nor ends inside a pair of backticks. */
function withEdges(source: string, from: number, to: number): string {
  const before = MARKS_BEFORE.exec(source.slice(Math.max(0, from - MOST_EDGE_MARKS), from));
  const after = MARKS_AFTER.exec(source.slice(to, to + MOST_EDGE_MARKS));
  return `${before?.[0]}${source.slice(from, to)}${after?.[0]}`;
}

/** Gives a function from a quote to the text of `sources` that it stands for, or to null if it identifies none. */
export function locateIn(...sources: string[]): (quote: string) => string | null {
  const standsAsIs = quotedIn(...sources);
  let skeletons: ReturnType<typeof skeletonOf>[] | undefined;

  function locate(quote: string): string | null {
    const written = quote.split(OMISSION).map((piece) => piece.replace(/[.!?:。]\s*$/, ""));
    const pieces = written.map((piece) => skeletonOf(piece).text).filter(Boolean);
    // Scraps can be found close together in any text, so one piece must say enough by itself.
    if (pieces.length === 0 || (pieces.length > 1 && !written.some((piece) => identifies(piece, () => false))))
      return null;
    skeletons ??= sources.map(skeletonOf);
    for (const [index, { text, offsets }] of skeletons.entries()) {
      const source = sources[index] ?? "";
      for (const [start, end] of stretchesOf(text, pieces)) {
        const [from, to] = [offsets[start] ?? 0, (offsets[end - 1] ?? 0) + 1];
        const found = withEdges(source, from, to);
        // The marks around a scrap do not make it say more.
        const isWholeLine = () => flatten(lineAt(source, from)) === flatten(found);
        if (!isInsideWord(source, from) && !isInsideWord(source, to) && identifies(text.slice(start, end), isWholeLine))
          return found;
      }
    }
    return null;
  }

  return (quote) => {
    if (standsAsIs(quote)) return quote;
    if (quote.length > LONGEST_QUOTE_CHARS) return null;
    const unlabelled = quote.replace(FENCE, "").replace(LINE_LABEL, "");
    return locate(quote) ?? (unlabelled === quote ? null : locate(unlabelled));
  };
}
