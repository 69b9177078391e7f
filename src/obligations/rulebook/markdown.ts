import MarkdownIt, { type Token } from "markdown-it";

const parser = MarkdownIt({ html: true }).disable(["inline", "text_join"]);
const inlineParser = MarkdownIt({ html: true });

/** Block tokens only: the inline pass is most of the cost, and only imports need it. */
export const blockTokens = (body: string): Token[] => parser.parse(body, {});

/** An unclosed comment runs to the end of its block, which also keeps the search linear. */
export const withoutComments = (html: string): string =>
  html.replace(/<!--[\s\S]*?(-->|$)/g, (comment, end) => (end ? "" : comment));

export const isComment = (token: Token): boolean => token.type === "html_block" && /^\s*<!--/.test(token.content);

/** What the `@path` imports name. Claude Code finds none in code, tables, comments or other HTML blocks. */
export function importsIn(body: string): string[] {
  const prose = blockTokens(body).flatMap((token, index, tokens) => {
    if (!token.content.includes("@")) return [];
    if (isComment(token)) return [withoutComments(token.content)];
    if (token.type !== "inline" || /^t[hd]_open$/.test(tokens[index - 1]?.type ?? "")) return [];
    const spans = inlineParser.parseInline(token.content, {})[0]?.children ?? [];
    return spans.filter((span) => span.type === "text").map((span) => span.content);
  });
  const mentions = prose.flatMap((text) => text.match(/(?<!\S)@[\w.~/-](?:[^\s\\]|\\ )*/g) ?? []);
  return [...new Set(mentions.map((mention) => mention.slice(1).replace(/#.*/, "").replaceAll("\\ ", " ")))];
}
