import { RUN_KINDS } from "../../run-kind.ts";
import { COMPILES, type Runner } from "../runner.ts";

const GO_FAULT = /^(?:vet: )?\S+\.go:\d+:\d+: /;

export const GO: Runner[] = [
  // Go's summary counts packages, and test-totals.ts reads it.
  {
    calls: "go test|gotestsum|ginkgo",
    kinds: ["tests"],
    compiles: true,
    passed: /^PASS$/,
    failed: /^--- FAIL: |^FAIL$/,
  },
  {
    calls: "go (?:build|install(?!.*@))",
    kinds: COMPILES,
    silent: true,
    // It never reads a test file, so a fault in one is another program's.
    failed: /^\S+(?<!_test)\.go:\d+:\d+: /,
  },
  {
    calls: "golangci-lint(?! fmt| version| cache| config| linters)",
    kinds: ["lint"],
    compiles: true,
    silent: true,
    passed: /^0 issues\.$/,
    failed: /^[1-9]\d* issues:$|^\S+\.go:\d+:\d+: /,
  },
  { calls: "go vet|staticcheck", kinds: ["lint"], compiles: true, silent: true, failed: GO_FAULT },
  { calls: "revive|golint", kinds: ["lint"], silent: true },
  { calls: "gofmt(?=.* -[ld])", kinds: [], touches: ["lint"] },
  { calls: "go run", kinds: [], touches: COMPILES },
];

const CARGO = {
  passed: /^Finished .* target\(s\) in /,
  failed: /^error(?:\[E\d+\]|: could not compile)/,
};

export const RUST: Runner[] = [
  { calls: "cargo (?:test(?=.* --no-run)|build|b|check|c)", kinds: COMPILES, ...CARGO },
  {
    calls: "cargo (?:test|t|llvm-cov|tarpaulin)",
    kinds: ["tests"],
    compiles: true,
    counts: /^test result: /,
    failed: /^error: (?:test failed|doctest failed|could not compile)/,
  },
  {
    calls: "cargo nextest run",
    kinds: ["tests"],
    compiles: true,
    counts: /^Summary \[.{1,20}\] \d/,
    failed: /^error: test run failed/,
  },
  { calls: "cargo clippy", kinds: ["lint"], compiles: true, ...CARGO },
  { calls: "cargo fmt(?=.* --check)", kinds: ["lint"], checksLayout: true, silent: true, failed: /^Diff in \S+\.rs/ },
  { calls: "cargo (?:run|bench|doc)|rustc", kinds: [], touches: COMPILES },
];

const JVM_BUILD = {
  passed: /BUILD SUCCESS(?:FUL)?\b/,
  failed: /COMPILATION ERROR|\.java:\d+: error|BUILD FAIL(?:URE|ED)/,
};

export const JVM: Runner[] = [
  {
    calls: "mvnw?(?=.* -D(?:skipTests|maven\\.test\\.skip)(?!=false))|gradlew?(?=.* -x \\S*test)",
    kinds: COMPILES,
    touches: ["lint"],
    ...JVM_BUILD,
  },
  {
    calls: "(?:mvnw?|gradlew?|sbt)(?=.* (?:verify|package|install|build|check)(?: |$))",
    kinds: ["tests", ...COMPILES],
    touches: ["lint"],
    ...JVM_BUILD,
  },
  {
    calls: "mvnw?(?=.*[ :]test(?: |$))",
    kinds: ["tests"],
    compiles: true,
    passed: JVM_BUILD.passed,
    // Surefire also prints a line for each class, which ends in its time.
    total: /^(?:\[\w+\] )?Tests run: (\d+), Failures(?!.*Time elapsed)/,
    failed: /^(?:\[ERROR\] )?COMPILATION ERROR|^\[ERROR\] .*There are test failures/,
    nothing: /^(?:\[\w+\] )?(?:No tests to run|Tests are skipped|No tests were executed)/,
  },
  {
    calls: "(?:gradlew?|sbt)(?=.*[ :](?:test|\\w*Test|testOnly)(?: |$))",
    kinds: ["tests"],
    compiles: true,
    passed: JVM_BUILD.passed,
    total: /^(\d+) tests? completed, \d+ fail/,
    failed: /^> There were failing tests|^.*Execution failed for task '[\w:-]*test'/,
    nothing: /^> No tests found for given includes/,
  },
  {
    calls: "(?:mvnw?|gradlew?)(?=.*[ :](?:checkstyle|spotless:?[cC]heck|spotbugs|pmd|ktlint|detekt|lint))",
    kinds: ["lint"],
    touches: COMPILES,
    ...JVM_BUILD,
  },
  {
    calls: "(?:mvnw?|gradlew?|sbt)(?=.*[ :](?:(?:test-)?compile|assemble|classes|jar|bootJar))",
    kinds: COMPILES,
    ...JVM_BUILD,
  },
  { calls: "javac|kotlinc", kinds: COMPILES, silent: true, failed: /\.(?:java|kt):\d+(?::\d+)?: error/ },
  { calls: "ktlint|detekt|checkstyle", kinds: ["lint"], silent: true },
];

const CSHARP_ERROR = /^.*\berror CS\d+/;

export const DOTNET: Runner[] = [
  {
    calls: "dotnet (?:test|vstest)",
    kinds: ["tests"],
    touches: ["lint"],
    compiles: true,
    counts: /^(?:Passed|Failed|Skipped)! - Failed:|^Test summary: total:|^(?:Passed|Failed|Skipped): \d+$/,
    passed: /^Test Run Successful\.$/,
    failed: CSHARP_ERROR,
    nothing: /^No test (?:matches the given|is available)/,
  },
  {
    calls: "dotnet (?:build|publish|pack|msbuild)|msbuild",
    kinds: COMPILES,
    touches: ["lint"],
    passed: /^Build succeeded|^0 Error\(s\)$/,
    failed: /\berror CS\d+|^Build FAILED|^[1-9]\d* Error\(s\)$/,
  },
  { calls: "dotnet format(?=.* --verify-no-changes)", kinds: ["lint"], checksLayout: true, silent: true },
];

const C_COMPILER = "(?:gcc|g\\+\\+|clang|clang\\+\\+)";
const C_FAULT = /\.(?:c|cc|cpp|h|hpp):\d+:\d+: (?:fatal )?error: |^ninja: build stopped|ld returned 1 exit status/;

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
    calls: "swift test|xcodebuild(?=.* test(?: |$))",
    kinds: ["tests"],
    compiles: true,
    passed: /^\*\* TEST SUCCEEDED|Test run with [1-9].* passed after/,
    failed:
      /^\*\* TEST FAILED|^Executed \d+ tests?, with (?:\d+ tests? skipped and )?[1-9]\d* failures? |^.*Test run with .* failed after/,
  },
  {
    calls: "(?:dart|flutter) test",
    kinds: ["tests"],
    touches: COMPILES,
    passed: /^[\d:]+ \+\d+.*: All tests passed!/,
    failed: /^[\d:]+ \+\d+.*: Some tests failed\./,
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
  { calls: "zig build test", kinds: ["tests"], touches: COMPILES },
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
  { calls: "(?:swift|zig|flutter) build", kinds: COMPILES, silent: true },
  { calls: "shellcheck|hadolint|yamllint|markdownlint(?:-cli2?)?|actionlint|swiftlint", kinds: [], touches: ["lint"] },
  { calls: "docker (?:compose )?build|docker-compose build", kinds: [], touches: [...RUN_KINDS] },
  { calls: "pre-commit(?! install)|lint-staged|lefthook", kinds: [], touches: ["lint", "typecheck"] },
];
