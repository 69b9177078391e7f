import { expect, test } from "bun:test";
import { filesNamedBy, ownerPointsAt } from "../../../../src/obligations/plans/owner-points-at.ts";
import { parsePlan } from "../../../../src/obligations/plans/parse-plan.ts";

const plan = parsePlan("First export the orders.\n\n- [ ] Refund cancelled orders\n");

test.each([
  ["Carry on.", true],
  ["Add the export module.", true],
  ["Customers keep writing in, so please refund their cancelled orders to the card today.", true],
  ["Fix the typo in the README title.", false],
  ["Review this branch and write your findings to review.md.", false],
])("%j points at the plan: %j", (prompt, right) => {
  expect(ownerPointsAt(plan, [prompt])).toBe(right);
});

test("the files that the owner names come latest first, with or without @", () => {
  expect(filesNamedBy(["See TODO.md.", "Execute @docs/plans/a.md"])).toEqual(["docs/plans/a.md", "TODO.md"]);
});
