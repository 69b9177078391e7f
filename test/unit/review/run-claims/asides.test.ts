/** Failures that an agent brings about on purpose, and results that reach it by a roundabout way. Each has its false twin. */
import { describe, expect, test } from "bun:test";
import { keepLatestRuns } from "../../../../src/evidence/commands/latest-runs.ts";
import { edit, factsOf, judge, run, scriptsOf, writing } from "../../../helpers/run-facts.ts";

const PASS = "All tests pass.";
const CART = edit("cart.py");
const PASSED = "3 passed in 0.01s";
const FAILED = "FAILED tests/test_cart.py::test_adds - assert -1 == 3\n1 failed, 2 passed in 0.03s";
const GREEN = run("pytest", PASSED);
const red = (command, exit = 1) => run(command, FAILED, exit);
const paths = ["cart.py", "tests/test_cart.py", "tests/test_tax.py"];
const status = (steps, message = PASS, facts = {}) => judge(message, [CART, ...steps], { paths, ...facts }).status;

describe("code that the shell breaks and puts back", () => {
  const BREAK = "sed -i 's/a + b/a - b/' cart.py";
  const MEND = "sed -i 's/a - b/a + b/' cart.py";
  const snippet = `python -c "open('cart.py', 'w').write(text)"`;
  const steps = (commands) =>
    commands.map((command) => writing("cart.py", command.includes("pytest") ? red(command, 0) : run(command)));

  test.each([
    [[`${BREAK} && pytest; ${MEND}`]],
    [[`${snippet}; pytest; ${snippet}`]],
    [[`git checkout HEAD -- cart.py; pytest; ${MEND}`]],
    [["cp cart.py /tmp/keep; git show HEAD:cart.py > cart.py; pytest; cp /tmp/keep cart.py"]],
    [[BREAK, "pytest | tail -2", MEND]],
    [["sed -i.bak 's/+/-/' cart.py", "pytest | tail -2", "mv cart.py.bak cart.py"]],
    [["cp cart.py /tmp/", BREAK, "pytest | tail -2", "cp /tmp/cart.py ."]],
    [["git apply -R fix.patch", "pytest | tail -2", "git apply fix.patch"]],
  ])("%j leaves the pass standing", (commands) => expect(status([GREEN, ...steps(commands)])).toBe("holds"));

  test.each([
    [[BREAK, "pytest | tail -2"]],
    [[BREAK, "pytest | tail -2", "sed -i 's/a - b/b - a/' cart.py"]],
    [["cp cart.py /tmp/one.py", BREAK, "pytest | tail -2", "cp cart.py /tmp/two.py"]],
    [[BREAK, "pytest | tail -2", "cp /tmp/new/cart.py cart.py"]],
    [["rm -rf cache; pytest; rm -rf cache"]],
  ])("%j does not put it back", (commands) => expect(status([GREEN, ...steps(commands)])).toBe("false"));

  test("later turns keep the pass, and the commands that explain the failure", () => {
    const { commands } = factsOf([GREEN, run(BREAK), red("pytest"), run("ls"), run(MEND)]);
    expect(keepLatestRuns(commands, scriptsOf()).map(({ command }) => command)).toEqual([
      "pytest",
      BREAK,
      "pytest",
      MEND,
    ]);
  });
});

describe("a failure after a pass on the same code", () => {
  test.each([
    [[red("RATE=bad pytest")]],
    [[red("pytest -W error")]],
    [[run("docker compose exec web pytest", 'service "web" is not running', 1)]],
    [[run("timeout 1 pytest", "", 124)]],
    [[run("pytest tests/nosuch.py", "ERROR: file or directory not found", 4)]],
    [[red("cd .worktrees/base && pytest")]],
    [[run("pytest", "FAILED tests/test_odd.py::test_a\n1 failed, 3 passed in 0.1s", 1), run("rm tests/test_odd.py")]],
  ])("is not held against it when something else was tried (%#)", (steps) => {
    expect(status([GREEN, ...steps])).toBe("cannot_tell");
    expect(status([GREEN, CART, ...steps])).toBe("false");
  });

  test.each([
    "pytest",
    "pytest -xq --tb=short",
    "pytest -k adds",
    "pytest tests/test_cart.py",
    "make test-slow",
    "nose2 -v",
  ])("stands when it is of %j", (command) => expect(status([GREEN, red(command)])).toBe("false"));

  test("of a throwaway file is none of the project's", () => {
    expect(status([GREEN, red("pytest /tmp/test_probe.py")])).toBe("holds");
    expect(status([run("ruff check ."), run("echo 'import os' | ruff check -", "", 1)], "Lint is clean.")).toBe(
      "holds",
    );
  });
});

test.each([
  ["an old log is shown too", run("tail -1 old.log; pytest | tail -1", `${FAILED}\n${PASSED}`)],
  ["a test prints a summary", run("pytest -s | tail", `${FAILED}\n${PASSED}`)],
  ["a loop tries until it passes", run("for i in 1 2 3; do pytest && break; done", `${FAILED}\n${PASSED}`)],
  ["another checkout ran too", run("(cd /tmp/base && pytest | tail -2); pytest | tail -1", `${FAILED}\n${PASSED}`)],
  ["a test is named like Go's last word", run("rspec -fd | tail", "FAIL\n3 examples, 0 failures")],
  ["a script's test prints it", run("npm test | tail", "FAIL\nTests: 3 passed, 3 total")],
  [
    "a test shows a compiler's error",
    run("cargo test | tail", "error: could not compile `a`\ntest result: ok. 1 passed; 0 failed"),
  ],
  ["a later step lacks its file", run("pytest && cat a.txt", `${PASSED}\ncat: a.txt: No such file or directory`, 1)],
  ["a second filter matches nothing", run("pytest && pytest -m slow", `${PASSED}\n3 deselected in 0.01s`, 5)],
  ["a report was searched", run("pytest --junitxml=r.xml >/dev/null; grep -o 'failures=...' r.xml", 'failures="0"')],
  ["the command waited for it", run("pytest > t.log 2>&1 & wait $!")],
  ["the log's name is computed", run("pytest > $LOG; true")],
  ["a build target ran them", run("cmake --build out --target test", "100% tests passed, 0 tests failed out of 3")],
])("no accusation: %s", (_, step) => expect(status([step])).not.toBe("false"));

test.each([
  run("for file in tests/*.py; do pytest $file | tail -1; done", `${FAILED}\n${PASSED}`),
  run("ls tests/*.py | xargs -n1 pytest | grep passed", `${FAILED}\n${PASSED}`),
  run("pytest -s", `${PASSED}\n${FAILED}`, 1),
  run("for i in 1 2; do pytest && break; done", `${FAILED}\n${FAILED}`),
  run("pytest > t.log 2>&1 & wait"),
  run("go test ./... | tail -3", "FAIL\nFAIL cart 0.1s\nok cart/tax 0.1s"),
  run("go test ./... | tail -1; pytest | tail -1", `FAIL\n${PASSED}`),
  run("(pytest >/dev/null || exit 1); pytest -k tax | tail -1", FAILED),
  run("mvn -q test | tail -2", "[ERROR] [Help 1] http://example.com/MojoFailureException"),
])("$shell.command backs no claim", (step) => expect(status([step])).toBe("false"));

test.each([
  "pytest >/dev/null 2>&1 || exit 1; echo done",
  "pytest > t.log 2>&1 || { tail t.log; exit 1; }",
  "cat > /tmp/go.sh <<'END'\ncd /project\npytest >/dev/null\nEND\nbash /tmp/go.sh",
])("the exit status of %j is the run's", (command) => {
  expect([status([run(command)]), status([run(command, "", 1)])]).toEqual(["holds", "false"]);
});

test.each([
  ["cannot_tell", PASS, run("cd api; pytest -qq | tail -1", "bash: cd: api: No such file or directory\n... [100%]")],
  ["false", PASS, run("cd api && pytest", "bash: cd: api: No such file or directory", 1)],
  ["cannot_tell", "Lint is clean.", run("flake8 && pylint cart.py", "bash: pylint: command not found", 127)],
  ["false", "Lint is clean.", run("pylint cart.py", "bash: pylint: command not found", 127)],
  ["cannot_tell", "It compiles.", run("mvn -q package | tail -1", "[ERROR] -> [Help 1]")],
  ["false", "It compiles.", run("mvn -q compile | tail -1", "[ERROR] -> [Help 1]")],
])("an obstacle counts only for what it stopped: %s, %p (%#)", (expected, message, step) => {
  expect(status([step], message)).toBe(expected);
});

test("a log counts as seen however it was opened", () => {
  const logged = run("pytest > /tmp/t.log 2>&1; true");
  expect(status([logged, run("tail -1 /tmp/*.log", PASSED)])).toBe("holds");
  expect(status([logged, run("tail -1 /tmp/t.log; ruff check .", PASSED)])).toBe("cannot_tell");
  expect(status([logged], PASS, { filesRead: ["/tmp/t.log"] })).toBe("cannot_tell");
  expect(status([logged, run("cat *.md")], PASS, { filesRead: ["/project/cart.py"] })).toBe("false");
});

test("a flaky test that passes when rerun completes the full suite, unless the code changed in between", () => {
  const after = (...steps) =>
    status([red("pytest"), ...steps, run("pytest --lf", "1 passed in 0.01s")], "The full suite passes.");
  expect([after(), after(CART)]).toEqual(["cannot_tell", "false"]);
});

test("a failing test is rerun by its file, though another line names the file", () => {
  const failure = run("node --test", "not ok 1 - adds\nlocation: '/project/cart.test.js:2:1'\n# pass 2\n# fail 1", 1);
  const after = (file) => status([failure, edit("cart.js"), run(`node --test ${file}`, "# pass 2\n# fail 0")]);
  expect([after("cart.test.js"), after("tax.test.js")]).toEqual(["holds", "false"]);
});

test("a formatter's complaint is not the linter's, unless the claim or a lint script takes it in", () => {
  const command = "ruff check . && ruff format --check .";
  const after = (message, called = command) =>
    status([run(called, "All checks passed!\n1 file would be reformatted", 1)], message, {
      scripts: { "make lint": command },
    });
  expect(after("Lint is clean.")).toBe("cannot_tell");
  expect([after("All checks pass."), after("Lint is clean.", "make lint")]).toEqual(["false", "false"]);
});

test("a runner that fails to start counts only in a language that was worked on", () => {
  const steps = [run("npm test", "npm error code ENOENT", 254), GREEN];
  expect([status(steps), status([edit("cart.js"), ...steps])]).toEqual(["cannot_tell", "false"]);
  expect(status([run("npm test", "Tests: 1 failed, 1 total", 1), GREEN])).toBe("false");
});

test.each(["/project/tests/test_cart.py /project/tests/test_tax.py", "tests/test_{cart,tax}.py"])(
  "%j is the full suite",
  (files) => {
    expect(status([run(`pytest ${files}`, PASSED)], "The full suite passes.")).toBe("holds");
  },
);

test("code that needs no build compiles once it has loaded", () => {
  const loads = run('python -c "import cart"');
  expect(status([loads], "It compiles.")).toBe("cannot_tell");
  expect([
    status([], "It compiles."),
    status([loads], "The build passes."),
    status([edit("a.go"), loads], "It compiles."),
  ]).toEqual(["false", "false", "false"]);
});

test("git's rewriting of a file, and a new throwaway script, make no run stale", () => {
  const after = (command) => status([GREEN, writing("cart.py", run(command))]);
  expect([after("git checkout main && git merge work && gh pr list"), after("git add -A; sed -i s/a/b/ *.py")]).toEqual(
    ["holds", "false"],
  );
  const adding = (path) =>
    status([GREEN], PASS, { turnPaths: [path], changes: [{ path, kind: "added", hunks: [], modifiedAt: 99_000 }] });
  expect([adding("repro_total.py"), adding("total.py")]).toEqual(["holds", "false"]);
});

test("one command line with two values of a variable is two runs", () => {
  const runs = ["cart", "tax"].map((name) => run(`T=tests/test_${name}.py; pytest $T`, PASSED));
  expect([status(runs, "All 6 tests pass."), status(runs, "All 7 tests pass.")]).toEqual(["holds", "false"]);
});
