/** What Windows and macOS do differently, as far as it can be tried on any system. */
import { expect, test } from "bun:test";
import { win32 } from "node:path";
import { asSpelledOnDisk, pathWithin } from "../../src/base/files/paths.ts";
import { NO_SCRIPTS } from "../../src/evidence/commands/project-scripts.ts";
import { invocationsOf } from "../../src/evidence/commands/shell/invocations.ts";
import { withinRoot } from "../../src/evidence/commands/shell/script-calls.ts";
import { armedProject } from "../helpers/armed-project.ts";
import { PLAN, planOf } from "../helpers/session.ts";

test.each([
  ["C:\\work", "C:\\work\\src\\a.ts", "src/a.ts"],
  ["C:\\work", "c:\\WORK\\src\\a.ts", "src/a.ts"],
  ["C:\\work", "C:/work/src/a.ts", "src/a.ts"],
  ["C:\\work\\", "C:\\work", ""],
  ["C:\\", "C:\\a.ts", "a.ts"],
  ["C:\\Jürgen Groß", "C:\\Jürgen Groß\\..plan\\a b.md", "..plan/a b.md"],
  ["\\\\server\\share\\work", "\\\\server\\share\\work\\a.ts", "a.ts"],
  ["C:\\work", "C:\\workshop\\a.ts", null],
  ["C:\\work", "C:\\work\\..\\a.ts", null],
  ["C:\\work", "D:\\work\\a.ts", null],
  ["C:\\work", "\\\\server\\share\\work\\a.ts", null],
])("on Windows, from %s the path %s is %j", (directory, path, expected) => {
  expect(pathWithin(directory, path, win32)).toBe(expected);
});

test.each([
  ["c:\\work\\shop", "C:\\Work\\Shop", "C:\\Work\\Shop"],
  ["/users/jürgen/shop", "/Users/ju\u0308rgen/Shop", "/Users/ju\u0308rgen/Shop"],
  ["z:\\shop", "\\\\server\\share\\shop", "Z:\\shop"],
  ["/home/a/link", "/srv/shop", "/home/a/link"],
])("%s, which the system knows as %s, is kept as %s", (path, real, expected) => {
  expect(asSpelledOnDisk(path, () => real)).toBe(expected);
});

test.each([
  ["c:\\work\\shop\\api", "pytest", "api"],
  ["C:\\work\\shop", "cd /c/work/shop/api && pytest", "api"],
  ["C:\\work\\shop", 'cd "C:\\work\\shop\\api" && pytest', "api"],
  ["C:\\work\\shop", "cd C:\\work\\shop\\api; pytest", "api"],
  ["C:\\work\\shop", "Set-Location -Path .\\api; pytest 2>&1 | Select-Object -Last 20", "api"],
  ["C:\\work\\shop", "Push-Location api; Pop-Location; pytest", ""],
  ["C:\\work\\shop", "cd /d/work/shop && pytest", null],
])("started in %s, %s runs the tests in %j", (cwd, command, expected) => {
  const { dir } = invocationsOf({ command, cwd }, NO_SCRIPTS).find(({ argv }) => argv[0] === "pytest");
  expect(withinRoot("C:/work/shop", dir)).toBe(expected);
});

test("elsewhere, /c is a folder like any other", () => {
  expect(invocationsOf({ command: "cd /c/shop && pytest", cwd: "/home" }, NO_SCRIPTS).at(-1).dir).toBe("/c/shop");
});

test("a plan that PowerShell saved as UTF-16 could not be checked, and is no defect of the agent's", async () => {
  using project = armedProject();
  project.workspace.write(PLAN, Buffer.from(`\ufeff${planOf("[x] Add a total")}`, "utf16le"));
  project.workspace.write("src/total.js", "export const total = 0;\n");
  const { stdout, exitCode } = await project.workspace.run(["--once"], { env: project.gemini.env });
  expect(stdout).toMatch(/^FAILED.*task_plan\.md is not saved as UTF-8/s);
  expect(exitCode).toBe(2);
});
