/** Of a longer line only the start is read, which bounds the cost of every pattern. */
export const LINE_CHARS = 1000;

const TOKEN = /"(?:[^"\\]|\\.)*"|(?<![&<])'(?:[^'\\]|\\.)*'|`[^`]*`|\d[\w.]*|[\p{L}_$][\p{L}\w$]*|\/\/|\/\*|\S/gu;
const HASH_COMMENTS = /\.(?:py|rb|php|exs?|sh|bats|feature)$/i;

export interface Lexed {
  tokens: string[];
  /** The line without its comment. */
  code: string;
  /** The same with its strings emptied, for patterns that must not match inside one. */
  bare: string;
}

/** One line of any of the common languages. A hunk may start anywhere, so no state is carried between lines. */
export function lex(line: string, path: string): Lexed {
  const lexed: Lexed = { tokens: [], code: "", bare: "" };
  const text = line.slice(0, LINE_CHARS).trim();
  const hasHashComments = HASH_COMMENTS.test(path);
  let end = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (index < end) continue;
    if (token === "/*" && text.includes("*/", index)) {
      end = text.indexOf("*/", index) + 2;
      continue;
    }
    if (token === "#" && hasHashComments && text[index + 1] !== "[") break;
    if ((token === "//" || token === "/*") && !path.endsWith(".py") && text[index - 1] !== "\\") break;
    const gap = index > end && lexed.code ? " " : "";
    lexed.tokens.push(isString(token) ? `"${token.slice(1, -1).replace(/\\(?=["'])/g, "")}"` : token);
    lexed.code += gap + token;
    lexed.bare += gap + (isString(token) ? '""' : token);
    end = index + token.length;
  }
  return lexed;
}

const isString = (token: string) => token.length > 1 && /^["'`]/.test(token);

export const isLiteral = (token: string): boolean =>
  isString(token) || /^\d|^(?:true|false|null|nil|none|undefined)$/i.test(token);

export const isName = (token: string): boolean => /^[\p{L}_$]/u.test(token) && !isLiteral(token);

/** What is left once all that a formatter may add or drop is gone. */
export const essentials = (tokens: string[]): string[] => tokens.filter((token) => !/^[(){},;\\]$/.test(token));

export const wordsOf = (tokens: string[]): Set<string> =>
  new Set(tokens.filter((token) => /^[\p{L}\w$"]/u.test(token)));

/** From 0 for nothing in common to 1 for the same words and values. */
export const likeness = (one: Set<string>, other: Set<string>): number =>
  (2 * one.intersection(other).size) / (one.size + other.size || 1);

/** Hands out each item once, by its key. */
export function createPool<T>(items: T[], keyOf: (item: T) => string): (key: string) => T | undefined {
  const groups = Map.groupBy(items.toReversed(), keyOf);
  return (key) => groups.get(key)?.pop();
}
