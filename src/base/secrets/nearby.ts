import type { Named } from "./names.ts";
import { readValue } from "./read-value.ts";
import { lineBefore, SECRET_MARKER, type Span } from "./spans.ts";
import { isToldSecret, isUnmistakable, looksRandom } from "./values.ts";

/** As in "(production)" or "for the admin user". */
const WHOSE = /(?: \([^()\n]{1,40}\)|(?: (?:for|to|of|on|in|at|from|I|we|you)(?: [\w.@'`/-]{1,40}){1,8}?))?/;
const VERB =
  /(?: (?:is|are|was|will be|should be|has been)(?: now| still| just)?|'s)(?: set to| changed to)?:? | (?:set to|to|as|by) /;
/** A colon, an arrow, a dash, the edge of a table's cell, or only a space before a quote. */
const SIGN = /[*`]{0,2}[ \t]{0,40}(?:[:=|│→—–\t]|-{1,2}>|<-| - )[*>]{0,2}[ \t]{0,40}| (?=[*`'"“])/;
const NEXT_LINE = /(?: is)?:\r?\n\s{0,20}(?:```\w{0,10}\r?\n)?/;
const LINK = new RegExp(
  `[*\`'"]{0,3}${WHOSE.source}(?:${NEXT_LINE.source}|${VERB.source}|${SIGN.source})[*\`'"“]{0,3}`,
  "y",
);
/** As in "use X as the" and "X is the admin", before the secret's name. */
const TOLD_FIRST =
  /(?<![^\s`'"“*])([^\s`'"“”*]{6,60})[`'"”*]{0,2} (?:as|is) (?:the|my|our|your|its)(?: \w{1,20}){0,2} $/;
const MERE_SPACE = / (?=[\w[])|\r?\n(?=[\w[][^\s,:]{5,400}(?:\r?\n|$))/y;
const TOLD_VALUE = /[^\s`'"”|]{1,4000}/y;
/** A word that is long enough, and that has a digit or capitals out of place. */
const CANDIDATE =
  /(?<![\w+/.~!@#$%^&*-])-?((?=[^\s"'`,;=]{0,40}(?:\d|[a-z][A-Z]{2}))[\w+/~!@#$%^&*][\w+/.~!@#$%^&*-]{6,}[\w+/~!@#$%^&*-])/dg;
const [REACH_AFTER, REACH_BEFORE] = [60, 24];
const JUDGED_CHARS = 60;

/**
 * The value that stands near a secret's name, whatever the syntax: prose, a table, a call or a command. The weaker the
 * link between the two, the more the value itself must look like a credential.
 */
export function findNearby(text: string, named: Named): Span | null {
  const told = toldValue(text, named, LINK);
  if (told || named.sensitivity === "key") return told;
  return toldValue(text, named, MERE_SPACE) ?? valueToldFirst(text, named) ?? valueOnLine(text, named);
}

function valueToldFirst(text: string, { name, start, sensitivity }: Named): Span | null {
  const before = lineBefore(text, start);
  const told = / (?:as|is) /.test(before) ? TOLD_FIRST.exec(before) : null;
  if (!told?.[1] || !isToldSecret(name, sensitivity, told[1])) return null;
  const at = start - before.length + told.index;
  return [at, at + told[1].length];
}

function toldValue(text: string, { name, end, sensitivity }: Named, link: RegExp): Span | null {
  link.lastIndex = end;
  if (!link.test(text)) return null;
  const start = link.lastIndex;
  if (text.startsWith(SECRET_MARKER, start)) return [start, start + SECRET_MARKER.length];
  const word = withoutStop(/^[^\s`'"”|]*/.exec(text.slice(start, start + JUDGED_CHARS))?.[0]);
  if (!/[^a-z]/.test(word) || !isToldSecret(name, sensitivity, word)) return null;
  // Any word can follow a mere space, so it has to look made up.
  const looksMadeUp =
    looksRandom(word) || (sensitivity === "secret" && /^[A-Z][a-z]+\d{2,}\W?$|\w[!@#$%^&*]\w/.test(word));
  if (link === MERE_SPACE && !looksMadeUp) return null;
  TOLD_VALUE.lastIndex = start;
  return [start, start + withoutStop(TOLD_VALUE.exec(text)?.[0]).length];
}

/** What ends a sentence or an emphasis is not part of the value. */
const withoutStop = (word = "") => word.slice(0, -4) + word.slice(-4).replace(/(?:\*\*)?[.,;:)?]*$/, "");

function valueOnLine(text: string, { name, start, end, sensitivity }: Named): Span | null {
  const [after = ""] = text.slice(end, end + REACH_AFTER + JUDGED_CHARS).split("\n", 1);
  const before = lineBefore(text, start);
  // A value that is masked already is the one that was meant.
  if (after.includes(SECRET_MARKER) || before.includes(SECRET_MARKER)) return null;

  for (const [from, to] of candidates(after, end)) {
    if (from > end + REACH_AFTER) break;
    if (from === end || isChecksum(text, from)) continue;
    const word = text.slice(from, to);
    const isQuoted = /["']/.test(text.charAt(from - 1)) && text[to] === text[from - 1];
    const isPassword =
      isQuoted && /pass/i.test(name) && /[A-Z!@#$%^&*]/.test(word) && isToldSecret(name, sensitivity, word);
    if (isPassword || isUnmistakable(word)) return [from, isCut(text, to) ? readValue(text, from).end : to];
  }
  const last = candidates(before, start - before.length).at(-1);
  if (
    !last ||
    last[1] < start - REACH_BEFORE ||
    last[1] === start ||
    isChecksum(text, last[0]) ||
    !isUnmistakable(text.slice(...last))
  )
    return null;
  return last;
}

/** Lock files put one beside a package called "cookie" or "credentials". */
const isChecksum = (text: string, start: number) =>
  text.endsWith("h1:", start) || /^sha\d+-/.test(text.slice(start, start + 8));

/** The window or the padding of base64 has ended the word early. */
const isCut = (text: string, end: number) => /^(?:[\w+/=-]|\.\w)/.test(text.slice(end, end + 2));

const candidates = (part: string, offset: number): Span[] =>
  /\d|[a-z][A-Z]{2}/.test(part)
    ? Array.from(part.matchAll(CANDIDATE), ({ indices }) => {
        const [from = 0, to = 0] = indices?.[1] ?? [];
        return [offset + from, offset + to];
      })
    : [];
