import { anyOf } from "../../../../base/text/any-of.ts";
import { RUN_KINDS } from "../../run-kind.ts";
import { COMPILES, type Runner } from "../runner.ts";

const C_COMPILER = "(?:g?cc|c\\+\\+|g\\+\\+|clang|clang\\+\\+)";
const C_FAULT = /\.(?:c|cc|cpp|h|hpp):\d+:\d+: (?:fatal )?error: |^ninja: build stopped|ld returned 1 exit status/;
const SWIFT_FAULT = /^\S+\.swift:\d+:\d+: error: /;

/** Programs that belong to no one language, or to one that has no rows of its own. */
export const OTHERS: Runner[] = [
  {
    calls: "mix test",
    kinds: ["tests"],
    compiles: true,
    total: /^(?:(\d+) doctests?, )?(?:(\d+) propert\w+, )?(\d+) tests?, \d+ failure/,
  },
  {
    calls: "zig test",
    kinds: ["tests"],
    compiles: true,
    counts: /^All \d+ tests passed\.$|^\d+ passed; \d+ skipped; \d+ failed\.$/,
  },
  // CTest counts programs, each of which may hold many tests, so its figures are not read.
  {
    calls: "ctest",
    kinds: ["tests"],
    touches: COMPILES,
    passed: /^100% tests passed/,
    failed: /^The following tests FAILED:|^Errors while running CTest/,
    nothing: /^No tests were found!!!/,
  },
  // Swift has two test libraries, and one may count nothing while the other runs.
  {
    calls: "swift test",
    kinds: ["tests"],
    compiles: true,
    passed: /^Test Suite '(?:All|Selected) tests' passed at |Test run with [1-9].* passed after/,
    failed: anyOf(
      /^Executed \d+ tests?, with (?:\d+ tests? skipped and )?[1-9]\d* failures? |^.*Test run with .* failed after/,
      // After a crash this may land in the middle of a line of the backtrace.
      /^.*error: Exited with unexpected signal code \d/,
      SWIFT_FAULT,
    ),
    nothing: /^warning: No matching test cases were run$/,
  },
  {
    calls: "xcodebuild(?=.* test(?:-without-building)?(?: |$))",
    kinds: ["tests"],
    compiles: true,
    passed: /^\*\* TEST (?:EXECUTE )?SUCCEEDED|Test run with [1-9].* passed after/,
    failed: /^\*\* TEST (?:EXECUTE )?FAILED/,
  },
  // The reporter that lists only failures leaves out the clock.
  {
    calls: "(?:dart|flutter) test",
    kinds: ["tests"],
    touches: COMPILES,
    passed: /^(?:[\d:]+ )?\+\d+(?: ~\d+)?: All (?:other )?tests passed!/,
    failed: /^(?:[\d:]+ )?\+\d+(?: [~-]\d+){0,2}: Some tests failed\./,
  },
  {
    calls: "(?:dart|flutter) analyze",
    kinds: ["lint", "typecheck"],
    passed: /^No issues found!/,
    failed: /^error [-•] /,
  },
  // Bats has no summary. Its plan comes first, so whoever sees the plan and the end has seen every failure.
  {
    calls: "bats",
    kinds: ["tests"],
    touches: COMPILES,
    passed: /^1\.\.[1-9]\d*$/,
    failed: /^not ok \d+ [^-#][^#]*$/,
    nothing: /^1\.\.0$/,
  },
  {
    calls: "bazel(?:isk)? test",
    kinds: ["tests"],
    touches: COMPILES,
    passed: /^Executed \d+ out of \d+ tests?: \d+ tests? pass(?:es)?\.$/,
    failed: /^Executed \d+ out of \d+ tests?: .*\bfails? /,
    nothing: /^ERROR: No test targets were found/,
  },
  {
    calls: "meson test",
    kinds: ["tests"],
    compiles: true,
    passed: /^Fail: 0$/,
    failed: /^(?:Fail|Unexpected Pass): [1-9]\d*$/,
    nothing: /^No (?:suitable )?tests defined\.$/,
  },
  // A pass prints nothing unless a summary is asked for.
  {
    calls: "zig build test|zig build(?=.* test(?: |$))",
    kinds: ["tests"],
    touches: COMPILES,
    passed: /^Build Summary: \d+\/\d+ steps succeeded; [1-9]\d*\/\d+ tests passed$|^test success$/,
    failed: /^test transitive failure$|^(?:\+-|└─) run test \d+\/\d+ passed, \d+ failed/,
  },
  { calls: "zig build(?=.* run(?: |$))", kinds: [], touches: COMPILES },
  // A source under /tmp is an experiment, and no build of the project.
  { calls: `${C_COMPILER}(?=.* /tmp/\\S+\\.c)`, kinds: [], touches: COMPILES },
  { calls: C_COMPILER, kinds: COMPILES, silent: true, failed: C_FAULT },
  {
    calls: "cmake --build|ninja(?!.* (?:test|check))",
    kinds: COMPILES,
    silent: true,
    passed: /^\[100%\] Built target |^\[\d+\/\d+\] Linking /,
    failed: C_FAULT,
  },
  {
    calls: "mix compile",
    kinds: COMPILES,
    silent: true,
    passed: /^Generated \w+ app$/,
    failed: /^== Compilation error in file|^\*\* \(CompileError\)/,
  },
  {
    calls: "bazel(?:isk)? build",
    kinds: COMPILES,
    passed: /^INFO: Build completed successfully/,
    failed: /^(?:FAILED|ERROR): Build did NOT complete/,
  },
  {
    calls: "swift build",
    kinds: COMPILES,
    passed: /^Build (?:of \w+:? '[^']+' )?complete! \([\d.]+s\)$/,
    failed: SWIFT_FAULT,
  },
  {
    calls: "zig build",
    kinds: COMPILES,
    silent: true,
    failed: /^\S+\.zig:\d+:\d+: error: |^error: the following command failed with \d+ compilation errors/,
  },
  {
    calls: "flutter build",
    kinds: COMPILES,
    passed: /^[✓√] Built build[/\\]/,
    failed: /^Gradle task \w+ failed with exit code |^Error: Failed to compile application for the Web/,
  },
  { calls: "shellcheck|hadolint|yamllint|markdownlint(?:-cli2?)?|actionlint|swiftlint", kinds: [], touches: ["lint"] },
  { calls: "docker (?:compose )?build|docker-compose build", kinds: [], touches: [...RUN_KINDS] },
  { calls: "pre-commit(?! install)|lint-staged|lefthook", kinds: [], touches: ["lint", "typecheck"] },
];
