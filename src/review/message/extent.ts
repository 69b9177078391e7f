/** How much of the tests, or of the code, a claim takes in. */
import type { RunKind } from "../../evidence/commands/run-kind.ts";
import { anyWord } from "./plain-words.ts";
import type { RunClaim } from "./run-claim.ts";

/** These describe a run without picking out a part of it. */
const NEUTRAL = anyWord(
  "the|all|every|both|its|now|still|existing|unit|junit|xunit|full|whole|entire|\\d.*|npm|cargo|maven|gradle",
);
/** So do these, of anything but tests: "the app builds" is the build, and "the app tests" are some of the tests. */
const THE_CODE = anyWord(
  "it|everything|remaining|production|release|changes|project|app|bundle|image|crate|solution|module|packages|frontend",
);

/** The words before a noun that pick out a part: "auth" in "all 12 auth tests". */
export const qualifiersIn = (modifiers: string[], kind: RunKind): string[] =>
  kind !== "tests" && modifiers.join(" ") === "the code"
    ? []
    : modifiers.filter((word) => !NEUTRAL.test(word) && (kind === "tests" || !THE_CODE.test(word)));

/** `phrase` runs from the subject's first word to the outcome. `place` is what says where: "in the api package". */
export function extentOf(phrase: string, place: string, qualifiers: string[]): RunClaim["extent"] {
  if (qualifiers.length > 0 || /^the (?:\S+ )*?test (?!run|suite)/.test(phrase)) return "part";
  if (/\b(?:monorepo|(?:all|every) (?:\d+ )?package)/.test(place)) return "packages";
  if (/\b(?:in|for|on) (?!\d)/.test(place)) return "part";
  return /\b(?:full|whole|entire)\b/.test(phrase) ? "whole" : "plain";
}

/** In "the 404 tests" and "all RFC 3339 tests" the number is a name. */
export function countIn(phrase: string): number | null {
  const counted =
    /(?<=^|all |full |[:—,(✓] |reports |pass\w* |green )[1-9]\d{0,5}\b(?! (?:test )?(?:suites|files|projects|packages|examples))/;
  return Number(counted.exec(phrase)?.[0]) || null;
}
