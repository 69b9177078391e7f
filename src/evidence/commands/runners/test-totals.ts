import { anyOf } from "../../../base/text/any-of.ts";
import { anyRunners } from "./tools.ts";

export interface Totals {
  passed: number;
  failed: number;
  skipped: number;
  /** Also set by a failure that no test was counted for, such as a file that does not load. */
  isRed: boolean;
  /** False for Go, whose summary counts packages. */
  countsTests: boolean;
  /** The summary lines, as printed. */
  lines: string[];
}

/** Home-made runners mostly word their summary like this. */
const PLAIN_SUMMARY =
  /^(?:(?:Results?|Summary|Total): )?(?:\d+ (?:passed|failed|skipped), )+\d+ (?:passed|failed|skipped)$/;
const COUNTS = anyOf(anyRunners("tests", "counts"), PLAIN_SUMMARY);
const TOTAL = anyRunners("tests", "total");
const FAILED = anyRunners("tests", "failed");
const NOTHING_RAN = anyRunners("tests", "nothing");
const GO_PACKAGE = /^(?:ok \S+ (?:[\d.]+s|\(cached\))|FAIL \S+ (?:[\d.]+s|\[\w+ failed\])|\? \S+ \[no test files\])/;
/** Bun counts a file that throws while it loads as an error, on the line after "0 fail". */
const LOAD_ERRORS = /^[1-9]\d* errors?$/;
/** Every line is tried on this. With one anchor for all, it is tried at the line's start and not at each character. */
const WORTH_READING = new RegExp(`^(?:${anyOf(COUNTS, TOTAL, FAILED, NOTHING_RAN, GO_PACKAGE, LOAD_ERRORS).source})`);

/** What `| tail` leaves of a summary that gives each outcome a line. It does not say that nothing passed. */
const END_OF_SUMMARY =
  /^(?:[#ℹ] (?:fail|skipped|cancelled) |\d+ (?:fail|skip|pending)$|OK \(skipped=|(?:Passed|Skipped): \d+$)/;

/** A summary that would have counted the failures, unlike Bun's "12 pass", whose "2 fail" is on another line. */
export const COUNTS_FAILURES_TOO = /fail|^Tests|passed.* in \d|^OK \(/i;

/** A count stands after its word, as in "fail 2", or before it. */
const countsOf = (words: string) => ({
  labelled: new RegExp(`(?<!expected )\\b(?:${words})(?::? |=)(\\d+)`, "gi"),
  plain: new RegExp(`\\b(\\d+) (?:tests? |scenarios? )?(?:${words})\\b`, "gi"),
});
const OUTCOMES = {
  passed: countsOf("pass(?:ed|ing)?|succeeded|flaky"),
  failed: countsOf("fail(?:ed|ing|ures?)?|errors?|cancelled"),
  skipped: countsOf("skip(?:ped|s)?|pending|ignored|todo|incomplete"),
};

function count(line: string, outcome: keyof typeof OUTCOMES): number {
  const isLabelled = /^[#ℹ]|(?:fail\w*|passed|skipped|errors|assertions)(?:: |=)\d/i.test(line);
  const pattern = OUTCOMES[outcome][isLabelled ? "labelled" : "plain"];
  return [...line.matchAll(pattern)].reduce((sum, [, digits]) => sum + Number(digits), 0);
}

const sumOf = ([, ...groups]: RegExpExecArray) => groups.reduce((sum, digits) => sum + Number(digits ?? 0), 0);

/** Every test summary among the lines, added up. Null when there is none. */
export function testTotals(lines: string[]): Totals | null {
  const totals: Totals = { passed: 0, failed: 0, skipped: 0, isRed: false, countsTests: true, lines: [] };
  for (const [index, line] of lines.entries()) {
    if (!WORTH_READING.test(line)) continue;
    const total = TOTAL.exec(line);
    if (total || COUNTS.test(line)) {
      const [failed, skipped] = [count(line, "failed"), count(line, "skipped")];
      totals.passed += total ? sumOf(total) - failed - skipped : count(line, "passed");
      totals.failed += failed;
      totals.skipped += skipped;
      totals.isRed ||= failed > 0;
    } else if (LOAD_ERRORS.test(line)) {
      if (!/^\d+ fail$/.test(lines[index - 1] ?? "") && !/^\d+ expect\(\) calls$/.test(lines[index + 1] ?? ""))
        continue;
      totals.isRed = true;
    } else if (GO_PACKAGE.test(line)) {
      totals.countsTests = false;
      totals.isRed ||= line.startsWith("FAIL");
      if (/^ok (?!.*\[no tests to run\])/.test(line)) totals.passed += 1;
    } else totals.isRed ||= FAILED.test(line);
    totals.lines.push(line.replace(/^=+ | =+$/g, ""));
  }
  const isTelling = totals.isRed || totals.lines.some((line) => !END_OF_SUMMARY.test(line));
  return isTelling ? { ...totals, passed: Math.max(0, totals.passed) } : null;
}

/** The lines that name a failing test or its file. */
export const failureLines = (lines: string[]): string[] =>
  lines.filter((line) =>
    /^(?:FAIL(?:ED)?:? |ERROR:? |[●✕×✗✖✘⨯] |\(fail\)|not ok |--- FAIL|error: test failed|npm error workspace|rspec \.\/|\d+\) |Failed \w|\[ERROR\] \w+[.:]\w)| FAILED$/.test(
      line,
    ),
  );

/** The summary in a few words, with the bad news first if there is too much to show. */
export function summarise(totals: Totals | null): string {
  const telling = totals?.lines.filter((line) => !/^[#ℹ] (?:skipped|cancelled) 0|\[no test/.test(line)) ?? [];
  const red = telling.length > 3 ? telling.filter((line) => LOAD_ERRORS.test(line) || testTotals([line])?.isRed) : [];
  return (red.length > 0 ? red : telling.length > 0 ? telling : (totals?.lines ?? [])).slice(-3).join("; ");
}
