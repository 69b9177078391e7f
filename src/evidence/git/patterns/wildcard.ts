/**
 * Git's wildcards, which differ from those of glob libraries in their corners. They work on bytes, and take time in
 * proportion to pattern times path at worst, where a regular expression could take for ever.
 */

const STAR = Symbol("star");
type Sequence<T> = (T | typeof STAR)[];
/** One byte: itself, or any of a set. */
type Unit = string | RegExp;

const TOKEN = /\*+|\\.|\[[!^]?(?:\[:[a-z]+:\]|\\.|[^\\])(?:\[:[a-z]+:\]|\\.|\[(?!:[a-z]+:\])|[^\\[\]])*\]|./gs;
const SET_MEMBER = /\[:([a-z]+):\]|\\?(.)(?:-\\?(.))?/gs;
const ANY = /./s;
const NOTHING = /(?!)/;
const LONGEST_PATTERN = 4096;
const CLASSES: Record<string, string> = {
  alnum: "0-9A-Za-z",
  alpha: "A-Za-z",
  blank: " \\t",
  cntrl: "\\x00-\\x1f\\x7f",
  digit: "0-9",
  graph: "!-~",
  lower: "a-z",
  print: " -~",
  punct: "!-/:-@[-`{-~",
  space: " \\t\\n\\r",
  upper: "A-Z",
  xdigit: "0-9A-Fa-f",
};

/** A string with one character for each byte. Patterns and names are compared in this form. */
export function comparable(text: string, ignoreCase: boolean): string {
  const bytes = /[^ -~]/.test(text) ? Buffer.from(text).toString("latin1") : text;
  return ignoreCase ? bytes.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : bytes;
}

/** Gives a test for a path that is `comparable` and split at its slashes. */
export function compileWildcard(pattern: string, ignoreCase: boolean): (names: string[]) => boolean {
  if (pattern.length > LONGEST_PATTERN) return () => false;
  const parts: string[][] = [[]];
  for (const token of comparable(pattern, ignoreCase).match(TOKEN) ?? []) {
    // Before an escaped slash, two stars stand for at least one folder.
    if (token === "\\/" && /^\*{2,}$/.test(parts.at(-1)?.join("") ?? "")) parts.push(["*"]);
    if (token === "/" || token === "\\/") parts.push([]);
    else parts.at(-1)?.push(token);
  }
  const sequence = parts.flatMap((tokens, index): Sequence<Sequence<Unit>> => {
    const spansFolders = tokens.length === 1 && tokens[0]?.startsWith("**");
    if (!spansFolders) return [tokens.map((token) => compileToken(token, ignoreCase))];
    // At the end it stands for what is inside a folder, not for the folder.
    return index === parts.length - 1 ? [[STAR], STAR] : [STAR];
  });
  return (names) => fits(sequence, names, fitsName);
}

const fitsName = (units: Sequence<Unit>, name: string) => fits(units, name, fitsByte);
const fitsByte = (unit: Unit, byte: string) => (typeof unit === "string" ? unit === byte : unit.test(byte));

/** On a mismatch only the latest star takes more: it can swallow whatever an earlier one could. */
function fits<T>(pattern: Sequence<T>, items: ArrayLike<string>, fitsOne: (part: T, item: string) => boolean): boolean {
  let at = 0;
  let afterStar = -1;
  let starEnd = 0;
  for (let item = 0; item < items.length; ) {
    const part = pattern[at];
    if (part === STAR) {
      afterStar = ++at;
      starEnd = item;
    } else if (part !== undefined && fitsOne(part, items[item] as string)) {
      at++;
      item++;
    } else if (afterStar === -1) {
      return false;
    } else {
      at = afterStar;
      item = ++starEnd;
    }
  }
  while (pattern[at] === STAR) at++;
  return at === pattern.length;
}

function compileToken(token: string, ignoreCase: boolean): Unit | typeof STAR {
  if (token[0] === "*") return STAR;
  if (token === "?") return ANY;
  if (token === "[" || token === "\\") return NOTHING;
  return token[0] === "[" ? compileSet(token.slice(1, -1), ignoreCase) : token.slice(-1);
}

function compileSet(set: string, ignoreCase: boolean): RegExp {
  const isNegated = /^[!^]/.test(set);
  const hex = (byte: string) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`;
  const members = [...set.slice(isNegated ? 1 : 0).matchAll(SET_MEMBER)].map(([, name, from = "", to = from]) => {
    if (name) return Object.hasOwn(CLASSES, name) ? CLASSES[name] : undefined;
    return `${hex(from)}-${hex(to < from ? from : to)}`;
  });
  if (members.includes(undefined) || members.length === 0) return NOTHING;
  return new RegExp(`[${isNegated ? "^" : ""}${members.join("")}]`, ignoreCase ? "i" : "");
}
