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
