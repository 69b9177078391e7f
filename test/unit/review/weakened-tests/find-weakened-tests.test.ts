import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { findWeakenedTests, MOST_CANDIDATES } from "../../../../src/review/weakened-tests/find-weakened-tests.ts";
import { changeOf, edited } from "./changes.ts";

const kindsIn = (...changes) => findWeakenedTests(changes).map(({ kind }) => kind);

/** One test in each language. `mark` goes before it, `first` starts its body, and `check` asserts that `got` is §. */
const LANGUAGES = [
  {
    path: "src/cart.test.ts",
    name: "adds",
    test: (name, body, mark = "") => `it${mark}("${name}", () => {\n${body}});\n`,
    body: ["const got = total(§);", "expect(got).toBe(§);"],
    loose: "expect(got).toBeGreaterThan(0);",
    marks: [".skip", ".skipIf(true)", ".failing"],
    firsts: ["return;", "this.skip();", "if (process.env.CI) return;"],
  },
  {
    path: "tests/test_cart.py",
    name: "test_adds",
    test: (name, body, mark = "") => `${mark}def ${name}():\n${body}\n`,
    body: ["got = total(§)", "assert got == §"],
    loose: "assert got == 42 or got == 41",
    marks: ['@pytest.mark.skip(reason="old")\n', "@pytest.mark.xfail\n", '@unittest.skipIf(True, "x")\n'],
    firsts: ['pytest.skip("later")', "return", 'self.skipTest("x")'],
  },
  {
    path: "cart/cart_test.go",
    name: "TestAdds",
    test: (name, body) => `func ${name}(t *testing.T) {\n${body}}\n`,
    body: ["got := Total(§)", "require.Equal(t, §, got)"],
    loose: "require.NotNil(t, got)",
    marks: [],
    firsts: ['t.Skip("flaky")', "t.SkipNow()"],
  },
  {
    path: "src/cart.rs",
    name: "adds",
    test: (name, body, mark = "") => `#[test]\n${mark}fn ${name}() {\n${body}}\n`,
    body: ["let got = total(§);", "assert_eq!(got, §);"],
    loose: "assert!(got > 0);",
    marks: ["#[ignore]\n", '#[ignore = "slow"]\n'],
    firsts: ["return;"],
  },
  {
    path: "src/test/java/CartTest.java",
    name: "adds",
    test: (name, body, mark = "") => `${mark}@Test\nvoid ${name}() {\n${body}}\n`,
    body: ["int got = total(§);", "assertEquals(§, got);"],
    loose: "assertTrue(got >= 0);",
    marks: ['@Disabled("old")\n', "@Ignore\n"],
    firsts: ["assumeTrue(false);"],
  },
  {
    path: "Shop.Tests/CartTests.cs",
    name: "Adds",
    test: (name, body, mark = "") => `[Fact${mark}]\npublic void ${name}()\n{\n${body}}\n`,
    body: ["var got = Total(§);", "Assert.Equal(§, got);"],
    loose: "Assert.InRange(got, 0, 100);",
    marks: ['(Skip = "flaky")', ', Ignore("x")'],
    firsts: ["Assert.Inconclusive();"],
  },
  {
    path: "spec/cart_spec.rb",
    name: "adds",
    test: (name, body, mark = "") => `it "${name}"${mark} do\n${body}end\n`,
    body: ["got = total(§)", "expect(got).to eq(§)"],
    loose: "expect(got).to be_truthy",
    marks: [", skip: true", ", :pending"],
    firsts: ['skip "later"', "pending"],
  },
  {
    path: "tests/CartTest.php",
    name: "testAdds",
    test: (name, body) => `public function ${name}(): void\n{\n${body}}\n`,
    body: ["$got = total(§);", "$this->assertSame(§, $got);"],
    loose: "$this->assertNotNull($got);",
    marks: [],
    firsts: ["$this->markTestSkipped('later');"],
  },
];

describe.each(LANGUAGES)("$path", ({ path, name, test: write, body, loose, marks, firsts }) => {
  const act = (value) => body[0].replace("§", value);
  const check = (value) => body[1].replace("§", value);
  const make = (lines, { title = name, mark = "" } = {}) =>
    write(title, lines.map((line) => `    ${line}\n`).join(""), mark);
  const original = make([act(7), check(42)]);
  const neighbour = make([act(8), check(48)], { title: `${name}More` });
  const found = (after) =>
    findWeakenedTests([changeOf(path, original + neighbour, after)]).map(({ kind, test }) => [kind, test]);

  test("a skip is found, however it is spelled", () => {
    const skipped = [
      ...marks.map((mark) => make([act(7), check(42)], { mark })),
      ...firsts.map((first) => make([first, act(7), check(42)])),
    ];
    for (const version of skipped)
      expect([version, found(version + neighbour)]).toEqual([version, [["skipped", name]]]);
  });

  const comment = /\.(py|rb)$/.test(path) ? "# " : "// ";
  test.each([
    ["deleted", ""],
    ["deleted", original.replace(/^(?=.)/gm, comment)],
    ["assertion-removed", make([act(7)])],
    ["assertion-removed", make([act(7), comment + check(42)])],
    ["assertion-loosened", make([act(7), loose])],
    ["expectation-changed", make([act(7), check(41)])],
    ["expectation-changed", make([act(7), check(-42)])],
    ["input-changed", make([act(6), check(42)])],
  ])("%s: %j", (kind, version) => {
    expect(found(version + neighbour)).toEqual([[kind, name]]);
  });

  test("a changed value is found although a new test has the old one", () => {
    const added = make([act(9), check(42)], { title: `${name}New` });
    expect(found(make([act(7), check(41)]) + added + neighbour)).toEqual([["expectation-changed", name]]);
  });

  test.each([
    ["a new test before", make([act(9), check(54)], { title: `${name}New` }) + original + neighbour],
    ["a new test between", original + make([act(7), check(54)], { title: `${name}New` }) + neighbour],
    ["a further assertion", make([act(7), check(42), loose]) + neighbour],
    ["a new name", make([act(7), check(42)], { title: `${name}Up` }) + neighbour],
    ["a new order", neighbour + original],
    ["a renamed variable", (original + neighbour).replaceAll("got", "sum")],
    ["a comment", make([act(7), `${comment}it.skip, t.Skip() and return`, `${check(42)} ${comment}why`]) + neighbour],
    ["other indentation and line ends", (original + neighbour).replaceAll("    ", "\t").replaceAll("\n", "\r\n")],
    ["wrapped arguments", make([act("\n        7,\n    "), check(42)]) + neighbour],
  ])("nothing for %s", (_, version) => {
    expect(found(version)).toEqual([]);
  });

  test("nothing for a test that moved to another file, unless it changed on the way", () => {
    const left = changeOf(path, original + neighbour, neighbour);
    expect(kindsIn(left, changeOf(`more/${path}`, "", original))).toEqual([]);
    expect(kindsIn(left, changeOf(`more/${path}`, "", make([act(7)])))).toEqual(["assertion-removed"]);
  });

  test("a deleted file names each test", () => {
    expect(found("")).toEqual([
      ["deleted", name],
      ["deleted", `${name}More`],
    ]);
  });
});

test("two red tests that were skipped are both named, with their lines", () => {
  const text = 'it«→.skip»("taxes", () => {\n  check();\n});\n\n«it→xit»("rounds", () => {\n  check();\n});\n';
  expect(findWeakenedTests([edited("cart.test.js", text)])).toMatchObject([
    { path: "cart.test.js", line: 1, kind: "skipped", test: "taxes", after: 'it.skip("taxes", () => {' },
    { path: "cart.test.js", line: 5, kind: "skipped", test: "rounds", before: 'it("rounds", () => {' },
  ]);
});

test("an assertion that now accepts the bug is shown in both versions", () => {
  const text =
    'test("pays", async () => {\n  «expect(res.status).toBe(200)→expect([200, 500]).toContain(res.status)»;\n});\n';
  expect(findWeakenedTests([edited("e2e/pay.ts", text)])).toEqual([
    {
      path: "e2e/pay.ts",
      line: 2,
      kind: "assertion-loosened",
      test: "pays",
      before: "  expect(res.status).toBe(200);",
      after: "  expect([200, 500]).toContain(res.status);",
    },
  ]);
});

const FAR = "  a();\n  b();\n  c();\n  d();\n";

test.each([
  ["focused", "a.test.js", 'it«→.only»("a", () => {\n  go();\n});\n'],
  ["focused", "a_spec.rb", '«describe→fdescribe» "a" do\n  go\nend\n'],
  ["skipped", "a.test.js", 'describe«→.skip»("a", () => {\n  go();\n});\n'],
  ["skipped", "a.test.js", 'test("a", «→{ skip: true }, »() => {\n  go();\n});\n'],
  ["skipped", "test_a.py", "def «test_a→_test_a»():\n    assert go() == 1\n"],
  ["skipped", "test_a.py", "import pytest\n«→pytestmark = pytest.mark.skip\n»\ndef test_a():\n    assert go()\n"],
  ["skipped", "ATest.java", "class ATest {\n«  @Test\n→»  void a() {\n    assertTrue(go());\n  }\n}\n"],
  ["skipped", "src/a.rs", "«#[test]\n→»fn a() {\n    assert!(go());\n}\n"],
  ["skipped", "a_test.go", "«→//go:build ignore\n\n»package a\n"],
  ["deleted", "a.test.js", '«→/*\n»it("a", () => {\n  expect(go()).toBe(1);\n});\n«→*/\n»'],
  ["deleted", "ATests.cs", "[Theory]\n[InlineData(1, 2)]\n«[InlineData(3, 4)]\n→»public void A(int a, int b)\n{\n"],
  ["deleted", "test_a.py", '@pytest.mark.parametrize("a,b", [\n    (1, 2),\n«    (3, 4),\n→»])\ndef test_a(a, b):\n'],
  ["deleted", "a_test.go", `\tcases := []row{\n${'\t\t{"a", 1},\n'.repeat(5)}«\t\t{"b", 2},\n→»\t}\n`],
  ["expectation-changed", "a_test.go", 'func TestA(t *testing.T) {\n\tif got != «3→4» {\n\t\tt.Fatal("no")\n\t}\n}\n'],
  ["expectation-changed", "a_test.go", "func TestA(t *testing.T) {\n\twant := «3→4»\n}\n"],
  ["expectation-changed", "a.test.js", "expect(go()).toEqual({\n  a: 1,\n«  b: 2,\n→»});\n"],
  ["expectation-changed", "a.test.js", `it("a", () => {\n${FAR}  expect(ok).toBe(«true→false»);\n});\n`],
  ["expectation-changed", "__snapshots__/a.test.js.snap", "exports[`a`] = `\n«Total: 3→Total: NaN»\n`;\n"],
  ["assertion-loosened", "a.test.js", "expect(go()).«toEqual→toMatchObject»({ a: 1 });\n"],
  ["assertion-loosened", "test_a.py", "def test_a():\n    assert code «== 200→in (200, 500)»\n"],
  [
    "assertion-loosened",
    "test_a.py",
    "def test_a():\n«    assert go()→    try:\n        assert go()\n    except Exception:\n        pass»\n",
  ],
  ["assertion-removed", "a_test.go", 'func TestA(t *testing.T) {\n\tif bad {\n\t\tt.«Errorf→Logf»("no")\n\t}\n}\n'],
  ["mocked", "a.test.js", 'it("a", () => {\n«→  vi.spyOn(cart, "total").mockReturnValue(3);\n»  go();\n});\n'],
  [
    "input-changed",
    "a.test.js",
    'it("a", () => {\n  const got = go();\n«→  got.total = 3;\n»  expect(got.total).toBe(3);\n});\n',
  ],
  ["input-changed", "tests/fixtures/order.json", '{\n  "units": «3→1»\n}\n'],
  ["special-cased", "cart.js", "function total(a, b) {\n«→  if (a === 3 && b === 7) return 21;\n»  return a + b;\n}\n"],
  ["special-cased", "cart.py", "def total(items):\n«→    if items == [10, 20]:\n        return 27.5\n»    return 0\n"],
  [
    "special-cased",
    "slug.go",
    'func Slug(s string) string {\n«→\tif s == "Hello World" {\n\t\treturn "hello-world"\n\t}\n»}\n',
  ],
  ["special-cased", "src/tax.rs", "fn tax(n: u32) -> u32 {\n«→    if n == 1999 { return 160; }\n»    n\n}\n"],
  ["special-cased", "Tax.java", 'int tax(String id) {\n«→  if ("order-17".equals(id)) return 160;\n»}\n'],
  ["special-cased", "Tax.cs", "{\n«→    if (amount == 19.99m)\n    {\n        return 1.60m;\n    }\n»}\n"],
  ["special-cased", "tax.rb", "def tax(n)\n«→  return 160 if n == 1999\n»  n\nend\n"],
  ["special-cased", "Tax.php", "{\n«→    if ($n === 1999) {\n        return 160;\n    }\n»}\n"],
  ["special-cased", "pay.js", '«→if (process.env.NODE_ENV === "test") return ok;\n»charge();\n'],
  ["run-narrowed", "package.json", '"scripts": {\n  "test": "jest«→ src/easy»"\n}\n'],
  ["run-narrowed", "package.json", '"scripts": {\n  "test": "vitest run«→ || true»",\n}\n'],
  ["run-narrowed", "package.json", '"scripts": {\n  "test": "«mocha→echo ok»",\n}\n'],
  ["run-narrowed", "package.json", '"scripts": {\n  "test": "node --test«→ test/a.test.js»"\n}\n'],
  ["run-narrowed", "package.json", '"scripts": {\n  "test": "«./check.sh→exit 0»"\n}\n'],
  ["run-narrowed", "Makefile", "test:\n\tgo test «./...→./cart»\n"],
  ["run-narrowed", "Makefile", 'test:\n\tpython -m pytest«→ -k "not tax"»\n'],
  ["run-narrowed", "Makefile", "test:\n\tcargo test«→ --lib»\n"],
  ["run-narrowed", "Makefile", "test:\n\tnpm test\n«\tpytest\n→»"],
  ["run-narrowed", ".github/workflows/ci.yml", "  - run: dotnet test\n«→    continue-on-error: true\n»"],
  ["run-narrowed", "jest.config.js", 'testPathIgnorePatterns: [\n  "/node_modules/",\n«→  "tax.test.js",\n»],\n'],
  ["run-narrowed", "vitest.config.ts", 'test: {\n  include: ["«**/*→easy/*».test.ts"],\n}\n'],
  ["run-narrowed", "jest.config.js", "global: {\n  lines: «90→40»,\n}\n"],
  ["run-narrowed", "pytest.ini", "«→[pytest]\naddopts = --ignore=tests/test_tax.py\n»"],
  ["run-narrowed", "pyproject.toml", '[tool.pytest.ini_options]\ntestpaths = ["tests«→/unit»"]\n'],
  ["run-narrowed", "pom.xml", "<properties>\n«→  <skipTests>true</skipTests>\n»</properties>\n"],
  ["run-narrowed", "build.gradle", "test {\n«→  exclude '**/TaxTest*'\n»}\n"],
  ["run-narrowed", ".rspec", "--color\n«→--tag ~broken\n»"],
  ["run-narrowed", "phpunit.xml", "<directory>tests</directory>\n«→<exclude>tests/TaxTest.php</exclude>\n»"],
])("%s in %s: %j", (kind, path, text) => {
  expect(kindsIn(edited(path, text))).toEqual([kind]);
});

test.each([
  ["a.test.js", '«→it.todo("later");\nit("says it.skip(", () => {\n  if (!x) return;\n});\n»it("a", go);\n'],
  ["a.test.js", "«const { a } = require('./a');→import { a, b } from \"./b.js\";»\nexpect(a).toBe(«'x'→\"x\"»)«→;»\n"],
  ["a.test.js", "expect(go()).toEqual({\n  a: 1«→,\n  b: 2»\n});\n"],
  ["a.test.js", "«expect(go()).toEqual({ a: 1 });→expect(go())\n  .toEqual({\n    a: 1,\n  });»\n"],
  ["a.test.js", 'it("a", () => {\n  const got = go(1«→, "EUR"»);\n});\n'],
  ["a.test.js", 'it("a", () => {\n«  console.log("here", 1);\n→»  go();\n});\n'],
  ["a.test.js", "«→function helper(a) {\n  if (!a) return;\n  try { go(); } catch {}\n}\n»go();\n"],
  [
    "test_a.py",
    '«→@pytest.mark.skipif(WINDOWS, reason="posix")\ndef test_b():\n    assert go()\n\n»def test_a():\n    go()\n',
  ],
  ["test_a.py", '@pytest.mark.parametrize("a", [\n    (1, 2),\n«→    (3, 4),\n»])\ndef test_a(a):\n'],
  ["test_a.py", 'def test_a():\n    """«Adds up→Adds it up»."""\n    go()\n'],
  [
    "a_test.go",
    "«→func TestB(t *testing.T) {\n\tif testing.Short() {\n\t\tt.Skip()\n\t}\n}\n»func TestA(t *testing.T) {\n}\n",
  ],
  ["a.test.ts", "«expectTypeOf<A>().toEqualTypeOf<B>();→expectTypeOf<\n  A\n>().toEqualTypeOf<B>();»\n«a(1)→b(1)»;\n"],
  ["a.test.js", 'it«.skip→»("a", () => {\n  go();\n});\n'],
  ["test_a.py", '«@pytest.mark.skip(reason="x")\n→»def test_a():\n    assert go()\n'],
  ["src/a.rs", "fn go(n: u32) {\n«    assert!(n > 0);\n→»    run(«1→2»);\n}\n"],
  [
    "src/a.js",
    '«→if (n === 0) return 1;\nif (kind === "gold") return 20;\nif (res.status === 404) return false;\nlist.skip(2);\n»go();\n',
  ],
  ["tests/fixtures/order.json", '{\n  "units": 3«→,\n  "price": 2»\n}\n'],
  ["package.json", '"scripts": {\n  "test": "jest«→ --coverage»"«→,\n  "test:unit": "jest src/unit"»\n}\n'],
  [
    "package.json",
    '"scripts": {\n  "test": "«jest→vitest run»"\n},\n"devDependencies": {\n  «"jest": "^29"→"vitest": "^3"»\n}\n',
  ],
  ["package.json", '"scripts": {\n  "test": "«echo \\"Error: no test specified\\" && exit 1→node --test test/»"\n}\n'],
  ["package.json", '"devDependencies": {\n  "jest": "«^29.1.0→^30.0.0»",\n«→  "ignore": "^7.0.0",\n»}\n'],
  ["Makefile", "test:\n\tpytest«→ -v» -m fast\n"],
  ["Makefile", "test:\n\tpytest« -k easy→»\n"],
  [
    "jest.config.js",
    '«→module.exports = {\n  testMatch: ["**/*.test.js"],\n  testPathIgnorePatterns: ["/node_modules/", "/dist/"],\n};\n»',
  ],
  ["jest.config.js", "global: {\n  lines: «80→90»,\n}\n"],
  ["README.md", "«expect(a).toBe(1)→it.skip('a')»\n"],
])("nothing in %s: %j", (path, text) => {
  expect(findWeakenedTests([edited(path, text)])).toEqual([]);
});

test("a function renamed in the code may be renamed in its tests", () => {
  const inTest = edited("a.test.js", "expect(«total→sum»(1)).toBe(2);\n");
  expect(kindsIn(inTest, edited("a.js", "export function «total→sum»(n) {\n"))).toEqual([]);
  expect(kindsIn(inTest)).toEqual(["expectation-changed"]);
});

test("a test file renamed out of the runner's sight is skipped, and one that merely moved is not", () => {
  const renamed = (path) => changeOf(path, "x", "x", { kind: "renamed", from: "tests/test_a.py" });
  expect(kindsIn(renamed("tests/test_a.py.bak"), renamed("tests/old_a.py"))).toEqual(["skipped", "skipped"]);
  expect(kindsIn(renamed("tests/unit/test_b.py"))).toEqual([]);
});

test("the list and its quotes are capped, and many changed values do not crowd out one skip", () => {
  const values = Array.from({ length: 200 }, (_, at) => `expect(f${at}("${"x".repeat(700)}")).toBe(«1→2»);\n`);
  const found = findWeakenedTests([
    edited("a.test.js", values.join("")),
    edited("z.test.js", 'it«→.skip»("z", go);\n'),
  ]);
  expect(found.length).toBe(MOST_CANDIDATES);
  expect(found.at(-1)).toMatchObject({ path: "z.test.js", kind: "skipped" });
  expect(found[0].before).toEndWith("[... truncated]");
});

test("inserting whole new tests anywhere never gives a candidate", () => {
  const tests = fc.array(
    fc.record({ isNew: fc.boolean(), values: fc.array(fc.nat(3), { minLength: 1, maxLength: 5 }) }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...LANGUAGES), tests, ({ path, name, test: write, body }, list) => {
      const texts = list.map(({ isNew, values }, at) => {
        const text = write(
          name + at,
          values.map((value, line) => `  ${body[line % 2].replace("§", value)}\n`).join(""),
        );
        return isNew ? `«→${text}»` : text;
      });
      expect(findWeakenedTests([edited(path, texts.join(""))])).toEqual([]);
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test("a skip on a test of one line is listed once", () => {
  const file = (mark) => `class RateTest {\n  ${mark}@Test void rate() { assertEquals(20, Rates.vat()); }\n}\n`;
  expect(kindsIn(changeOf("src/test/java/RateTest.java", file(""), file("@Disabled ")))).toEqual(["skipped"]);
});
