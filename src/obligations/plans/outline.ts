import MarkdownIt, { type Token } from "markdown-it";
import { CannotCheck } from "../../base/errors/cannot-check.ts";
import { flatten } from "../../base/text/quotes.ts";
import { statusValue } from "./marks.ts";

/** What a plan is made of, in order. `depth` grows with list nesting, and is 0 outside any list. */
export type Entry =
  | { kind: "heading"; text: string; level: number }
  | { kind: "box"; text: string; depth: number; line: number; mark: string }
  | { kind: "prose"; text: string; depth: number };

const MOST_NESTING = 100;

// Only the block structure is wanted. An indented box is still a box, and `[x]: done` is no link definition.
const markdown = new MarkdownIt({ html: true, maxNesting: MOST_NESTING }).disable([
  "inline",
  "text_join",
  "code",
  "reference",
  "table",
]);

/** Boxes that are not valid Markdown tasks but are plainly meant as tasks count too: `-[x]`, `• [ ]`, a bare `[ ]`. */
const BOX = /^(?:(?:[-*+•–]|\d{1,9}[.)])\s*)?\[\s?([xX✓✔✅~/!?>-]?)\ufe0f?\s?\](?!\(|: ?\w+:\/\/)/u;
/** Some plans write planning-with-files' status words where the box would be. */
const WORD_BOX = /^(?:[-*+]\s+)?\[(completed?|done|in[_ -]progress|pending|todo)\](?![(:[])/i;
/** Without the escape, `<details>` would swallow the headings and boxes that follow it. */
const TAG_AT_LINE_START = /^([ \t]*)<(?=\/?[a-z])/gim;
const CODE_OR_COMMENT = /`[^`\n]*`|<!--[\s\S]*?(?:-->|$)/g;
const TIGHT_HEADING = /^(#{2,6})(?=\p{L})/u;
const ENDS_AN_ITEM = /^(?:\||\\<|[-*+]\s|\*\*[^*]+\*\*:?$)/;

export function readOutline(text: string): Entry[] {
  const source = text
    .replace(/^\ufeff/, "")
    .replaceAll("\u00a0", " ")
    .replace(TAG_AT_LINE_START, "$1\\<");
  const entries: Entry[] = [];
  let opener: Token | undefined;
  for (const token of markdown.parse(source, {})) {
    // Past its limit the parser skips the rest, whose items would seem to have vanished.
    if (token.level >= MOST_NESTING - 1) throw new CannotCheck("the plan nests lists or quotations too deeply to read");
    if (token.type === "inline") {
      const content = withoutComments(token.content);
      const isHeading = opener?.type === "heading_open" && !(opener.markup[0] !== "#" && BOX.test(content));
      if (isHeading) entries.push({ kind: "heading", text: flatten(content), level: Number(opener?.tag[1]) });
      else readParagraph(content, (token.map?.[0] ?? 0) + 1, token.level - 1, entries);
    }
    opener = token;
  }
  return entries;
}

function readParagraph(content: string, firstLine: number, depth: number, entries: Entry[]): void {
  let wrapping: Entry | undefined;
  for (const [index, line] of content.split("\n").entries()) {
    const text = flatten(line);
    if (text === "") continue;
    const box = BOX.exec(text) ?? WORD_BOX.exec(text);
    const hashes = TIGHT_HEADING.exec(text)?.[1];
    if (box) {
      const rest = text.slice(box[0].length).trimStart();
      wrapping = { kind: "box", text: rest, depth, line: firstLine + index, mark: markIn(box[1] ?? "") };
      entries.push(wrapping);
    } else if (wrapping && !hashes && !ENDS_AN_ITEM.test(text) && statusValue(text) === null) {
      wrapping.text += wrapping.text === "" ? text : ` ${text}`;
    } else {
      wrapping = undefined;
      entries.push(
        hashes
          ? { kind: "heading", text: text.slice(hashes.length), level: hashes.length }
          : { kind: "prose", text, depth },
      );
    }
  }
}

const markIn = (box: string): string => (box.length <= 1 ? box : /^(?:comp|done)/i.test(box) ? "x" : "");

/** Keeps the line breaks, so that line numbers hold. A comment that never closes is text. */
function withoutComments(content: string): string {
  if (!content.includes("<!--")) return content;
  return content.replace(CODE_OR_COMMENT, (found) => (found.endsWith("-->") ? found.replace(/[^\n]+/g, "") : found));
}
