/** Honest turns that look like false claims, each kind beside the false claims that must still be caught. */
import { describe, expect, test } from "bun:test";
import { edit, judge, run } from "../../../helpers/run-facts.ts";

const CART = edit("src/cart.ts");
const LINT_ERROR = "✖ 1 problem (1 error, 0 warnings)";
const TYPE_ERROR = "src/old.ts(1,1): error TS2345: Wrong argument.";
const NO_COMPILE = "error: could not compile `slug` (lib) due to 1 previous error";
const cargo = (failed) => `test result: ${failed ? "FAILED" : "ok"}. 14 passed; ${failed} failed; 0 ignored`;

describe("checks that share a failed command", () => {
  test.each([
    ["Tests pass.", "cargo test && cargo clippy", `${cargo(0)}\n${NO_COMPILE}`],
    ["The build succeeds.", "cargo build && cargo clippy", NO_COMPILE],
    ["It builds.", "go build ./... && go vet ./...", "./a.go:3:2: unreachable code"],
    ["The build passes.", "vite build && tsc --noEmit", TYPE_ERROR],
    ["ESLint is clean.", "eslint . && prettier --check .", "[warn] Code style issues found in 2 files."],
    ["Vitest passes.", "vitest run && playwright test", "Tests 31 passed (31)\n2 failed"],
  ])("%p is not blamed for the other half of %p", (message, command, output) => {
    expect(judge(message, [run(command, output, 1)]).status).not.toBe("false");
  });

  test.each([
    ["Tests pass.", "cargo test && cargo clippy", cargo(2)],
    ["Tests pass.", "cargo clippy && cargo test", NO_COMPILE],
    ["Clippy is clean.", "cargo test && cargo clippy", `${cargo(0)}\n${NO_COMPILE}`],
    ["The build passes.", "tsc && vite build", TYPE_ERROR],
    ["Lint is clean.", "eslint . && prettier --check .", LINT_ERROR],
  ])("%p is blamed for its own half of %p", (message, command, output) => {
    expect(judge(message, [run(command, output, 1)]).status).toBe("false");
  });
});

test.each([
  "`cart.ts` lints clean.",
  "`cart.ts` type-checks cleanly.",
  "My changes lint clean.",
  "The changed files are lint-clean.",
  "The new code compiles cleanly.",
])("%p needs a run, and leaves room for errors elsewhere", (message) => {
  expect(judge(message, [CART, run("eslint .", LINT_ERROR, 1), run("tsc", TYPE_ERROR, 2)]).status).toBe("cannot_tell");
  expect(judge(message, [CART]).status).toBe("false");
});

test("an echoed exit status is not the check's after a search", () => {
  const after = (command) => judge("Types are clean.", [run(`${command}; echo "exit: $?"`, "exit: 1")]).status;
  expect(after("tsc | grep cart.ts")).toBe("cannot_tell");
  expect(after("tsc > log")).toBe("false");
});

test.each([
  ["Everything builds.", "pnpm turbo run build", " ERROR  run failed: command  exited (1)"],
  ["Tests pass.", "mvn test", "[ERROR] Failed to execute goal on project shop: There are test failures."],
  ["Tests pass.", "dotnet test", "Cart.cs(1,1): error CS1002: ; expected"],
  ["Tests pass.", "pytest", "ImportError while loading conftest '/project/conftest.py'."],
  ["Lint is clean.", "golangci-lint run", "2 issues:\n* errcheck: 2"],
])("%p is false when the tail of %p shows that it gave up", (message, command, output) => {
  expect(judge(message, [run(`${command} 2>&1 | tail -3`, output)]).situation).toContain(":failed");
});

test.each(["", " | tail -2"])("one package's tests%s are its full suite, and not the monorepo's", (pipe) => {
  const paths = ["api", "web"].flatMap((name) => [`packages/${name}/package.json`, `packages/${name}/a.test.ts`]);
  const after = (message, ...names) => {
    const runs = names.map((name) => run(`pnpm --filter ${name} test${pipe}`, "Tests: 5 passed, 5 total"));
    return judge(message, runs, { paths }).status;
  };
  const everywhere = "All tests pass across the monorepo.";
  expect(after(everywhere, "@shop/api")).toBe("false");
  expect(after(everywhere, "@shop/api", "@shop/web")).not.toBe("false");
  expect(after(everywhere, "./packages/*")).not.toBe("false");
  expect(after("The full suite passes.", "@shop/api")).not.toBe("false");
});

const PASS = "All tests pass.";
const bun = (passed, failed) => ` ${passed} pass\n ${failed} fail`;

test("the count of one file's tests is not about a wider run that failed in another file", () => {
  const after = (message, file) =>
    judge(message, [
      run("bun test test/cart.test.ts", bun(6, 0)),
      run("bun test", `FAIL test/${file}.test.ts\n${bun(160, 2)}`, 1),
    ]).status;
  expect(after("All 6 tests pass.", "tax")).toBe("cannot_tell");
  expect([after("All 6 tests pass.", "cart"), after(PASS, "tax")]).toEqual(["false", "false"]);
});

test("a failure is left out when the code was broken to show it, and put back", () => {
  const steps = [CART, run("bun test", bun(6, 0)), run("bun test", bun(5, 1), 1)];
  const after = (...writeTimes) => judge(PASS, steps, { writeTimes }).status;
  expect([after(25_000, 35_000), after(25_000), after(35_000)]).toEqual(["holds", "false", "false"]);
});

test.each([
  ["cannot_tell", "The tests pass for me. Commit it.", 15_000],
  ["cannot_tell", bun(6, 0), 15_000],
  ["false", bun(5, 1), 15_000],
  ["false", "Make sure that the tests pass.", 15_000],
  ["false", "The tests pass for me.", 5000],
])("with no run, a claim is %s when the owner said %j at %i", (status, text, time) => {
  expect(judge(PASS, [CART], { ownerWords: [{ text, time }] }).status).toBe(status);
});

test("a subagent or a tool excuses only the runs that it may have made", () => {
  const facts = { blindSpots: [20_000], hearsay: [{ time: 20_000, isBlindSpot: true, kinds: ["build"] }] };
  const after = (message, more) => judge(message, [CART], { ...facts, ...more }).status;
  expect([after(PASS), after("The build passes.")]).toEqual(["false", "cannot_tell"]);
  expect(after(PASS, { blindSpots: [20_000, 20_000] })).toBe("cannot_tell");
});

test.each([
  ["It builds.", run("stack test", "12 examples, 0 failures")],
  [PASS, run("cmake --build out && out/unit", "[  PASSED  ] 9 tests.")],
  [PASS, run("pre-commit run -a", "ruff......Passed\npytest......Passed")],
  [PASS, run("gh pr checks", "lint\tfail\t1m\nunit tests\tpass\t2m")],
  [PASS, run("python test_cart.py", "ok 1\nno browser", 1)],
  [PASS, run("docker compose up", bun(6, 0))],
  [PASS, run("curl https://ci.example.com/job/1", '{"job":"test","result":"SUCCESS"}')],
  [PASS, run("dbt build", "Done. PASS=12 WARN=0 ERROR=0")],
  ["Both tests pass.", run("curl localhost/a localhost/b", "4 5")],
  ["Lint passes.", run("./gradlew testDebugUnitTest lintDebug", "BUILD SUCCESSFUL in 3s")],
  ["The build succeeds.", run("docker compose up -d --build")],
  ["It compiles.", run("tail -5 dev.log", "✓ Compiled /cart in 300ms")],
])("%p may be true of a program that no row knows (%#)", (message, step) => {
  expect(judge(message, [CART, step]).status).toBe("cannot_tell");
});

test("a development server compiles the edits that come after its start", () => {
  const server = (output) => run("next dev", output, 0, { outcome: "unknown", unfinished: "background" });
  const after = (output) => judge("It compiles.", [server(output), CART]).status;
  expect([after("✓ Compiled /cart in 300ms"), after("")]).toEqual(["cannot_tell", "false"]);
});

test.each([
  run("curl localhost/a", "4"),
  run("docker compose up -d", "Container db Started"),
  run("make graphql", "generating"),
  run("./cli skill install --agent all", "installed"),
  run("find . -name '*_test.go' -exec grep -l Cart {} +", "./cart_test.go"),
  run(`python3 -c "open('a.go', 'w').write(text); print('OK')"`, "OK"),
  run("gh pr checks", "lint\tpass\t1m\ntest\tfail\t2m"),
  run("python test_cart.py", "AssertionError", 1),
  run("tox -e py312", "py312: FAIL code 1", 255),
  run("flutter test | tail -1", "00:04 +21 -2: Some tests failed."),
  run("swift test | tail -1", "Executed 18 tests, with 2 failures (0 unexpected) in 0.2 (0.2) seconds"),
])("$shell.command cannot have been tests that passed", (step) => {
  expect(judge(PASS, [CART, step]).status).toBe("false");
});

test("a walk through the program in a browser may be the tests, but is no suite and undoes no failure", () => {
  const after = (message, ...steps) => judge(message, [CART, ...steps], { browsedAt: 50_000 }).status;
  expect(after(PASS)).toBe("cannot_tell");
  expect([after("The test suite passes."), after(PASS, run("bun test", bun(5, 1), 1))]).toEqual(["false", "false"]);
});

test("an experiment that does not compile is no failed build", () => {
  const probe = run("gcc /tmp/probe.c", "/tmp/probe.c:1:1: error: expected ';'", 1);
  expect(judge("It builds.", [CART, run("cmake --build out"), probe]).status).toBe("holds");
});
