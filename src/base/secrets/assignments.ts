import type { Named, Sensitivity } from "./names.ts";
import { readValue, type Value } from "./read-value.ts";
import { endOfLine, lineBefore, SECRET_MARKER, type Span } from "./spans.ts";
import { isExpression, isSecretLiteral, looksRandom } from "./values.ts";

/** The ways in which a name is given a value. Each pattern starts where the name ends, and the first that fits counts. */
const LINKS = [
  // <add key="Password" value="…"/>, and name: and value: in a Kubernetes manifest.
  ["pair", /\\?["']?(?:,\s{0,40}|\s{1,40})(?:[+-] {1,40})?["']?value["']?\s?[=:] ?/y],
  // A property list, and a Terraform variable.
  ["pair", /<\/key>\s{0,40}<string>|" \{[^{}]{0,200}?\bdefault {1,20}= (?=")/y],
  ["typed", /(?:\??: ?[\w&'<>[\].| ]{1,40}?| string|\[\d{0,4}\]|\s?\{ get; (?:set; |init; )?\}) ?= ?(?=[bru@]?["'`])/y],
  ["compared", /["']?[\])]? ?(?:[!=]==?|\|\|=?|\?\?=?| or |\.equals\() ?(?=["'`])/y],
  ["shell-default", /:-(?=[^\s}]{1,200}\})/y],
  [
    "assigned",
    /(?:\\{0,7}["'`])?\]?\*{0,2}[ \t]{0,40}(?::=|=>|\??=|:\*\*(?= )|:(?!:))(?:\s{1,40}(?=["'`])|[ \t]{0,40})/y,
  ],
  ["argument", /(?:["'], ?|\()(?=["'])/y],
  ["element", /(?: [\w:]{1,20}="[^"\n]{0,40}"){0,3}"?>(?=[^<\n]{1,2000}<\/|<!\[CDATA)/y],
  ["spaced", /[ \t]{1,40}(?=[^\s-])/y],
] as const;

const IN_SQL = /\b(?:with|encrypted|login|superuser|createdb|(?:user|role) \S+) $/i;

interface Assignment {
  name: string;
  sensitivity: Sensitivity;
  kind: (typeof LINKS)[number][0];
  /** The line up to the name. */
  before: string;
  link: string;
  value: Value;
  /** The start of what follows the value. */
  after: string;
}

/** A value this long is not searched again for names, which keeps the whole scan linear. */
const LONG_VALUE = 200;

/** The secret that code, configuration or a command line gives to a name, and where the search for names goes on. */
export function findAssigned(text: string, named: Named): { spans: Span[]; end: number } {
  const assignment = readAssignment(text, named);
  if (!assignment) return { spans: [], end: named.end };
  const { value } = assignment;
  if (value.text.startsWith(SECRET_MARKER))
    return { spans: [[value.start, value.start + SECRET_MARKER.length]], end: named.end };
  const isBlock = /^[|>][+-]?$/.test(value.text);
  const spans: Span[] = isBlock ? blockLines(text, assignment) : isSecret(assignment) ? [[value.start, value.end]] : [];
  return { spans, end: spans.at(-1)?.[1] ?? (value.text.length > LONG_VALUE ? value.end : named.end) };
}

function readAssignment(text: string, { name, sensitivity, start: nameStart, end: nameEnd }: Named): Assignment | null {
  for (const [kind, pattern] of LINKS) {
    pattern.lastIndex = nameEnd;
    const link = pattern.exec(text)?.[0];
    if (link === undefined) continue;
    const before = lineBefore(text, nameStart);
    const value = trimmed(readValue(text, nameEnd + link.length), before);
    return { name, sensitivity, kind, before, link, value, after: text.slice(value.end, value.end + 12) };
  }
  return null;
}

/** Leaves out a brace that closes something opened before the name. */
function trimmed(value: Value, before: string): Value {
  if (value.quoted || !before.includes("{") || !value.text.endsWith("}") || value.text.includes("{")) return value;
  return { ...value, text: value.text.slice(0, -1), end: value.end - 1 };
}

function isSecret(assignment: Assignment): boolean {
  const { name, sensitivity, kind, before, link, value } = assignment;
  const literal = (level = sensitivity) => isSecretLiteral(name, level, value.text);
  const generated = () => literal(sensitivity === "key" ? "key" : "token");
  switch (kind) {
    case "pair":
      return literal() && (value.quoted || !(isExpression(value.text) || /^(?:,| })/.test(assignment.after)));
    case "typed":
    case "shell-default":
    case "element":
      return literal();
    case "compared":
      return literal() && !/typeof [\w.]*$/.test(before);
    case "argument":
      return link === "("
        ? /^(?:set|with)/i.test(name)
          ? literal()
          : generated()
        : /\( ?["'][\w.]*$/.test(before) && generated();
    case "spaced":
      if (name.startsWith("--") || /(?:^\W?ENV|#define|\bset|\bsetx|\blogin \S+) +$/.test(before))
        return isFlagValue(assignment) && literal();
      if (!value.quoted) return name === "requirepass" && generated();
      return (name === "PASSWORD" || (/^password$/i.test(name) && IN_SQL.test(before))) && literal();
    case "assigned":
      // In `ready ? "password" : "text"` the colon assigns nothing.
      if (/\? ?["']?[\w.]*$/.test(before) && link.includes(":")) return false;
      // In a URL, "key" means a credential.
      if (link === "=" && sensitivity === "key" && /[?&]$/.test(before))
        return literal("token") && isBareLiteral(assignment);
      return literal() && (value.quoted || isBareLiteral(assignment));
  }
}

/** Help texts put a description or a name in capitals after a flag. */
const isFlagValue = ({ value, link, after }: Assignment) =>
  value.quoted ||
  (!/^[A-Z_]+$|^[[<(]|^(?:flag|option|argument|and|or|is|to|for|with|in|was|must)\W?$/.test(value.text) &&
    !(link.length > 1 && /^ [a-z]/.test(after)));

/** Without quotes, the same characters are a variable in code and a password in YAML or a shell. */
function isBareLiteral({ name, before, link, value, after }: Assignment): boolean {
  const word = value.text;
  if (isExpression(word) || (/^["'`]/.test(after) && word.length < 4)) return false;
  const inList = /^[,)]/.test(after);
  const isSetting = /^[A-Z\d_]+$|^-/.test(name) || /(?:[?&;]|[a-z]\.[a-z]+\.)$/.test(before);
  if (link === "=" && isSetting && !inList) return !/^[a-z]{1,2}\b/.test(word) || word.length > 5;
  if (looksRandom(word)) return true;
  if (inList || after.startsWith(";") || /\b(?:self|this|const|let|var)[. ]$/.test(before)) return false;
  if (
    /^\w+$/.test(word) &&
    /(?:^|\D)(?:8|16|32|64|256|512)(?:\D|$)|^(?:arg|param|val|value|\w*(?:password|key|token|secret))_?\d$/i.test(word)
  )
    return false;
  if (/^\d+$/.test(word)) return word.length >= 4;
  if (/[A-Za-z].*[\d@#$%^!]/.test(word.slice(0, LONG_VALUE).replace(/!$/, ""))) return true;
  const standsAlone = /^[\s\d+-]*$/.test(before) && /^(?:[ \t]*(?:\r?\n|$)| +#)/.test(after);
  const isVariable = /_|[A-Z]|pass|pw|secret|token|key|hash|value|input/.test(word) && !word.includes("-");
  return standsAlone && /^[\w-]+$/.test(word) && !isVariable && (link === "=" || link.trim() === ":");
}

/** The lines of a YAML block scalar, which are those indented further than its name. */
function blockLines(text: string, { before, sensitivity, name, value, after }: Assignment): Span[] {
  const spans: Span[] = [];
  if (!/^\r?\n/.test(after)) return spans;
  for (let start = endOfLine(text, value.end) + 1; start < text.length; ) {
    const end = endOfLine(text, start);
    const line = text.slice(start, end).trimEnd();
    const indent = /^[+-]? */.exec(line)?.[0].length ?? 0;
    if (indent <= before.length || !isSecretLiteral(name, sensitivity, line.slice(indent)) || /: /.test(line)) break;
    spans.push([start + indent, start + line.length]);
    start = end + 1;
  }
  return spans;
}
