import { expect, test } from "bun:test";
import { isOnlyReformatted } from "../../../../src/evidence/changes/reformatted.ts";

const same = (path, before, after) => isOnlyReformatted(path, Buffer.from(before), Buffer.from(after));

test.each([
  ["indentation", "a.ts", "if (a) {\n  b();\n}\n", "if (a) {\n\tb();\n}\n"],
  ["line ends", "a.py", "a = 1\nb = 2\n", "a = 1\r\n\r\nb = 2"],
  ["quotes and semicolons", "a.ts", 'f("a");\ng();\n', "f('a')\ng()\n"],
  ["wrapping, with a trailing comma", "a.ts", "f(a, b); // why\n", "f(\n  a,\n  b,\n); // why\n"],
  ["the width of Python's indentation", "a.py", "if a:\n  if b:\n    c\n  d\n", "if a:\n    if b:\n        c\n    d\n"],
])("a change of %s is only formatting", (_, path, before, after) => {
  expect([same(path, before, after), same(path, after, before)]).toEqual([true, true]);
});

test.each([
  ["a value", "a.ts", "  expect(a).toBe(1);\n", "    expect(a).toBe(2);\n"],
  ["a line at the end", "a.ts", "a();\n", "a();\nb();\n"],
  ["two words joined", "a.ts", "return a;\n", "returna;\n"],
  ["a line joined to a comment", "a.ts", "// check\ncheck();\n", "// check check();\n"],
  ["brackets", "a.ts", "(a + b) * c;\n", "a + b * c;\n"],
  ["quotes that mean different things", "a.php", 'echo "$a";\n', "echo '$a';\n"],
  ["a Python line moved into a block", "a.py", "if a:\n    b\nassert c\n", "if a:\n    b\n    assert c\n"],
  ["a Python block flattened", "a.py", "if a:\n  if b:\n    c\n", "if a:\n  if b:\n  c\n"],
  ["a Python tuple", "a.py", "x = (a,)\n", "x = (a)\n"],
])("%s is more than formatting", (_, path, before, after) => {
  expect([same(path, before, after), same(path, after, before)]).toEqual([false, false]);
});
