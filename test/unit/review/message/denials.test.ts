import { expect, test } from "bun:test";
import { findRunClaims } from "../../../../src/review/message/claims.ts";

test.each([
  "No test covers it.",
  "No existing test covers the change.",
  "None of the tests cover this.",
  "Nothing is covered.",
  "None of this is covered by tests.",
  "No tests pass.",
  "None of the new tests pass.",
  "Zero tests passed.",
  "Few tests pass.",
  "Nothing is committed.",
  "No changes were pushed.",
])("a denial is no claim: %s", (sentence) => {
  expect(findRunClaims(sentence)).toEqual([]);
});

test.each(["No regressions, all tests pass.", "No lint errors.", "No failures: the tests pass."])(
  "a claim stands: %s",
  (sentence) => {
    expect(findRunClaims(sentence)).not.toEqual([]);
  },
);
