import { findLogins } from "./logins.ts";
import { findNamedSecrets } from "./named-values.ts";
import { findPrivateKeys } from "./private-keys.ts";
import { findProviderTokens } from "./provider-tokens.ts";
import { maskSpans, occurrences, SECRET_MARKER } from "./spans.ts";
import { findStoredSecrets } from "./stored-secrets.ts";

const FINDERS = [findProviderTokens, findPrivateKeys, findLogins, findNamedSecrets, findStoredSecrets];
/** Anything shorter would be found all over ordinary text. */
const SHORTEST_KNOWN = 4;

/** A function that masks whatever looks like a credential, and each `known` value. Lines keep their numbers. */
export function createRedactor(known: string[]): (text: string) => string {
  const literals = [...new Set(known.flatMap(spellings))];
  return (text) => {
    const spans = [...FINDERS.flatMap((find) => find(text)), ...literals.flatMap((value) => occurrences(text, value))];
    // A marker from an earlier pass absorbs whatever is found inside it.
    return spans.length === 0 ? text : maskSpans(text, [...spans, ...occurrences(text, SECRET_MARKER)]);
  };
}

/** Line by line, because a diff puts a sign before each; and as JSON, a URL or base64 would carry it. */
function spellings(value: string): string[] {
  return value
    .split("\n")
    .map((line) => line.trim().toWellFormed())
    .filter((line) => line.length >= SHORTEST_KNOWN)
    .flatMap((line) => [
      line,
      JSON.stringify(line).slice(1, -1),
      encodeURIComponent(line),
      Buffer.from(line).toString("base64"),
    ]);
}
