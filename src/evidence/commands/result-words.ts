/** What the result of a run looks like when no known runner has worded it. */
import { RUN_KINDS, type RunKind } from "./run-kind.ts";

/** Each is tried on one line that an unknown program printed. */
export const LOOKS_LIKE_RESULTS: Record<RunKind, RegExp> = {
  tests:
    /(?:tests?|\b(?:specs?|checks?|assertions?|scenarios?|cases?))\b.{0,80}\b(?:pass|ok\b|succe|fail|green)|\bpass=\d|\b\d+ (?:pass|fail|(?:test|check|case|assertion)s?\b)|^(?:pass(?:ed)?\b|ok\b|[✓✔✅])/i,
  build:
    /\b(?:build|built|compil\w+)\b.{0,40}\b(?:ok\b|succe|complete|done|pass|fail|in \d)|^\W{0,2}(?:built|compiled)\b/i,
  lint: /\b(?:lint\w*|checks?)\b.{0,40}\b(?:ok\b|succe|clean|pass|fail)|\b(?:no|0) (?:issues|problems|warnings|offenses)/i,
  typecheck: /\b(?:type\w*|checks?)\b.{0,40}\b(?:ok\b|succe|clean|pass|fail)|\b(?:no|0) (?:type )?errors/i,
};

/** What the agent learned from something whose steps are not on record, such as a subagent or an MCP tool. */
export interface Hearsay {
  time: number;
  /** It may have run things itself, and is listed among the blind spots. */
  isBlindSpot: boolean;
  /** The runs that were asked for, or are said to have gone well. The agent knows of no others. */
  kinds: RunKind[];
  /** It gives some number of tests. The agent cannot have a large count from a report that gives none. */
  countsTests: boolean;
}

export const COUNTS_TESTS = /\d\W{1,3}(?:\w+ ){0,2}(?:test|spec|pass|example)|(?:test|spec|pass).{0,30}\b\d\d/i;

/** Good news with no name may be of any run. */
const ANY_RUN = "checks?|everything|all";
const NAMES: Record<RunKind, string> = {
  tests: "\\w*tests?|r?specs?|suites?|jest",
  build: "builds?|buil[td]\\w*|compil\\w+|tsc|diagnostics",
  lint: "\\w*lint\\w*|clippy|vet|ruff|biome|diagnostics",
  typecheck: "types?|typecheck\\w*|tsc|mypy|pyright|diagnostics|builds?|compil\\w+",
};
const WENT_WELL = /\b(?:pass(?:e[sd]|ing)?|green|clean(?:ly)?|ok|succe\w+)\b|[✓✔✅]/.source;
const TEST_SUMMARY = /\d\W{1,3}pass|\b0 fail|^ok\s/im;

function isTold(kind: RunKind, report: string): boolean {
  const name = `\\b(?:${NAMES[kind]})\\b`;
  const news = `${name}(?! failure).{0,40}(?:${WENT_WELL})|[✓✔✅].{0,20}${name}|\\b(?:no|0|zero) ${name} (?:err|iss|fail|warn)|\\b(?:${ANY_RUN}) (?:\\w+ )?(?:${WENT_WELL})`;
  return new RegExp(news, "i").test(report) || (kind === "tests" && TEST_SUMMARY.test(report));
}

const isOrdered = (kind: RunKind, order: string): boolean =>
  new RegExp(
    `\\b(?:(?:re-?)?run|npm|npx|pnpm|yarn|bun|go|cargo|make) (?:[\\w\`]+ ){0,3}(?:${NAMES[kind]}|checks?|verify|ci)\\b(?!/)`,
    "i",
  ).test(order);

/** An order counts as well as a report, because the report may be in words that are not known here. */
export const runsHeardOf = (report: string, order = ""): RunKind[] =>
  RUN_KINDS.filter(
    (kind) => isTold(kind, report) || isOrdered(kind, order) || (kind === "tests" && /"code":.*\bassert /.test(order)),
  );
