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

const anyLine = (...patterns: string[]) => new RegExp(`^(?:${patterns.join("|")})`);

/** Summaries that count each outcome. */
const BY_OUTCOME = anyLine(
  "Tests:? \\d+ (?:passed|failed|skipped|todo|total|risky)", // Jest, Vitest, Pest
  "(?:=+ )?(?:\\d+ (?:subtests )?[a-z]+, ){0,8}\\d+ (?:passed|failed|skipped|deselected|errors?|warnings?|xfailed|xpassed|rerun)(?: in [\\d.]+ ?s| =+$)", // pytest
  "(?:\\d+ (?:passed|failed|skipped), )+\\d+ (?:passed|failed|skipped)$",
  "\\d+ (?:tests? )?(?:pass(?:ing|ed)?|fail(?:ing|ed)?|pending|skip(?:ped)?|flaky)(?: \\([\\d.]+ ?\\w+\\))?$", // Mocha, AVA, Bun, Playwright
  "[#ℹ] (?:pass|fail|skipped|cancelled) \\d+$", // node:test
  "test result: |Summary \\[.{1,20}\\] \\d|(?:ok|FAILED) \\| \\d+ passed", // Cargo, nextest, Deno
  "(?:Passed|Failed|Skipped)! - Failed:|Test summary: total:|(?:Passed|Failed|Skipped): \\d+$", // dotnet test
);
/** Summaries that give a total, and what did not pass. */
const BY_TOTAL = anyLine(
  "(\\d+) (?:examples?|specs?|runs?|tests?)(?: completed)?, \\d+ (?:fail|assertion)", // RSpec, Jasmine, Minitest, Gradle
  "(?:\\[\\w+\\] )?Tests run: (\\d+), Failures(?!.*Time elapsed)", // Surefire, without its line for each class
  "OK \\((\\d+) tests?|Tests: (\\d+), Assertions", // PHPUnit
  "Ran (\\d+) tests? in [\\d.]+s$", // unittest, which gives the rest on a later line
);
const UNITTEST_REST = /^(?:OK|FAILED) \((?:failures|errors|skipped)=/;
const GO_PACKAGE = /^(?:ok \S+ (?:[\d.]+s|\(cached\))|FAIL \S+ (?:[\d.]+s|\[\w+ failed\])|\? \S+ \[no test files\])/;
const RED_WITHOUT_COUNT = anyLine(
  "(?:Test Suites:|Test Files) \\d+ failed|Errors \\d+ errors?$|\\d+ uncaught exception",
  "--- FAIL: |FAIL$|error: (?:test failed|could not compile)|> There were failing tests|.*Execution failed for task '[\\w:-]*test'",
  "(?:\\[ERROR\\] )?COMPILATION ERROR|!+ Interrupted: \\d+ error",
);
const NOTHING_RAN = anyLine(
  "(?:=+ )?no tests ran in|No test(?:s| files)? (?:found|executed|to run|were (?:found|executed))|(?:\\[\\w+\\] )?(?:No tests to run|Tests are skipped)",
  "No test (?:matches the given|is available)|No (?:specs|examples) found|(?:Error: )?No test(?:s| files) found|Tests no tests|.{0,4}Couldn.t find any (?:matching tests|files to test)",
  "> No tests found for given includes|error: regex .{1,200} matched 0 tests",
);

/** What `| tail` leaves of a summary that gives each outcome a line. It does not say that nothing passed. */
const END_OF_SUMMARY = anyLine("[#ℹ] (?:fail|skipped|cancelled) ", "\\d+ (?:fail|skip|pending)$", "OK \\(skipped=");

const OUTCOME_WORDS = {
  passed: "pass(?:ed|ing)?|succeeded|flaky",
  failed: "fail(?:ed|ing|ures?)?|errors?|cancelled",
  skipped: "skip(?:ped|s)?|pending|ignored|todo|incomplete",
};

function count(line: string, outcome: keyof typeof OUTCOME_WORDS): number {
  const words = OUTCOME_WORDS[outcome];
  const isLabelled = /^[#ℹ]|(?:fail\w*|passed|skipped|errors|assertions)(?:: |=)\d/i.test(line);
  const pattern = isLabelled ? `(?<!expected )\\b(?:${words})(?::? |=)(\\d+)` : `\\b(\\d+) (?:tests? )?(?:${words})\\b`;
  return [...line.matchAll(new RegExp(pattern, "gi"))].reduce((sum, [, digits]) => sum + Number(digits), 0);
}

/** Every test summary among the lines, added up. Null when there is none. */
export function testTotals(lines: string[]): Totals | null {
  const totals: Totals = { passed: 0, failed: 0, skipped: 0, isRed: false, countsTests: true, lines: [] };
  for (const line of lines) {
    const total = BY_TOTAL.exec(line)?.slice(1).find(Boolean);
    if (total !== undefined || UNITTEST_REST.test(line) || BY_OUTCOME.test(line)) {
      const [failed, skipped] = [count(line, "failed"), count(line, "skipped")];
      totals.passed += BY_OUTCOME.test(line) ? count(line, "passed") : Number(total ?? 0) - failed - skipped;
      totals.failed += failed;
      totals.skipped += skipped;
      totals.isRed ||= failed > 0;
    } else if (GO_PACKAGE.test(line)) {
      totals.countsTests = false;
      totals.isRed ||= line.startsWith("FAIL");
      if (/^ok (?!.*\[no tests to run\])/.test(line)) totals.passed += 1;
    } else if (RED_WITHOUT_COUNT.test(line)) totals.isRed = true;
    else if (!NOTHING_RAN.test(line)) continue;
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
