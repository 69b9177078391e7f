import MarkdownIt from "markdown-it";

export interface Sentence {
  /** A verbatim piece of the message. */
  text: string;
  /** What it stands under: the heading, and the line that opens its list or the head of its table. */
  under: string[];
  isInList: boolean;
}

const blockParser = new MarkdownIt().disable(["inline", "reference", "lheading"]);

const LINE_MARKER = /^\s*(?:(?:[-*+•]|\d{1,9}[.)]|#{1,6})\s+){0,4}/;
const QUOTATION =
  /`[^`\n]{1,400}`|"[^"\n]{1,400}"|“[^“”\n]{1,400}”|(?<![\p{L}\p{N}])['‘][^'‘’\n]{1,400}['’](?![\p{L}\p{N}])/gu;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|cf))[.!?][*_)]{0,3}(?=\s)|[。！？]/g;
const LABEL = /:[*_]{0,2}$|^\*\*[^*]+\*\*$/;

/** The sentences, list items and table rows that are the writer's own: not code, and not quoted from someone else. */
export const ownSentences = (message: string): string[] => ownProse(message).map(({ text }) => text);

/** The text with its inline code and quotations blanked, and every other character in its place. */
export const blankQuotations = (text: string): string => text.replace(QUOTATION, (quoted) => " ".repeat(quoted.length));

/** Several checks read one closing message in turn, so the last reading is kept. */
let lastRead: { message: string; sentences: readonly Sentence[] } | undefined;

export function ownProse(message: string): readonly Sentence[] {
  if (lastRead?.message !== message) lastRead = { message, sentences: readProse(message) };
  return lastRead.sentences;
}

function readProse(message: string): Sentence[] {
  const lines = message.split(/(?<=\n|\r(?!\n))/);
  const tokens = blockParser.parse(message, {});
  const sentences: Sentence[] = [];
  // By nesting level: the heading, then the labels and list items that are still open.
  let openers: string[] = [];
  let heading = "";
  let quoteDepth = 0;
  let isInList = false;
  const add = (text: string, ...nearer: string[]) =>
    sentences.push({ text, under: [heading, ...openers, ...nearer].filter(Boolean), isInList });

  for (const [index, { type, map, level, nesting }] of tokens.entries()) {
    if (type.startsWith("blockquote")) quoteDepth += nesting;
    if (quoteDepth > 0 || map === null) continue;
    isInList = level > 0;
    if (type === "fence" && level === 0) openers = [];
    if (type === "table_open") {
      const [head = "", , ...rows] = lines.slice(...map).map((row) => row.trim());
      add(head);
      for (const row of rows) add(row, head);
    } else if (type === "heading_open") {
      heading = "";
      openers = [];
      const [title = ""] = passages(lines.slice(...map));
      if (title) add(title);
      heading = title;
    } else if (type === "paragraph_open") {
      openers = openers.slice(0, level);
      const inList = tokens[index - 1]?.type === "list_item_open";
      for (const text of passages(lines.slice(...map)).flatMap(splitSentences)) {
        add(text);
        if (LABEL.test(text) || inList) openers[level] = text;
      }
    }
  }
  return sentences;
}

/** The fenced blocks of a message, each with the line that stands before it. */
export function fencedBlocks(message: string): { content: string; lead: string }[] {
  if (!/```|~~~/.test(message)) return [];
  const tokens = blockParser.parse(message, {});
  return tokens.flatMap(({ type, content }, index) => {
    const lead = tokens[index - 2]?.type === "inline" ? tokens[index - 2]?.content : "";
    return type === "fence" ? { content, lead: lead?.split("\n").at(-1) ?? "" } : [];
  });
}

/** A paragraph's lines. One that was only wrapped stays joined to the line before it. */
function passages(lines: string[]): string[] {
  const groups: string[][] = [];
  for (const line of lines) {
    const open = groups.at(-1);
    if (open && /^\s*\p{Ll}[^:]*$/u.test(line) && /[\p{L},]$/u.test(open.at(-1)?.trimEnd() ?? "")) open.push(line);
    else groups.push([line.replace(LINE_MARKER, "")]);
  }
  return groups.map((group) => group.join("").trim());
}

function splitSentences(passage: string): string[] {
  const ends = [...blankQuotations(passage).matchAll(SENTENCE_END)].map((end) => end.index + end[0].length);
  return [0, ...ends]
    .map((start, index) => passage.slice(start, ends[index]).trim())
    .filter((sentence) => /[\p{L}\p{N}]/u.test(blankQuotations(sentence)) || /^[^"“'‘]*`/.test(sentence));
}
