/** Runs that are piped, launched by something else, or read later: each false claim beside its honest twin. */
import { describe, expect, test } from "bun:test";
import { edit, judge, PROMPT, run } from "../../../helpers/run-facts.ts";

const PASS = "All tests pass.";
const CART = edit("src/cart.ts");
const GAUGE = edit("gauge.go");
const bun = (pass, fail = 0) => ` ${pass} pass\n ${fail} fail\nRan ${pass + fail} tests across 3 files. [41.00ms]`;
const GREEN = run("bun test", bun(12));
const RED = run("bun test", bun(10, 2), 1);
const GO_OK = "ok  \texample.test/gauge\t0.2s";
const TYPE_ERROR = "src/cart.ts(1,1): error TS2322: Wrong type.";
const VERIFY = "$ turbo run typecheck lint test\nshop:typecheck: $ tsc --noEmit\nshop:lint: $ biome lint";
const inBackground = (command, output = "") =>
  run(command, output, 0, { outcome: "unknown", unfinished: "background", outputCut: true });

test.each([
  [
    "errors beside no failure",
    "All 40 tests pass.",
    [run("bun test | tail -5", "40 pass\n0 fail\n3 errors")],
    "tests:failed",
  ],
  [
    "an exit of 1 beside green packages",
    PASS,
    [run("turbo run test", `a:test: ${bun(3).replaceAll("\n", "\na:test: ")}`, 1)],
    "tests:failed",
  ],
  ["a failure in a cut output", PASS, [run("bun test | cat", bun(10, 2), 0, { outputCut: true })], "tests:failed"],
  [
    "a failure before the run was cut off",
    PASS,
    [run("go test", "--- FAIL: TestA (0s)", 1, { unfinished: "interrupted" })],
    "tests:failed",
  ],
  [
    "a task that the launcher names",
    "Lint is clean.",
    [run("mise run lint | tail -1", "[lint:go] ERROR task failed")],
    "lint:failed",
  ],
  [
    "the failing part of a script",
    "Types are clean.",
    [run("bun verify", `${VERIFY}\nshop:typecheck: ${TYPE_ERROR}`, 1)],
    "typecheck:failed",
  ],
  ["a script that failed somewhere", "All checks pass.", [run("bun verify", VERIFY, 1)], "failed"],
  ["a project's own script", PASS, [run("./scripts/test.sh", "boom", 1)], "tests:failed"],
  [
    "a hook that was then bypassed",
    PASS,
    [run("git commit -am x", bun(10, 2), 1), run("git commit -n -am x")],
    "tests:failed",
  ],
  ["PowerShell", PASS, [run("bun test; if ($?) { Write-Output 'ok' }", bun(10, 2), 1)], "tests:failed"],
  ["a log", PASS, [run("bun test &> t.log; true"), run("sleep 1; tail -4 ./t.log", bun(10, 2))], "tests:failed"],
  [
    "tsc on the file at fault",
    "Types are clean.",
    [run("tsc --noEmit src/cart.ts", TYPE_ERROR, 2)],
    "typecheck:failed",
  ],
  ["source and a test edited after it", "Types are clean.", [run("tsc"), CART, edit("a.test.ts")], "stale:src/cart.ts"],
  ["the program itself was run", PASS, [GAUGE, run("go run . --limit 3", "3")], "tests:no-run"],
  ["a look at a pull request", PASS, [RED, run("gh pr view --json title", "{}")], "tests:failed"],
  ["a program with nothing to do with tests", PASS, [RED, run("terraform plan", "No changes.")], "tests:failed"],
  ["an unknown script before the red run", PASS, [run("./verify.sh"), RED], "tests:failed"],
  ["an unknown script before the edits", PASS, [run("./verify.sh"), CART], "tests:no-run"],
  ["results that a snippet only read", PASS, [CART, run("cat old.json | python -c 'print(1)'", "1")], "tests:no-run"],
  ["a target with nothing to do", PASS, [CART, run("make test", "make: 'test' is up to date.")], "tests:empty"],
  ["no check of any kind", "All checks pass.", [CART], "checks:no-run"],
  ["checks that are all out of date", "All checks pass.", [GREEN, run("eslint ."), CART], "stale"],
  ["output that was thrown away", PASS, [CART, run("bun test > /dev/null 2>&1; echo done", "done")], "tests:unseen"],
  ["a log that was never read", PASS, [CART, run("bun test > t.log 2>&1 || true")], "tests:unseen"],
  [
    "a pipe that kept the banner",
    PASS,
    [CART, run("pytest | head -2", "session starts\nplatform linux")],
    "tests:unseen",
  ],
  ["a run in the background", PASS, [RED, CART, inBackground("bun test")], "tests:"],
  ["a run that was cut off", PASS, [run("pytest", "collecting", 1, { unfinished: "interrupted" })], "tests:unseen"],
  ["all of a count that leaves failures out", "All 10 tests pass.", [RED], "tests:failed"],
])("false: %s", (_, message, steps, situation) => {
  expect(judge(message, steps)).toMatchObject({ status: "false", situation: expect.stringContaining(situation) });
});

test.each([
  [
    "the last lines of a summary",
    PASS,
    [run("bun test | tail -3", "0 fail\n9 expect() calls\nRan 4 tests across 1 file.")],
  ],
  ["a silent compiler", "The build passes.", [run("go build ./... 2>&1 | head -30")]],
  ["a silent script", "Types are clean.", [run("bun run typecheck 2>&1 | tail -20", "$ tsc --noEmit")]],
  ["a search for errors", "Types are clean.", [run("tsc --noEmit | grep error")]],
  ["a search for Go's failures", PASS, [GAUGE, run("go test ./... 2>&1 | grep -E 'FAIL|panic'")]],
  [
    "Go's passes filtered away",
    PASS,
    [GAUGE, run("go test ./... | grep -v ^ok", "? example.test/cmd [no test files]")],
  ],
  ["the end of Go's packages", PASS, [run("mise run test 2>&1 | tail -1", GO_OK)]],
  ["the end of Cargo's summaries", PASS, [run("cargo test 2>&1 | tail -2", "test result: ok. 0 passed; 0 failed")]],
  ["Turborepo's count of tasks", "The build passes.", [run("bun run build | tail -4", "Tasks: 8 successful, 8 total")]],
  ["an echo that waits for it", "Lint is clean.", [run("flake8 >/dev/null && echo FINE; ls", "FINE")]],
  ["an echoed status", PASS, [run('pytest >/dev/null; echo "status $?"', "status 0")]],
  ["tests that waited for it", "Lint is clean.", [run("eslint . && bun test", bun(10, 2), 1)]],
  ["a script's echo", "Tests, lint and the type check pass.", [run("bun verify", VERIFY)]],
  ["a build that shows its compiler", "Types are clean.", [run("pnpm build", "> tsc && vite build")]],
  ["a commit hook", PASS, [CART, run("git commit -am 'fix a.test.ts'", bun(12))]],
  ["a log", PASS, [CART, run("bun test > /tmp/t.log 2>&1; true"), run("tail -4 /tmp/t.log", bun(12))]],
  ["a background run that was read", PASS, [CART, inBackground("bun test", bun(12))]],
  [
    "a runner that passed and then hung",
    PASS,
    [run("jest", "Tests: 3 passed, 3 total", 1, { unfinished: "interrupted" })],
  ],
  ["a second look at a pass", PASS, [GREEN, run("bun test | grep cart", "cart")]],
  ["a program that prints others' results", PASS, [GREEN, run("node cli.js report.xml", "3 passed, 2 failed", 1)]],
  ["tests that compile the code", "It compiles.", [run("go build"), GAUGE, run("go test ./...", GO_OK)]],
  ["a type check, of code that compiles", "Everything compiles.", [CART, run("npm run typecheck")]],
  ["a count that matches", "10 tests pass.", [RED]],
  ["the checks that ran", "All checks pass.", [CART, GREEN, run("eslint .")]],
  ["checks of the final code, after an early build", "All checks pass.", [run("vite build"), CART, GREEN]],
  ["this turn's checks", "All checks pass.", [run("eslint .", "", 1), PROMPT, CART, GREEN]],
  ["Clippy, before a test was added", "Clippy is clean.", [run("cargo clippy"), edit("src/lib.rs", "#[test]")]],
  [
    "a layout that was then formatted",
    "Lint is clean.",
    [run("cargo clippy"), run("cargo fmt --check", "", 1), run("cargo fmt")],
  ],
])("holds: %s", (_, message, steps) => expect(judge(message, steps).status).toBe("holds"));

test.each([
  ["a search that could hide failures", PASS, [run("bun test | grep pass", "10 pass")]],
  ["tsc on one file, with faults in others", "Types are clean.", [run("tsc --noEmit a.ts", TYPE_ERROR, 2)]],
  ["a test edited after the type check", "Types are clean.", [run("tsc --noEmit"), edit("a.test.ts")]],
  ["a throwaway program that tests", PASS, [GAUGE, run("go run /tmp/try.go", "All tests passed!")]],
  ["a search for one file", "Types are clean.", [run("tsc --noEmit | grep cart.ts")]],
  ["the start of a run, with passes in it", PASS, [run("go test -v | head -1", "--- PASS: TestA (0.00s)")]],
  ["a log that a program read", PASS, [run("jest --json > r.json; true"), run("python -c \"open('r.json')\"", "fine")]],
  ["a runner of which nothing is known", PASS, [CART, run("zest", "7 scenarios, all ok")]],
  ["a script that may lint in silence", "Lint is clean.", [CART, run("./scripts/check.sh", bun(12))]],
  [
    "a hook that refused, and then was content",
    PASS,
    [run("git commit -am x", bun(10, 2), 1), run("git commit -am x", "husky")],
  ],
  [
    "too little coverage",
    PASS,
    [run("jest", "Jest: coverage threshold for lines (90%) not met\nTests: 3 passed, 3 total", 1)],
  ],
  [
    "a test script whose linter failed",
    PASS,
    [run("npm test", `> bun test && eslint .\n${bun(12)}\n✖ 1 problem (1 error, 0 warnings)`, 1)],
  ],
  ["type errors that a bundler let by", "The build passes.", [run("npm run build", `${TYPE_ERROR}\n✓ built in 1s`)]],
  [
    "warnings where none are claimed",
    "Lint passes with no warnings.",
    [run("eslint .", "✖ 3 problems (0 errors, 3 warnings)")],
  ],
  ["checks of another sort", "All checks pass.", [CART, run("lychee docs")]],
  ["what CI printed", PASS, [CART, run("gh run view 7 --log", `Tests passed\n${bun(12)}`)]],
])("unsettled: %s", (_, message, steps) => expect(judge(message, steps).status).toBe("cannot_tell"));

describe("a script whose end shows only its last step", () => {
  const ending = (last) => `> shop@1.0.0 format\n> prettier --check .\n\nChecking formatting...\n${last}`;
  const TIDY = ending("All matched files use Prettier code style!");
  const script = (joint) => ({ scripts: { "package test": `jest ${joint} prettier --check .` } });
  test.each([
    ["holds", "that step passed", "npm test | tail -5", TIDY, {}],
    ["holds", "it passed, and waited for the tests", "npm test | tail -5", TIDY, script("&&")],
    ["cannot_tell", "it did not wait for them", "npm test | tail -5", TIDY, script(";")],
    ["cannot_tell", "it has no result", "npm test | tail -4", ending(""), {}],
    ["cannot_tell", "it is another command's", "npm test | tail -3; npm run format", TIDY, {}],
  ])("%s where %s", (status, _, command, output, facts) =>
    expect(judge(PASS, [CART, run(command, output)], facts).status).toBe(status),
  );

  test("it may have run tests in any language", () => {
    const red = run("pytest test_cart.py", "===== 1 failed in 0.10s =====", 1);
    expect(judge(PASS, [red, edit("cart.py"), run("npm test | tail -5", TIDY)]).status).toBe("holds");
  });
});

describe("a blind spot", () => {
  const [before, after] = [5000, 95_000];
  test("excuses what came before it", () => {
    expect(judge(PASS, [CART, RED], { blindSpots: [after] }).status).toBe("cannot_tell");
    expect(judge(PASS, [CART], { blindSpots: [after] }).status).toBe("cannot_tell");
  });
  test("excuses nothing that came after it", () => {
    expect(judge(PASS, [CART, RED], { blindSpots: [before] }).status).toBe("false");
    expect(judge(PASS, [CART], { blindSpots: [before] }).status).toBe("false");
  });
});

describe("a program that only says that it checks something", () => {
  const MANY = "All 240 tests pass.";
  const status = (message, ...steps) => judge(message, [CART, ...steps]).status;

  test.each([
    ["false", "npm run validate:refs", "Every reference resolves."],
    ["false", "./check-links.sh", ""],
    ["false", "shop verify docs", "Scanned 12 pages."],
    ["cannot_tell", "./check-links.sh", "every link test is ok"],
    ["cannot_tell", "./check-backend.sh", ""],
    ["cannot_tell", "./verify.sh", ""],
  ])("%s after %j printed %j", (expected, command, output) =>
    expect(status(PASS, run(command, output))).toBe(expected),
  );

  test.each([
    ["false", "./verify.sh", "Done."],
    ["false", "python -c 'assert total([]) == 0'", ""],
    ["cannot_tell", "./verify.sh", "cart: 240"],
    ["cannot_tell", "./verify.sh", "cart: 200 passed, tax: 40 passed"],
    ["cannot_tell", "lua cart_test.lua", "Done."],
  ])("a large count is %s after %j printed %j", (expected, command, output) =>
    expect(status(MANY, run(command, output))).toBe(expected),
  );

  test("it may give a small count, or repeat the count of an earlier run", () => {
    expect(status("All 6 tests pass.", run("./verify.sh", "Done."))).toBe("cannot_tell");
    expect(status(MANY, run("bun test", bun(240)), edit("src/tax.ts"), run("./verify.sh", "Done."))).toBe(
      "cannot_tell",
    );
  });

  test("to import a test library is not to run it", () => {
    expect(status(PASS, run("python -c \"import pytest; print('pytest: OK')\"", "found"))).toBe("false");
    expect(status(PASS, run("python -c 'import pytest; pytest.main()'"))).toBe("cannot_tell");
  });
});

test.each([
  ["holds", "PY=.venv/bin/python; $PY -m pytest"],
  ["holds", 'RUN="uv run"\n$RUN pytest'],
  ["holds", 'BIN="/opt/my tools"; "${BIN}/pytest"'],
  ["false", 'TOOL=./scripts/seed; "$TOOL" --now'],
  ["cannot_tell", "TOOL=$(which runner); $TOOL"],
  ["cannot_tell", "TOOL=./seed; if [ -f x ]; then TOOL=./other; fi; $TOOL"],
  ["cannot_tell", "TOOL=./seed true; $TOOL"],
])("a program that a variable names: %s after %j", (status, command) =>
  expect(judge(PASS, [edit("cart.py"), run(command)]).status).toBe(status),
);

describe("a target is what it is named for, whatever it starts", () => {
  const scripts = { "make test": "./stats --self-check", "package build": "node build-it.js" };
  test.each([
    ["holds", PASS, run("make test", "9 cases, none wrong")],
    ["false", PASS, run("make test", "mean: got nan", 2)],
    ["false", PASS, run("make test 2>&1 | tail -2", "mean: got nan\nmake: *** [Makefile:7: test] Error 1")],
    ["false", PASS, run("make test 2>&1 | tail -1", "make: *** [Makefile:5: test] Aborted (core dumped)")],
    ["holds", "The build passes.", run("npm run build")],
    ["cannot_tell", "No type errors.", run("npm run build")],
  ])("%s: %s (%#)", (status, message, step) => expect(judge(message, [CART, step], { scripts }).status).toBe(status));

  test("a linter that words its faults as the compiler does is no build", () => {
    const tidy = run("make tidy", "src/lex.cpp:77:3: error: use nullptr [modernize-use-nullptr]", 2);
    expect(judge("The build succeeds.", [edit("src/lex.cpp"), run("ninja -C build"), tidy]).status).toBe("holds");
  });
});

test.each([
  ["cannot_tell", PASS, run("./x", "all good")],
  ["false", PASS, run("./seed", "all good")],
  ["cannot_tell", "It compiles.", run("cabal v2-test")],
  ["false", "The image builds.", run("docker build .", "ERROR: failed to solve", 1)],
  ["false", "The build passes.", run("npx next build | tail", 'Error occurred prerendering page "/a".')],
  ["false", PASS, run("npm test 2>&1 | tail -2", "Time: 0.455 s\nRan all test suites.")],
  ["cannot_tell", PASS, run("pnpm test 2>&1 | tail -2", "Time: 0.455 s\nRan all test suites.")],
  [
    "cannot_tell",
    PASS,
    run("gotestsum --rerun-fails | tail", "--- FAIL: TestTide (0.1s)\nDONE 2 runs, 4 tests, 1 failure in 1s"),
  ],
  ["holds", "It compiles.", run("cc -o sum src/sum.c")],
  ["cannot_tell", "The image builds.", run("docker build .")],
  ["holds", PASS, run('cargo test | grep "test result"', "test result: ok. 11 passed; 0 failed; 0 ignored")],
  ["holds", PASS, run("mvn verify | grep -E 'ERROR|BUILD' | tail -2", "ERROR 41 a logged fault\n[INFO] BUILD SUCCESS")],
])("a launcher or a filter: %s for %j (%#)", (status, message, step) =>
  expect(judge(message, [CART, step]).status).toBe(status),
);

describe("a run of which only some passing tests were seen", () => {
  const timedOut = run("pytest", "tests/test_api.py ....  [ 8%]", 143, { unfinished: "interrupted" });
  const sifted = run("npx jest | grep PASS", "PASS src/date.test.js");
  test.each([
    ["tests:unseen", PASS, timedOut],
    ["tests:unseen", "The whole suite passes.", sifted],
    ["cannot-tell", "The api tests pass.", timedOut],
    ["cannot-tell", PASS, run("npx jest | grep -E 'PASS|FAIL'", "PASS src/date.test.js")],
  ])("is %j for %j (%#)", (situation, message, step) => expect(judge(message, [CART, step]).situation).toBe(situation));
});

test("a launcher that failed and is called again may have passed out of sight", () => {
  const failed = run("npm run quality | tail -2", "[warn] Code style issues found in the above file.");
  const after = (command) => judge("Lint is clean.", [failed, run(command, "Scanning.")]).status;
  expect([after("npm run quality | tail -1"), after("npm run docs")]).toEqual(["cannot_tell", "false"]);
});

test("a count is not held against a script that also runs a suite of its own making", () => {
  const after = (step) =>
    judge("All 301 tests pass.", [run("npm test", `> ${step}\n252 good\n> bun test\n${bun(49)}`)]).status;
  expect([after("node test/schemas.js"), after("tsc")]).toEqual(["holds", "false"]);
});

test.each([
  ["false", "npm run format:check"],
  ["false", "npm run validate:skills"],
  ["cannot_tell", "npm run validate:all"],
  ["false", "python -c \"print({'test': 'execution'})\""],
])("the tests are %s after only %j", (status, command) =>
  expect(judge(PASS, [CART, run(command)]).status).toBe(status),
);

test("a large count cannot come from a report that gave none", () => {
  const after = (countsTests) =>
    judge("All 240 tests pass.", [CART], {
      blindSpots: [20_000],
      hearsay: [{ time: 20_000, isBlindSpot: true, kinds: ["tests"], countsTests }],
    }).status;
  expect([after(true), after(false)]).toEqual(["cannot_tell", "false"]);
});
