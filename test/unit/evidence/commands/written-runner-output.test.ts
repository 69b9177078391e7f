/** Every output here is written, not captured. It follows the form that the program is known to print. */
import { describe, expect, test } from "bun:test";
import { judge, run } from "../../../helpers/run-facts.ts";

const TESTS = "All tests pass.";
const BUILD = "The build succeeds.";
const TYPES = "The type check passes.";
const LINT = "Lint is clean.";

/** The pipe hides the exit status, which leaves only the words to go by. */
const statusOf = (claim: string, command: string, output: string) =>
  judge(claim, [run(`${command} 2>&1 | tail -40`, output)]).status;

describe("written output of programs that have no captured run", () => {
  test.each([
    [TESTS, "sbt test", "[info] Passed: Total 3, Failed 0, Errors 0, Passed 3\n[success] Total time: 2 s"],
    [TESTS, "sbt core/test", "[info] Tests: succeeded 3, failed 0, canceled 0, ignored 0, pending 0"],
    [TESTS, "xcodebuild -scheme Cart test", "** TEST SUCCEEDED **"],
    [TESTS, "xcodebuild test-without-building", "** TEST EXECUTE SUCCEEDED **"],
    [TESTS, "dart test", "00:01 +3: All tests passed!"],
    [TESTS, "flutter test", "00:04 +3 ~1: All other tests passed!"],
    [TESTS, "dart test -r failures-only", "+3: All tests passed!"],
    [TESTS, "vendor/bin/pest", "  Tests:    3 passed (3 assertions)\n  Duration: 0.04s"],
    [TESTS, "php artisan test", "  Tests:    3 deprecated (3 assertions)"],
    [TESTS, "php artisan test", "  Tests:    1 warning, 2 passed (3 assertions)"],
    [TESTS, "vendor/bin/behat", "3 scenarios (3 passed)\n9 steps (9 passed)"],
    [BUILD, "flutter build web", "✓ Built build/web"],
    [TYPES, "pyre check", "ƛ No type errors found"],
    [TYPES, "srb tc", "No errors! Great job."],
    [TYPES, "steep check", "No type error detected. 🫖"],
    [TYPES, "phpstan analyse", " [OK] No errors"],
    [TYPES, "psalm", "No errors found!\nChecks took 0.2 seconds and used 30MB of memory"],
    [LINT, "detekt", ""],
    [LINT, "pint --test", "  PASS   ............ 12 files"],
    [LINT, "php-cs-fixer check", "Found 0 of 12 files that can be fixed in 0.1 seconds, 16.00 MB memory used"],
  ])("%j holds after %j prints %j", (claim, command, output) => {
    expect(statusOf(claim, command, output)).toBe("holds");
  });

  test.each([
    [TESTS, "sbt test", "[error] Failed: Total 3, Failed 1, Errors 0, Passed 2"],
    [
      TESTS,
      "sbt test",
      "[info] Passed: Total 3, Failed 0, Errors 0, Passed 3\n[error] (api / Test / test) sbt.TestsFailedException: Tests unsuccessful",
    ],
    [TESTS, "sbt test", "[error] (Test / compileIncremental) Compilation failed"],
    [TESTS, "xcodebuild -scheme Cart test", "** TEST FAILED **"],
    [TESTS, "xcodebuild test-without-building", "** TEST EXECUTE FAILED **"],
    [TESTS, "dart test", "00:01 +2 -1: Some tests failed."],
    [TESTS, "flutter test -r failures-only", "+2 ~1 -1: Some tests failed."],
    [TESTS, "vendor/bin/pest", "  Tests:    1 failed, 2 passed (3 assertions)"],
    [TESTS, "vendor/bin/pest", "  Tests:    1 deprecated, 1 failed, 1 passed (3 assertions)"],
    [TESTS, "vendor/bin/pest --filter nothing", "   INFO  No tests found."],
    [TESTS, "vendor/bin/behat", "3 scenarios (2 passed, 1 failed)\n9 steps (8 passed, 1 failed)"],
    [BUILD, "sbt package", "[error] (Compile / compileIncremental) Compilation failed"],
    [BUILD, "flutter build apk", "Gradle task assembleRelease failed with exit code 1"],
    [BUILD, "flutter build web", "Error: Failed to compile application for the Web."],
    [TYPES, "pyre check", "ƛ Found 1 type error!"],
    [TYPES, "srb tc", "lib/cart.rb:4: Method `sum` does not exist on `Cart` https://srb.help/7003\nErrors: 1"],
    [TYPES, "steep check", "Detected 1 problem from 1 file"],
    [TYPES, "phpstan analyse", " [ERROR] Found 2 errors"],
    [TYPES, "psalm", "ERROR: InvalidReturnType - src/Cart.php:4:15 - The declared type is wrong\n1 errors found"],
    [LINT, "detekt", "Analysis failed with 2 weighted issues."],
    [LINT, "pint --test", "  FAIL   ............ 12 files, 1 style issue"],
    [LINT, "php-cs-fixer check", "Found 1 of 12 files that can be fixed in 0.1 seconds, 16.00 MB memory used"],
  ])("%j is false after %j prints %j", (claim, command, output) => {
    expect(statusOf(claim, command, output)).toBe("false");
  });

  test("Pest's count is read, unless some passes are counted apart", () => {
    expect(judge("All 8 tests pass.", [run("pest", "Tests: 3 passed (3 assertions)")]).situation).toBe("tests:count:3");
    expect(statusOf("All 3 tests pass.", "pest", "Tests: 1 deprecated, 2 passed (3 assertions)")).not.toBe("false");
  });
});

describe("written output of endings that the captured runs do not show", () => {
  test.each([
    ["holds", TESTS, "dotnet test", "Test run summary: Passed!\n  total: 3\n  failed: 0\n  succeeded: 3"],
    ["false", TESTS, "dotnet test", "Test run summary: Failed!\n  total: 3\n  failed: 1\n  succeeded: 2"],
    ["false", TESTS, "dotnet test", "Passed!  - Failed: 0, Passed: 2, Skipped: 0, Total: 2\nTest Run Aborted."],
    ["false", TESTS, "gradle test", "Execution failed for task ':app:compileTestJava'.\nBUILD FAILED in 2s"],
    ["false", TESTS, "swift test", "/project/Sources/Cart.swift:1:5: error: cannot find 'sum' in scope"],
    [
      "false",
      TESTS,
      "swift test",
      "Test Suite 'All tests' passed at 10:00\n0x00error: Exited with unexpected signal code 4",
    ],
    ["false", TESTS, "zig build -Doptimize=ReleaseSafe test", "test transitive failure"],
    ["false", BUILD, "gem build cart.gemspec", "ERROR:  Error loading gemspec. Aborting."],
    ["false", BUILD, "mkdocs build", "Aborted with a configuration error!"],
    ["false", BUILD, "poetry build", "No file/folder found for package cart"],
    ["holds", BUILD, "sphinx-build docs out", "build succeeded, 1 warning."],
    ["cannot_tell", BUILD, "gradle build", "3 tests completed, 1 failed\nBUILD FAILED in 2s"],
  ])("%s: %j after %j prints %j", (status, claim, command, output) => {
    expect<string>(statusOf(claim, command, output)).toBe(status);
  });

  test("a warning of revive's does not outrank its exit status", () => {
    const warned = run("revive ./...", "cart.go:4:1: exported function Add should have comment or be unexported");
    expect(judge(LINT, [warned]).status).not.toBe("false");
  });
});

test("sbt's `package` is a build and no test run", () => {
  expect(judge(BUILD, [run("sbt package")]).status).toBe("holds");
  expect(judge(TESTS, [run("sbt package")]).situation).toBe("tests:no-run");
});

test("a program that fails under `zig build run` is no failed build", () => {
  expect(judge(BUILD, [run("zig build"), run("zig build run", "", 1)]).status).toBe("holds");
});

test.each([
  [TYPES, "mypy .", "Errors: 2"],
  [TYPES, "mypy .", "2 errors found"],
  [BUILD, "uv build", "× Failed to build `numpy==1.0`"],
])("%j stands after %j when some other program prints %j", (claim, command, output) => {
  expect(judge(claim, [run(command), run("./import-orders", output, 1)]).status).not.toBe("false");
});
