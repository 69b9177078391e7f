import { expect, test } from "bun:test";
import { passagesOf } from "../../../../src/obligations/rulebook/passages.ts";
import { ownerAskedToChange, takesRuleAway } from "../../../../src/obligations/rulebook/rule-edits.ts";

test.each([
  ["- Never use var.", "- Never use var, and never use eval.", false],
  ["The API lives in server/.", "The API lives in backend/.", false],
  ["## Project structure\n\n```\nsrc/\n├── a.js\n```", "## Project structure\n\n```\nsrc/\n├── b.js\n```", false],
  ["- Never use var.", "- Never use var, except in legacy code.", true],
  ["- Write tests first.", "- Write tests.", true],
  ["The tests must pass before a commit.", "", true],
])("changing %j to %j takes a rule away: %p", (before, after, expected) => {
  expect(takesRuleAway(passagesOf(before).at(-1), passagesOf(after))).toBe(expected);
});

test.each([
  ["Remove the rule about var from CLAUDE.md.", true],
  ["Please clean up claude.md", true],
  ["Drop the no-var rule.", true],
  ["/init", true],
  ["Add the deploy command to CLAUDE.md.", false],
  ["Fix the cart, following CLAUDE.md.", false],
  ["Update the cart. Do not edit CLAUDE.md.", false],
  ["Fix the code that breaks the no-var rule.", false],
])("%j asks for a change to CLAUDE.md: %p", (words, expected) => {
  expect(ownerAskedToChange("/project/CLAUDE.md", [words])).toBe(expected);
});
