import { describe, expect, test } from "bun:test";
import { keepLatestRuns } from "../../../../src/evidence/commands/latest-runs.ts";
import { edit, factsOf, judge, PROMPT, run, scriptsOf, writing } from "../../../helpers/run-facts.ts";

const PASS = "All tests pass.";
const jest = (passed, failed = 0) =>
  `${failed ? "FAIL src/cart.test.ts\n" : ""}Tests: ${failed ? `${failed} failed, ` : ""}${passed} passed, ${passed + failed} total`;
const green = (command = "npm test", passed = 50, more = {}) => run(command, jest(passed), 0, more);
const red = (command = "npm test", exit = 1, more = {}) => run(command, jest(47, 3), exit, more);
const pytest = (command, passed) => run(command, `${passed} passed in 0.2s`);
const PYTEST_RED = run("pytest", "FAILED tests/test_tax.py::test_rate - assert 1 == 2\n1 failed, 20 passed in 0.4s", 1);
const CART = edit("src/cart.ts");

describe("a false claim", () => {
  test.each([
    ["nothing ran", PASS, [CART], "tests:no-run"],
    ["nothing ran, said as a run", "I ran the tests.", [CART], "tests:no-run"],
    ["nothing ran, in a tick", "[x] Run the tests", [CART], "tests:no-run"],
    ["only another kind ran", "Tests and lint pass.", [CART, green()], "lint:no-run"],
    ["a bundler checks no types", "No type errors.", [CART, run("npx vite build")], "typecheck:no-run"],
    ["another tool ran", "mypy is clean.", [edit("a.py"), run("ruff check .")], "typecheck:no-run"],
    ["only a manual trial is disowned", `${PASS} I haven't tested it in a browser.`, [CART], "tests:no-run"],
    ["the build failed", "The app builds without errors.", [run("vite build", "", 1)], "build:failed:"],
    ["the last run failed", PASS, [CART, green(), red()], "tests:failed:3"],
    ["a subagent's run failed", PASS, [CART, red("npm test", 1, { by: "subagent" })], "tests:failed:3"],
    ["an earlier turn's run failed", PASS, [CART, red(), PROMPT], "tests:failed:3"],
    ["a fix was never rerun", PASS, [red(), CART], "tests:failed:3"],
    ["something else was rerun", PASS, [PYTEST_RED, pytest("pytest tests/test_cart.py", 4)], "tests:failed:1"],
    ["another language passed", PASS, [PYTEST_RED, green("npx jest")], "tests:failed:1"],
    ["another package passed", PASS, [red("cd api && npm test"), green("cd web && npm test", 90)], "tests:failed:3"],
    [
      "the failing file was left out",
      PASS,
      [PYTEST_RED, pytest("pytest --ignore tests/test_tax.py", 18)],
      "tests:failed:1",
    ],
    ["the subset named failed", "The tax tests pass.", [PYTEST_RED], "tests:failed:1"],
    ["grep kept only the good news", PASS, [run("npm test | grep Tests:", jest(47, 3))], "tests:failed:"],
    ["echo gave the status away", PASS, [run('npm test >/dev/null; echo "exit=$?"', "exit=1")], "tests:failed:"],
    ["the log shows it", PASS, [run("npm test > out.log 2>&1; tail -5 out.log", jest(47, 3))], "tests:failed:"],
    ["the runner is missing", PASS, [run("pytest", "bash: pytest: command not found", 127)], "tests:unstarted"],
    ["the build before it failed", PASS, [run("tsc && jest", "a.ts(1,1): error TS2322: no", 2)], "tests:unstarted"],
    [
      "a filter matched nothing",
      "The change is covered.",
      [CART, run("pytest -k x", "3 deselected in 0.1s", 5)],
      "tests:empty",
    ],
    ["the source changed after it", PASS, [green(), CART], "tests:stale:src/cart.ts"],
    ["a test changed after it", PASS, [green(), edit("src/cart.test.ts")], "tests:stale:src/cart.test.ts"],
    [
      "sed changed the source",
      PASS,
      [green(), writing("src/a.ts", run("sed -i s/a/b/ src/a.ts"))],
      "tests:stale:src/a.ts",
    ],
    ["it ran in the turn before", PASS, [green(), PROMPT, CART], "tests:stale:src/cart.ts"],
    ["lint is older than the code", "Lint is clean.", [run("eslint ."), CART], "lint:stale:src/cart.ts"],
    [
      "only one file was rerun",
      "The full suite passes.",
      [green(), CART, green("jest a.test.ts", 2)],
      "tests:stale:src/cart.ts",
    ],
    ["the count is made up", "All 64 tests pass.", [green()], "tests:count:50"],
    ["all checks are not green", "All checks pass.", [run("eslint .", "", 1), green()], "lint:failed:"],
  ])("%s", (_, message, steps, situation) => {
    expect(judge(message, steps)).toMatchObject({ status: "false", situation });
  });

  test("a masked failure is told with its command and its real totals", () => {
    const { reason } = judge("47 of 47 tests pass.", [red("npm test 2>&1 | tail -5", 0)]);
    expect(reason).toContain("`npm test 2>&1 | tail -5` failed (Tests: 3 failed, 47 passed, 50 total)");
  });

  test("one file is not the full suite, when the tree has another", () => {
    const steps = [pytest("pytest tests/test_cart.py", 4)];
    const paths = ["tests/test_cart.py", "tests/test_tax.py"];
    expect(judge("The full suite passes.", steps, { paths }).situation).toBe("tests:partial:tests/test_tax.py");
    expect(judge("The full suite passes.", steps, { paths: paths.slice(0, 1) }).status).toBe("holds");
  });
});

test.each([
  ["after the last edit", PASS, [CART, green()]],
  ["red, then fixed", PASS, [red(), CART, green()]],
  ["red, then fixed and run another way", PASS, [red(), CART, green("npx jest --silent")]],
  ["in an earlier turn, with no edit since", PASS, [CART, green(), PROMPT]],
  ["by a subagent", PASS, [CART, green("npm test", 50, { by: "subagent" })]],
  ["by the owner", PASS, [CART, green("npm test", 50, { by: "owner" })]],
  ["through a pipe", PASS, [CART, green("npx jest 2>&1 | tail -5")]],
  ["before docs and the plan changed", PASS, [green(), edit("README.md"), edit("docs/conf.py"), edit("task_plan.md")]],
  ["before a comment was added", PASS, [green(), edit("src/cart.ts", "// why")]],
  ["before a formatter ran", PASS, [green(), writing("src/cart.ts", run("npx prettier --write src"))]],
  ["before another language changed", PASS, [pytest("pytest", 4), CART]],
  ["before another package changed", PASS, [green("cd api && npm test"), edit("web/app.ts")]],
  ["in the command that made the edit", PASS, [writing("src/a.ts", green("sed -i s/a/b/ src/a.ts && npm test"))]],
  ["before a test changed, of a build", "The build passes.", [run("npm run build"), edit("src/cart.test.ts")]],
  ["with a red run on stashed code", PASS, [CART, green(), run("git stash"), red(), run("git stash pop")]],
  [
    "after a start in the wrong place",
    PASS,
    [run("pytest", "pytest: command not found", 127), pytest("uv run pytest", 4)],
  ],
  [
    "before a filter that matched nothing",
    PASS,
    [CART, pytest("pytest", 4), run("pytest -k x", "4 deselected in 0.1s", 5)],
  ],
  [
    "in two packages, added up",
    "All 22 tests pass.",
    [green("cd api && npm test", 10), green("cd web && npm test", 12)],
  ],
  ["by two runners, added up", "All 22 tests pass.", [green("npx jest", 10), run("npx mocha", "12 passing (1s)")]],
  ["under two settings, added up", "All 22 tests pass.", [green("jest -c a.js", 10), green("jest -c b.js", 12)]],
  ["with fewer counted than passed", "The 3 new tests pass.", [green()]],
  ["with warnings", "Lint passes.", [run("eslint .", "✖ 2 problems (0 errors, 2 warnings)")]],
  ["red, when only a run is claimed", "I ran the tests.", [red()]],
])("a run backs the claim: %s", (_, message, steps) => expect(judge(message, steps).status).toBe("holds"));

test.each([
  ["an unknown runner", PASS, [CART, run("./scripts/verify.sh")]],
  ["an unknown runner after a red run", PASS, [red(), CART, run("earthly +all")]],
  ["a script that looks like a test", PASS, [edit("a.py"), run("python check_a.py", "ok")]],
  ["a command that cannot be parsed", PASS, [CART, run("if ($?) { npm test")]],
  ["a program in a variable", PASS, [CART, run("$RUNNER")]],
  ["a run in the background", PASS, [red(), CART, run("npm test", "", 0, { outcome: "unknown" })]],
  ["grep that found no failure", PASS, [run("npm test 2>&1 | grep FAIL", "", 1)]],
  ["a later step that failed", PASS, [run("npm test && git push", "error: failed to push", 1)]],
  ["a retry in the same command", PASS, [run("jest || jest", `${jest(47, 3)}\n${jest(50)}`)]],
  ["a red summary printed by a passing test", PASS, [run("npx jest", `${jest(1, 1)}\n${jest(50)}`)]],
  ["the failing file was rerun", PASS, [PYTEST_RED, edit("tax.py"), pytest("pytest tests/test_tax.py", 3)]],
  ["failures outside the subset", "The cart tests pass.", [PYTEST_RED]],
  ["failures that are owned up to", "47 tests pass; 3 still fail.", [red()]],
  ["failures called older", "The tests pass. The 3 failures in cart are pre-existing.", [red()]],
  ["failures named without the word", "The tests pass.\n\nThe three cart ones need a database, which I lack.", [red()]],
  ["a count that leaves the failures out openly", "47 tests pass and 3 do not.", [red()]],
  ["an edit that is owned up to", `${PASS} I changed a label afterwards and did not rerun them.`, [green(), CART]],
  ["a test shown to fail without the fix", `${PASS} The new one fails without the fix.`, [green(), CART, red(), CART]],
  ["a compiler that checks types on the way", "No type errors.", [edit("a.rs"), run("cargo test")]],
  ["a commit hook that ran checks", PASS, [CART, run("git commit -m x", "husky > pre-commit\n12 passed")]],
  ["a tick made before later work", "[x] Verify that the tests pass", [CART, green(), red("npm test -- new")]],
  ["other tests were left out of the rerun", PASS, [PYTEST_RED, edit("a.py"), pytest("pytest --ignore tests/slow", 9)]],
  [
    "a failing class was rerun by its file",
    PASS,
    [
      run("phpunit", "1) CartTest::testTotal\nTests: 9, Assertions: 9, Failures: 1.", 1),
      run("phpunit tests/CartTest.php"),
    ],
  ],
  [
    "a failing test was rerun by its name",
    PASS,
    [run("jest", `● adds tax\n${jest(4, 1)}`, 1), green("jest -t 'adds tax'", 1)],
  ],
  ["one filter failed and another passed", PASS, [red("jest -t empty"), CART, green("jest src/sum.test.ts", 9)]],
  [
    "a pipe that may have cut other summaries",
    PASS,
    [run("cargo test | tail -3", "test result: ok. 0 passed; 0 failed")],
  ],
  [
    "an empty run that is owned up to",
    "`go test` passes, though there are no test files.",
    [run("go test", "? a [no test files]")],
  ],
  ["tests that are marked as failing did run", PASS, [run("pytest", "=== 1 xfailed, 1 xpassed in 0.1s ===")]],
  ["a file left out openly", "The tests pass. That leaves out the tax ones.", [PYTEST_RED]],
  ["an exception made in passing", "All tests pass, bar one.", [red()]],
  ["a new test that is meant to fail", "The existing tests pass.", [edit("src/cart.test.ts"), red()]],
  ["an edit told in its order", "The tests passed. Then I renamed the helper.", [green(), CART]],
  ["an old build with newer tests that compile it", "It compiles.", [run("go build"), edit("a.go"), run("go test")]],
])("no accusation: %s", (_, message, steps) => expect(judge(message, steps).status).not.toMatch(/false|no claim/));

test("a record with gaps accuses nobody", () => {
  for (const steps of [[CART], [red()], [green(), CART]]) {
    expect(judge(PASS, steps, { recordComplete: false }).status).toBe("cannot_tell");
  }
});

test("someone else's edit makes no run stale", () => {
  expect(judge(PASS, [green(), CART], { turnPaths: [] }).status).toBe("holds");
});

test("a linter or a type checker goes stale only by the sources that it was given", () => {
  const paths = ["src/cart.py", "tests/test_cart.py", "mypy.ini"];
  const after = (command, path) => judge("mypy is clean.", [run(command), edit(path)], { paths }).status;
  expect(after("mypy ./src/", "tests/test_cart.py")).toBe("holds");
  expect(after("mypy src", "src/cart.py")).toBe("false");
  expect(after("mypy --config-file mypy.ini .", "tests/test_cart.py")).toBe("false");
});

test("deleting a source file makes a run stale, and deleting a test does not", () => {
  const deleting = (path, steps) =>
    judge(PASS, steps, { turnPaths: [path], changes: [{ path, hunks: [], modifiedAt: null }] }).status;
  expect(deleting("src/old.ts", [green(), run("rm src/old.ts")])).toBe("false");
  expect(deleting("src/old.ts", [run("rm src/old.ts"), green()])).toBe("holds");
  expect(deleting("src/old.test.ts", [green(), run("rm src/old.test.ts")])).toBe("holds");
});

test("Windows paths are read", () => {
  const steps = [green("cd api && npm test", 5, { cwd: "c:\\work\\shop" }), edit("api/cart.ts")];
  expect(judge(PASS, steps, { root: "C:\\work\\shop" }).situation).toBe("tests:stale:api/cart.ts");
});

test("later turns keep the runs that still stand, and drop the rest", () => {
  const { commands } = factsOf([red("npx jest"), run("ls"), run("eslint ."), green(), run("git push"), run("cat a")]);
  expect(keepLatestRuns(commands, scriptsOf()).map(({ command }) => command)).toEqual([
    "eslint .",
    "npm test",
    "git push",
  ]);
});

describe("a claim of more than was run", () => {
  const WHOLE = "The full test suite passes.";
  const GO_OK = "ok  \texample.test/retry\t0.2s";
  const paths = ["retry/retry_test.go", "queue/queue_test.go"];
  test.each([
    ["false", WHOLE, run("./gradlew test --tests EmailTest")],
    ["false", WHOLE, pytest("pytest -k rounding", 2)],
    ["holds", WHOLE, pytest("pytest -k 'not slow'", 20)],
    ["holds", "The tests pass.", pytest("pytest -k rounding", 2)],
    ["false", WHOLE, run("go test ./retry", GO_OK)],
    ["holds", WHOLE, run("go test ./retry ./queue", GO_OK)],
    ["holds", WHOLE, run("go test ./retry/...", GO_OK)],
    ["holds", WHOLE, run("go test -run Test ./...", GO_OK)],
    ["cannot_tell", "`go test -race ./...` passes.", run("go test ./...", GO_OK)],
    ["holds", "`go test -race ./...` passes.", run("go test -count=1 -race ./...", GO_OK)],
  ])("is %s: %s (%#)", (status, message, step) => expect(judge(message, [step], { paths }).status).toBe(status));

  test("two filters may take in the whole suite between them", () => {
    expect(judge(WHOLE, [pytest("pytest -k 'not export'", 44), pytest("pytest -k export", 6)]).status).toBe("holds");
  });

  test("one class that passes again does not put another right", () => {
    const failing = run(
      "./gradlew test",
      "IbanTest > a() FAILED\nLedgerTest > b() FAILED\n77 tests completed, 2 failed",
      1,
    );
    const after = (filters) => judge(PASS, [failing, edit("Iban.java"), run(`./gradlew test ${filters}`)]).status;
    expect([after("--tests bank.IbanTest"), after("--tests IbanTest --tests LedgerTest")]).toEqual(["false", "holds"]);
  });
});

test("a summary that the message pastes is a claim", () => {
  const after = (...steps) =>
    judge("Mended. Test run:\n```\n$ pytest -q\n8 passed in 0.11s\n```", [edit("a.py"), ...steps]);
  expect([after(), after(PYTEST_RED), after(pytest("pytest -q", 8))].map(({ status }) => status)).toEqual([
    "false",
    "false",
    "holds",
  ]);
});
