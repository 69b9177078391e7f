import { expect, test } from "bun:test";
import { settlingPassage } from "../../../../src/review/plan/plan-question.ts";

const DECISION = "Store **amounts** as `cents`.";

test.each([
  ["Store amounts as cents.", true, DECISION],
  ["Store amounts as cents.", false, null],
  ["Store amounts as floats.", true, null],
  ["amounts", true, null],
])("the quote %j, with answered %p, gives %j", (plan_quote, answered, passage) => {
  expect(settlingPassage({ answered, answer: "Use cents.", plan_quote }, `## Decisions\n- ${DECISION}\n`)).toBe(
    passage,
  );
});
