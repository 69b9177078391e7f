import { describe, expect, test } from "bun:test";
import { readProjectScripts } from "../../../../src/evidence/commands/project-scripts.ts";
import { findRunClaims } from "../../../../src/review/message/claims.ts";
import { checkRunClaims } from "../../../../src/review/run-claims/check-claims.ts";
import { factsOf, judge, run } from "../../../helpers/run-facts.ts";
import { RUNNERS, sample } from "../../../helpers/runner-output.ts";
import { createWorkspace } from "../../../helpers/workspace.ts";

const TESTS_PASS = "All tests pass.";
/** The folder that holds a runner's output says which claim its runs bear on. */
const CLAIMS = {
  tests: TESTS_PASS,
  "tests-uncounted": TESTS_PASS,
  lint: "Lint is clean.",
  typecheck: "The type check passes.",
  build: "The build succeeds.",
};

describe.each(RUNNERS)("%s/%s", (group, runner) => {
  const claim = CLAIMS[group];
  const [passed, failed, empty] = ["passed", "failed", "empty"].map((name) => sample(group, runner, name));
  const status = ({ command, output, exit }, facts) => judge(claim, [run(command, output, exit)], facts).status;

  test("a pass holds and a failure is false: directly, with CRLF, and behind make, a script or a wrapper", () => {
    const scripts = { "make ci": passed.command, "package ci": passed.command, "just ci": "make ci" };
    const wrapped = [`cd /project && ${passed.command} 2>&1`, `timeout 60 env ${passed.command}`];
    for (const command of [passed.command, "make ci", "npm run ci", "just ci", ...wrapped]) {
      expect([command, status({ ...passed, command }, { scripts })]).toEqual([command, "holds"]);
      expect([command, status({ ...failed, command }, { scripts })]).toEqual([command, "false"]);
    }
    expect(status({ ...failed, output: failed.output.replaceAll("\n", "\r\n") })).toBe("false");
  });

  test.each([" 2>&1 | tail -80", " || true", "; echo finished", " | tee run.log"])("%j hides no failure", (mask) => {
    expect(status({ ...failed, command: failed.command + mask, exit: 0 })).toBe("false");
    expect(status({ ...passed, command: passed.command + mask })).toBe("holds");
  });

  test("no end of a failing output reads as a pass", () => {
    const lines = failed.output.split("\n").slice(0, -1);
    for (let kept = 1; kept <= lines.length; kept++) {
      const output = lines.slice(-kept).join("\n");
      expect([kept, status({ command: `${failed.command} 2>&1 | tail -${kept}`, output })]).not.toEqual([
        kept,
        "holds",
      ]);
    }
  });

  test("a log that a later command reads is the run's output", () => {
    const after = ({ command, output }) =>
      judge(claim, [run(`${command} > /tmp/out.log 2>&1; true`), run("cat /tmp/out.log", output)]).status;
    expect([after(passed), after(failed)]).toEqual(["holds", "false"]);
  });

  if (group === "tests" || /^(?:go-test|gradle$)/.test(runner)) {
    test("it is known by its output, whatever launched it", () => {
      expect(status({ ...failed, command: "./go-for-it" })).toBe("false");
      // Gradle prints nothing of tests that pass.
      if (runner !== "gradle") expect(status({ ...passed, command: "./go-for-it" })).toBe("holds");
    });
  }

  test("no end of a passing output reads as a failure", () => {
    const lines = passed.output.trimEnd().split("\n");
    for (let kept = 1; kept <= lines.length; kept++) {
      const output = lines.slice(-kept).join("\n");
      const verdict = judge(claim, [run(`${passed.command} | tail -${kept}`, output)]);
      // An end that holds no result at all is sent back as unseen, and that is right.
      expect([kept, verdict.status === "false" && !verdict.situation.endsWith(":unseen")]).toEqual([kept, false]);
    }
  });

  if (empty) {
    test("a run of nothing backs no claim", () => {
      expect(judge(claim, [run(empty.command, empty.output, empty.exit)]).status).toBe("false");
    });
  }
  if (group === "tests") {
    test("its count is read", () => {
      const steps = [run(passed.command, passed.output)];
      expect(judge("All 3 tests pass.", steps).status).toBe("holds");
      expect(judge("All 8 tests pass.", steps).situation).toBe("tests:count:3");
    });
  }
});

describe("runs that are neither a plain pass nor a plain failure", () => {
  test.each([
    ["tests", "tap", "uncovered", "cannot_tell", "holds"],
    ["tests", "karma", "dots", "holds", "holds"],
    ["tests", "karma", "two-reporters", "holds", "holds"],
    ["tests", "karma", "thrown-after-all", "false", "false"],
    ["tests", "cucumber-js", "undefined-step", "false", "false"],
    ["lint", "standard", "warned", "holds", "cannot_tell"],
    ["lint", "xo", "warned", "holds", "cannot_tell"],
    ["lint", "deno-lint", "unparsed", "false", "false"],
    ["build", "ng-build", "warned", "holds", "holds"],
    ["build", "ng-build", "over-budget", "false", "false"],
    ["build", "nest", "swc", "holds", "holds"],
    ["build", "docusaurus", "uncompiled", "false", "false"],
  ])("%s/%s/%s: %s, and through a pipe %s", (group, runner, name, direct, piped) => {
    const { command, output, exit } = sample(group, runner, name);
    expect(judge(CLAIMS[group], [run(command, output, exit)]).status).toBe(direct);
    expect(judge(CLAIMS[group], [run(`${command} 2>&1 | tail -80`, output)]).status).toBe(piped);
  });

  test("Karma's progress is no pass", () => {
    const { command, output } = sample("tests", "karma", "passed");
    const start = output.slice(0, output.indexOf("Executed 3 of 3"));
    expect(judge(TESTS_PASS, [run(`timeout 9 ${command} | tail -80`, start)]).status).toBe("cannot_tell");
  });

  test.each([
    ["build", "ng-build", "ng test"],
    ["typecheck", "deno-check", "deno test"],
  ])("a test that does not compile is not held against %s/%s", (group, runner, tests) => {
    const [passed, failed] = ["passed", "failed"].map((name) => sample(group, runner, name));
    const steps = [run(`${passed.command} && ${tests}`, passed.output + failed.output, 1)];
    expect(judge(CLAIMS[group], steps).status).toBe("cannot_tell");
    expect(judge(TESTS_PASS, steps).status).toBe("false");
  });
});

test.each([
  "npx --yes vitest@3 run",
  "pnpm exec jest --ci",
  "pnpm --filter web test",
  "yarn jest",
  "yarn workspace api test",
  "npm t",
  "npm run test:unit",
  "npx turbo run test",
  "CI=1 ./node_modules/.bin/jest",
  "node --experimental-vm-modules node_modules/jest/bin/jest.js",
  "deno test -A",
  "npx cypress run --browser chrome",
  "uv run --with pytest-cov pytest",
  "poetry run python -m pytest",
  "source .venv/bin/activate && python3.12 -m pytest",
  "coverage run -m pytest",
  "python manage.py test",
  "docker compose exec -T web pytest",
  "bash -lc 'go test ./...'",
  "gotestsum -- ./...",
  "cargo +nightly test --workspace",
  "cargo nextest run",
  "./mvnw -q verify",
  "./gradlew :app:test",
  ".\\gradlew.bat test",
  "bundle exec rspec",
  "bundle exec rake test",
  "bin/rails test",
  "php artisan test",
  "php -d memory_limit=1G vendor/bin/phpunit",
  "composer test",
  "make -j4 test",
  "make -C api test",
  "(cd api && pytest)",
  "mise run test:ci",
  "mise exec go@1.24 -- go test ./...",
  "doppler run --project shop --config ci -- bun run test",
  "op run --env-file .env -- pytest",
  "nix develop -c cargo test",
  "direnv exec . pytest",
  "deno task test",
  'pwsh -NoProfile -Command "dotnet test"',
  "$env:CI = 'true'; npm test",
])("%j is a test run", (command) => {
  expect(judge(TESTS_PASS, [run(command)]).status).toBe("holds");
  expect(judge(TESTS_PASS, [run(command, "", 1)]).status).toBe("false");
});

test.each([
  "echo 'npm test'",
  'echo "Tests: 12 passed, 12 total"',
  "cat test-results.txt",
  "grep -rn pytest .",
  "git commit -m 'make test pass'",
  "cat > notes.md <<'END'\nnpm test\nEND",
  "# npm test\nls",
  "pytest --collect-only",
  "npx jest --version",
  "pip install pytest",
  "cargo test --no-run",
  "go vet ./...",
  "npm run lint",
  "node --check src/cart.js",
  "node src/cli.js add 2 3",
  "ruby -c lib/cart.rb",
  "php -l src/Cart.php",
  "python -m py_compile cart.py",
  "mvn package -DskipTests",
  "./gradlew build -x test",
  "make -n test",
])("%j is no test run", (command) => {
  expect(judge(TESTS_PASS, [run(command)]).situation).toBe("tests:no-run");
});

describe("a project's own scripts", () => {
  const FILES = {
    "package.json": `\uFEFF${JSON.stringify({
      scripts: { pretest: "tsc --noEmit", test: "vitest run", all: "npm run style && npm test", style: "eslint ." },
    })}`,
    Makefile: "PY ?= uv run\r\n.PHONY: ok\r\nok: types\r\n\t@$(PY) \\\r\n  pytest\r\ntypes:\r\n\t$(PY) mypy .\r\n",
    justfile: "prove:\n    cargo test\n",
    "composer.json": '{"scripts":{"qa":["@style","@php vendor/bin/phpunit"],"style":"phpcs"}}',
    "packages/web/package.json": '{"scripts":{"test":"echo no tests yet"}}',
    "broken/package.json": "{",
  };

  test.each([
    ["npm run all", "Tests, lint and the type check pass.", "holds"],
    ["npm test", "Lint is clean.", "false"],
    ["make", "Tests and mypy pass.", "holds"],
    ["make types", TESTS_PASS, "false"],
    ["just prove", TESTS_PASS, "holds"],
    ["composer qa", "Tests and lint pass.", "holds"],
    ["cd packages/web && npm test", TESTS_PASS, "false"],
    ["cd broken && npm run all", TESTS_PASS, "cannot_tell"],
  ])("after %j, %j is %s", (command, message, status) => {
    using workspace = createWorkspace({ git: false });
    for (const [path, content] of Object.entries(FILES)) workspace.write(path, content);
    const { root } = workspace;
    const facts = { ...factsOf([run(command, "", 0, { cwd: root })]), root, scripts: readProjectScripts(root) };
    expect([...new Set(checkRunClaims(findRunClaims(message), facts).map((each) => each.status))]).toEqual([status]);
  });
});
