import { readValue } from "./read-value.ts";
import { isSecretFile } from "./secret-files.ts";
import { endOfLine, lineBefore, type Span } from "./spans.ts";
import { isSecretLiteral } from "./values.ts";

/** A program that takes a secret on its standard input. */
const READS_SECRET =
  /--(?:password-stdin|with-token|passphrase-fd)\b|\bsecrets? (?:set|put|create|versions add)\b|\b(?:sudo -S|chpasswd|env add)\b/g;
const PIPED_IN = /\b(?:echo|printf)(?: -[ne]+| ["']%s(?:\\n)?["'])? (?=[^|]+\|[^|]*$)/;
/** A command that stores a secret, and how its value is given. */
const STORES_SECRET =
  /\b(?:secrets? (?:set|put|create)|create secret|(?:create|update|put)-secret(?:-value)?|kv put)\b/g;
const GIVES_VALUE = / (?:--(?:body|value|secret-string)[ =]|-b |--from-literal[ =]["']?[\w.-]+=|[A-Za-z][\w.]*=)/g;
const REDIRECT = /(?:>|\btee(?: -a)?) ?["']?([\w./~$-]{1,200})/g;
const HEREDOC = /<<-? ?["']?(\w+)/;
const SETTING = /\w(?:=|"?: )(?=\S)/g;
const LONGEST_COMMAND = 400;

/** The values that a command puts into a store of secrets, or writes to a file of them, under any name. */
export function findStoredSecrets(text: string): Span[] {
  // Most text holds none of these commands, and a search for plain words is far quicker than one for a pattern.
  const mentions = (...words: string[]) => words.some((word) => text.includes(word));
  const prints = mentions("echo ", "printf ");
  const spans = [
    ...(prints || mentions("<<<") ? pipedIn(text) : []),
    ...(mentions("secret", "kv put") ? givenAsArguments(text) : []),
    ...(prints || mentions("<<") ? writtenToFiles(text) : []),
  ];
  return spans.filter((span) => {
    const value = text.slice(...span);
    return isSecretLiteral("", "secret", value) && !/^\d{1,5}$|^[@$]/.test(value);
  });
}

const valueAt = (text: string, position: number): Span => {
  const { start, end } = readValue(text, position);
  return [start, end];
};

const restOfCommand = (text: string, position: number) =>
  /^(?:\\\r?\n|[^\n|;&])*/.exec(text.slice(position, position + LONGEST_COMMAND))?.[0] ?? "";

function pipedIn(text: string): Span[] {
  return [...text.matchAll(READS_SECRET)].flatMap(({ index }) => {
    const before = lineBefore(text, index);
    const echo = before.includes("|") ? PIPED_IN.exec(before) : null;
    if (echo) return [valueAt(text, index - before.length + echo.index + echo[0].length)];
    const hereString = /<<< ?/.exec(restOfCommand(text, index));
    return hereString ? [valueAt(text, index + hereString.index + hereString[0].length)] : [];
  });
}

function givenAsArguments(text: string): Span[] {
  const spans: Span[] = [];
  STORES_SECRET.lastIndex = 0;
  while (STORES_SECRET.test(text)) {
    const start = STORES_SECRET.lastIndex;
    const rest = restOfCommand(text, start);
    for (const { 0: flag, index } of rest.matchAll(GIVES_VALUE)) spans.push(valueAt(text, start + index + flag.length));
    STORES_SECRET.lastIndex = Math.max(start + rest.length, spans.at(-1)?.[1] ?? 0);
  }
  return spans;
}

/** What `echo … >> .env` or a heredoc writes. */
function writtenToFiles(text: string): Span[] {
  const spans: Span[] = [];
  REDIRECT.lastIndex = 0;
  for (let match = REDIRECT.exec(text); match; match = REDIRECT.exec(text)) {
    if (!/[._]|cred/.test(match[0]) || !isSecretFile(match[1] ?? "")) continue;
    const before = lineBefore(text, match.index);
    const delimiter = HEREDOC.exec(before + restOfCommand(text, match.index))?.[1];
    const echo = /\b(?:echo|printf) [^;&>]*>?$/.exec(before)?.[0] ?? "";
    const [start, end] = delimiter
      ? heredocBody(text, match.index, delimiter)
      : [match.index - echo.length, match.index];
    const written = text.slice(start, end);
    SETTING.lastIndex = 0;
    while (SETTING.test(written)) {
      const [from, to] = valueAt(written, SETTING.lastIndex);
      spans.push([start + from, start + to]);
      SETTING.lastIndex = to;
    }
    REDIRECT.lastIndex = Math.max(REDIRECT.lastIndex, end);
  }
  return spans;
}

/** A diff puts a sign before each line. A body that was cut runs to the end. */
function heredocBody(text: string, position: number, delimiter: string): Span {
  const start = endOfLine(text, position);
  const closing = new RegExp(`^[+-]?[ \\t]*${delimiter}\\r?$`, "gm");
  closing.lastIndex = start;
  return [start, closing.exec(text)?.index ?? text.length];
}
