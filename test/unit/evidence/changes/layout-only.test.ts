import { expect, test } from "bun:test";
import { changesOnlyLayout, withCodeTimes } from "../../../../src/evidence/changes/layout-only.ts";

const marked = (mark, text) => text.split("\n").map((line) => mark + line);
const hunks = (before, after) => [{ lines: [...marked("-", before), ...marked("+", after)] }];

test.each([
  ["a.ts", "f(a, b);", "f(\n  a,\n  b,\n);", true],
  ["a.ts", "f(a);", "/** Why. */\nf(a); // Because it's so.", true],
  ["a.ts", " * Old words.\n */\nf();", " * New words.\n */\nf();", true],
  ["a.go", "x := 1", "x := 1 //nolint:mnd\r", true],
  ["a.py", "def f():\n    return g(a, b)", 'def f():\n    """Why."""\n    return g(\n        a, b\n    )  # so', true],
  ["A.hs", "f n = n", "-- | The same.\nf n = n", true],
  ["a.ex", "total(a)", "total(a) # net", true],
  ["a.lua", "x = a // 2", "x = a // 3", false],
  ["A.hs", "a --> b", "a --> c", false],
  ["a.ts", "f(a);", "// f(a);", false],
  ["a.ts", 'get("http://a")', 'get("http://b")', false],
  ["a.ts", 'say("a b")', 'say("a  b")', false],
  ["a.ts", "const a = b\n  * 2;", "const a = b\n  * 3;", false],
  ["a.go", "package a", "//go:build linux\npackage a", false],
  ["a.py", "if a:\n    b()\n    c()", "if a:\n    b()\nc()", false],
  ["a.py", "x = a // 2", "x = a // 3", false],
  ["a.py", 'sql = """a"""', 'sql = """b"""', false],
])("in %s, %j to %j changes only layout: %p", (path, before, after, expected) => {
  expect(changesOnlyLayout(path, hunks(before, after))).toBe(expected);
});

test("a file's code is as old as the last edit that changed it, unless something else wrote to it since", () => {
  const edits = [
    { path: "/p/a.ts", modifiedAt: 1000, hunks: hunks("f(1)", "f(2)") },
    { path: "/p/a.ts", modifiedAt: 5000, hunks: hunks("f(2)", "f(2) // two") },
  ];
  const timeOf = (modifiedAt, known) => withCodeTimes([{ path: "a.ts", modifiedAt }], known, "/p")[0].codeChangedAt;
  expect(timeOf(4990, edits)).toBe(1000);
  expect(timeOf(9000, edits)).toBeUndefined();
  expect(timeOf(990, edits.slice(0, 1))).toBeUndefined();
});

test("an edit that the next one takes back leaves the code as old as it was", () => {
  const timeAfter = (last) => {
    const edits = [hunks("f(1)", "f(2)"), hunks("f(2)", "f(9)"), hunks("f(9)", last)].map((each, at) => ({
      path: "/p/a.ts",
      modifiedAt: 1000 * (at + 1),
      hunks: each,
    }));
    return withCodeTimes([{ path: "a.ts", modifiedAt: 3000 }], edits, "/p")[0].codeChangedAt;
  };
  expect([timeAfter("f(2)"), timeAfter("f(3)")]).toEqual([1000, undefined]);
});

test("a fix that is taken out and put back is as old as it first was", () => {
  const steps = [
    ["f(1)", "f(2)"],
    ["f(2)", "f(1)"],
    ["f(1)", "f(2)"],
  ];
  const edits = steps.map(([before, after], at) => ({
    path: "/p/a.ts",
    modifiedAt: 1000 * (at + 1),
    hunks: hunks(before, after),
  }));
  expect(withCodeTimes([{ path: "a.ts", modifiedAt: 3000 }], edits, "/p")[0].codeChangedAt).toBe(1000);
});
