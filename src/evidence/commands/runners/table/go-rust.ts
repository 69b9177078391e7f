import { COMPILES, type Runner } from "../runner.ts";

const GO_FAULT = /^(?:vet: )?\S+\.go:\d+:\d+: /;

export const GO: Runner[] = [
  // Go's summary counts packages, and test-totals.ts reads it.
  {
    calls: "go test",
    kinds: ["tests"],
    compiles: true,
    passed: /^PASS$/,
    failed: /^--- FAIL: |^FAIL$/,
  },
  // Its figure takes in subtests, and one module of several may have no test, so it is not read as a count.
  {
    calls: "gotestsum",
    kinds: ["tests"],
    compiles: true,
    passed: /^DONE [1-9]\d* tests?(?:, \d+ skipped)? in \d/,
    failed: /^DONE \d+ tests?, (?:\d+ skipped, )?\d+ (?:failure|error)/,
  },
  // Ginkgo counts the specs of each suite, and a filter leaves most suites empty.
  {
    calls: "ginkgo",
    kinds: ["tests"],
    compiles: true,
    passed: /^Test Suite Passed$/,
    failed: /^Test Suite Failed$|^FAIL! -- \d+ Passed \| /,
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
  // These warn in the compiler's form and exit with 0 unless told otherwise, so no line of theirs outranks that status.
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
