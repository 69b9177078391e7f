import { lineBefore } from "./spans.ts";

export interface Value {
  text: string;
  start: number;
  end: number;
  quoted: boolean;
}

/** A string prefix as in Python, C# or Rust, then a quote, which is escaped when the text is itself inside a string. */
const OPENING = /(?:[bru@]|r#)?(\\{0,7})("""|'''|["'`])|<!\[CDATA\[/y;
/** Ends at white space, a closing quote, a closing tag, or the next field of a query or connection string. */
const BARE_END = /\s|\\{0,7}["'`](?!\w)|\\[nr]|<\/|[&;,][\w .-]{1,30}[=:]|$/g;
/** How the shell, SQL and YAML put a quote inside quotes. */
const INNER_QUOTE = /'\\''|'"'"'|''|""/y;

/** The string or bare word that starts at `position`. A string that was cut ends with its line. */
export function readValue(text: string, position: number): Value {
  OPENING.lastIndex = position;
  const opening = OPENING.exec(text);
  if (!opening) return readBare(text, position);
  const start = OPENING.lastIndex;
  const quote = opening[2] ?? "]]>";
  const end = closesString(text, position, start, quote)
    ? start
    : findClosing(text, start, quote, opening[1]?.length ?? 0);
  return { text: text.slice(start, end), start, end, quoted: true };
}

function readBare(text: string, start: number): Value {
  BARE_END.lastIndex = start;
  let end = BARE_END.exec(text)?.index ?? text.length;
  while (end > start && ",;)".includes(text.charAt(end - 1))) end--;
  return { text: text.slice(start, end), start, end, quoted: false };
}

/** In `"password: " + entered`, the quote after the name ends a string. */
function closesString(text: string, position: number, start: number, quote: string): boolean {
  return /[\s,;.+%)\]}]/.test(text.charAt(start)) && lineBefore(text, position).split(quote).length % 2 === 0;
}

function findClosing(text: string, start: number, quote: string, escapes: number): number {
  let backslashes = 0;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (char === "\n" || char === "\r") return at;
    if (text.startsWith(quote, at) && backslashes % (2 * escapes + 2) === escapes) {
      INNER_QUOTE.lastIndex = at;
      if (at === start || quote.length > 1 || !INNER_QUOTE.test(text)) return at - escapes;
      at = INNER_QUOTE.lastIndex - 1;
    }
    backslashes = char === "\\" ? backslashes + 1 : 0;
  }
  return text.length;
}
