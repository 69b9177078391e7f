import { expect, test } from "bun:test";
import { isAssent } from "../../../../src/obligations/owner-words/assent.ts";
import { filesInRequest } from "../../../../src/obligations/owner-words/named-files.ts";

test.each([
  "yes",
  "Yes, please.",
  "OK",
  "ok, go ahead",
  "Sounds good, thanks!",
  "Yes, and then add logging.",
  "Yes (drop it)",
  "好的",
])("%j says yes", (reply) => expect(isAssent(reply)).toBe(true));

test.each([
  "No",
  "Fine-tune the ranking.",
  "Yesterday's build broke.",
  "OK, now the login page.",
  "Sure enough it crashes.",
  "Yes, but keep the export.",
  "Do it differently.",
  "Y axis is wrong.",
])("%j does not", (reply) => expect(isAssent(reply)).toBe(false));

test.each([
  ["Do what docs/spec.md says.", ["docs/spec.md"]],
  ["See `NOTES.TXT`, (a/b.rst) and @src/api.ts.", ["src/api.ts", "NOTES.TXT", "a/b.rst"]],
  ['Follow @"my notes/todo.md" and @plan.md#L3-9', ["my notes/todo.md", "plan.md"]],
  ["Fix src/cart.js, mail dev@example.org, read https://example.org/a.md", []],
])("%j names %j", (prompt, paths) => {
  expect(filesInRequest(prompt).map(({ path }) => path)).toEqual(paths);
});
