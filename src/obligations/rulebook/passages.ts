import type { Token } from "markdown-it";
import { digest } from "../../base/text/digest.ts";
import { flatten } from "../../base/text/quotes.ts";
import { readFrontmatter } from "./frontmatter.ts";
import { blockTokens, isComment, withoutComments } from "./markdown.ts";

/** What an excusal names: a list item without its sub-items, a paragraph, a table row, a code block or a heading. */
export interface Rule {
  wording: string;
  hash: string;
}

/** One block of a rule file. A list item of several blocks is one rule. */
export interface Passage {
  /** As written, with the blank lines before it. */
  text: string;
  rule: Rule;
  isHeading: boolean;
  /** What it cannot be understood without: its headings, the line that introduces its list, its parent items. */
  under: Passage[];
}

const LEAVES = new Set(["paragraph_open", "heading_open", "tr_open", "fence", "code_block", "html_block"]);

/** A rule file as Claude Code shows it to the agent: without frontmatter and block comments. */
export function passagesOf(fileText: string): Passage[] {
  // Bullets and no-break spaces pasted from a word processor would make a whole list one rule.
  const body = readFrontmatter(fileText)
    .body.replaceAll("\u00a0", " ")
    .replace(/^([ \t]*)[•◦▪●](?=[ \t])/gm, "$1-");
  const lines = body.split("\n");
  const tokens = blockTokens(body);
  const passages: Passage[] = [];
  const headings: { tag: string; passage: Passage }[] = [];
  const items: (Passage | undefined)[] = [];
  let leadIn: Passage[] = [];
  let nextLine = 0;

  for (const [index, token] of tokens.entries()) {
    if (token.type === "list_item_open") items.push(undefined);
    if (token.type === "list_item_close") items.pop();
    if (!LEAVES.has(token.type) || !token.map) continue;
    const written = lines.slice(nextLine, token.map[1]).join("\n");
    nextLine = token.map[1];
    const wording = flatten(wordingOf(tokens, index));
    if (wording === "") continue;

    const isHeading = token.type === "heading_open";
    while (isHeading && (headings.at(-1)?.tag ?? "") >= token.tag) headings.pop();
    const introduces = items.length === 0 && (token.type === "paragraph_open" || isHeading);
    if (introduces) leadIn = [];
    const rule = items.at(-1)?.rule ?? { wording: "", hash: "" };
    rule.wording += rule.wording === "" ? wording : ` ${wording}`;
    const passage: Passage = {
      text: isComment(token) ? withoutComments(written) : written,
      rule,
      isHeading,
      under: [...headings.map((heading) => heading.passage), ...leadIn, ...items.flatMap((item) => item ?? [])],
    };
    passages.push(passage);
    if (isHeading) headings.push({ tag: token.tag, passage });
    else if (items.length > 0) items[items.length - 1] ??= passage;
    else if (tokens[index - 1]?.type === "thead_open") leadIn = [...leadIn.slice(0, 1), passage];
    else if (introduces && isLeadIn(wording)) leadIn = [passage];
  }
  for (const { rule } of passages) rule.hash ||= hashOf(rule.wording);
  return passages;
}

export const isLeadIn = (wording: string): boolean => /[:：][*_]{0,3}$/.test(wording);

function wordingOf(tokens: Token[], index: number): string {
  const token = tokens[index] as Token;
  if (token.nesting === 0) return isComment(token) ? withoutComments(token.content) : token.content;
  const cells: string[] = [];
  for (let at = index + 1; (tokens[at]?.level ?? 0) > token.level; at++) cells.push(tokens[at]?.content ?? "");
  return cells.join(" ");
}

/** Stored in `.overseer-exempt`, so the recipe must never change. Chinese and Japanese wrap where there is no space. */
const hashOf = (wording: string) =>
  digest(
    wording
      .replace(/^\[[ xX]\] /, "")
      .replaceAll(" ", "")
      .normalize("NFC"),
  );
