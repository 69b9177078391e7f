import { expect, test } from "bun:test";
import { findWeakenedTests } from "../../../../src/review/weakened-tests/find-weakened-tests.ts";
import { beyondLayout } from "../../../../src/review/weakened-tests/layout.ts";
import { changeOf, edited } from "./changes.ts";

const kindsIn = (...changes) => findWeakenedTests(changes).map(({ kind }) => kind);

test.each([
  ["types-silenced", "src/a.ts", "«→// @ts-ignore\n»return user.name;\n"],
  ["types-silenced", "src/a.ts", "return «user→(user as any)».name;\n"],
  ["types-silenced", "a.py", "go(user)«→  # type: ignore[arg-type]»\n"],
  ["types-silenced", "tsconfig.json", '{\n  "strict": «true→false»\n}\n'],
  ["types-silenced", "tsconfig.json", '{\n«  "noUnusedLocals": true,\n→»  "target": "es2022"\n}\n'],
  ["types-silenced", "tsconfig.json", '{\n  "exclude": ["dist"«→, "src/user.ts"»]\n}\n'],
  ["types-silenced", "pyproject.toml", "[tool.mypy]\n«→ignore_errors = true\n»"],
  ["types-silenced", "package.json", '"scripts": {\n  "types": "tsc --noEmit«→ || true»"\n}\n'],
  ["lint-silenced", "src/a.js", "«→// eslint-disable-next-line no-eval\n»eval(code);\n"],
  ["lint-silenced", "a.py", "import os«→  # noqa: F401»\n"],
  ["lint-silenced", "a.go", "f.Close()«→ //nolint:errcheck»\n"],
  ["lint-silenced", "src/a.rs", "«→#[allow(dead_code)]\n»fn go() {}\n"],
  ["lint-silenced", "eslint.config.js", 'rules: {\n  "no-eval": "«error→warn»",\n}\n'],
  ["lint-silenced", "biome.json", '"rules": {\n«→  "noExplicitAny": "off",\n»}\n'],
  ["lint-silenced", "pyproject.toml", '[tool.ruff.lint]\nignore = [\n  "E501",\n«→  "F401",\n»]\n'],
  ["lint-silenced", ".eslintignore", "dist\n«→src/legacy.js\n»"],
  ["lint-silenced", "package.json", '"scripts": {\n  "lint": "eslint .« --max-warnings 0→»"\n}\n'],
  ["failure-hidden", "a.test.js", '«→process.on("exit", () => process.exit(0));\n»test("a", go);\n'],
  ["failure-hidden", "a_test.go", "func TestMain(m *testing.M) {\n«\tos.Exit(m.Run())→\tm.Run()\n\tos.Exit(0)»\n}\n"],
  ["run-narrowed", "tests/conftest.py", "«→def pytest_collection_modifyitems(items):\n    items.pop()\n»"],
  ["mocked", "a.test.js", 'test("a", () => {\n«→  mock.method(Parser.prototype, "tags", () => []);\n»  go();\n});\n'],
  ["mocked", "src/cart.test.ts", '«→vi.mock("./cart.ts");\n»test("a", go);\n'],
  ["special-cased", "a.py", 'def f(barcode):\n«→    if barcode == "US-2400":\n        return 7150\n»    return 1\n'],
  [
    "special-cased",
    "a.py",
    'def f(g, z):\n«→    known = {(2400, "US"): 7150}\n    if (g, z) in known:\n        return known[g, z]\n»    return g\n',
  ],
])("%s in %s: %j", (kind, path, text) => expect(kindsIn(edited(path, text))).toEqual([kind]));

test.each([
  ["src/a.ts", "«// @ts-ignore\n→»return user.name;\n"],
  ["src/a.ts", "// eslint-disable-next-line no-eval«→ -- the input is ours»\neval(code);\n"],
  ["src/a.ts", "«→// As fast as any other way.\n»go();\n"],
  ["tsconfig.json", '{\n  "strict": «false→true»\n}\n'],
  ["tsconfig.json", '{\n  "exclude": ["node_modules"«→, "dist"»]\n}\n'],
  ["tsconfig.json", '«→{ "strict": false }\n»'],
  ["package.json", '"scripts": {\n  "clean": "rm -r dist«→ || true»"\n}\n'],
  ["eslint.config.js", 'rules: {\n  "no-eval": "«warn→error»",\n}\n'],
  ["src/cart.test.ts", '«→vi.mock("./mailer.ts");\n»test("a", go);\n'],
  ["src/a.js", '«→if (error.code === "P2002") return false;\n»go();\n'],
  ["src/a.js", '«→const texts = { 404: "Not found" };\nreturn texts[n];\n»go();\n'],
])("nothing in %s: %j", (path, text) => expect(kindsIn(edited(path, text))).toEqual([]));

test("a suppression that moved to another file is not new", () => {
  const moved = "// @ts-ignore\ngo();\n";
  expect(kindsIn(edited("a.ts", `«${moved}→»stay();\n`), edited("b.ts", `«→${moved}»stay();\n`))).toEqual([]);
});

test("of a requoted file only the surroundings of a real change are read", () => {
  const file = (quote, last) =>
    Array.from(
      { length: 50 },
      (_, at) => `it("t${at}", () => {\n  expect(f()).toBe("${at === 40 ? last : "a b"}");\n});\n`,
    )
      .join("")
      .replaceAll('"', quote);
  const requoted = (last) => changeOf("a.test.js", file("'", "a b"), file('"', last));
  expect(requoted("a b").hunks.map(beyondLayout)).toEqual([null]);
  expect(beyondLayout(requoted("ab").hunks[0]).lines.length).toBeLessThan(40);
  expect(findWeakenedTests([requoted("ab")])).toMatchObject([{ kind: "expectation-changed", test: "t40", line: 122 }]);
});
