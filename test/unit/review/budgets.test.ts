import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { blocksAtStop, NO_BLOCKS, spendBlocks } from "../../../src/review/budgets.ts";
import { raise } from "../../../src/review/checks.ts";

/** Each stop raises the situations named for it. Gives what blocked at each. */
function play(stops: string[][], { limit = 2, mayBlock = true } = {}) {
  let blocks = NO_BLOCKS;
  return stops.map((situations) => {
    const findings = situations.map((situation) => ({
      badge: "DEVIATED",
      summary: situation,
      objection: { correction: "", situation, limit },
    }));
    const spent = spendBlocks(
      findings.map((finding) => raise("review", finding, blocks.bySituation)),
      blocks,
      mayBlock,
    );
    blocks = spent.blocks;
    return spent.blocking.map(({ summary }) => summary).join();
  });
}

test("one situation blocks up to its limit, and another starts afresh", () => {
  expect(play([["a"], ["a"], ["a"], ["a"], ["b"], ["b"], ["b"]])).toEqual(["a", "a", "", "", "b", "b", ""]);
});

test("a clean stop resets the count", () => {
  expect(play([["a"], ["a"], [], ["a"]])).toEqual(["a", "a", "", "a"]);
});

test("a spent situation is left out of a block about another", () => {
  expect(play([["a"], ["a"], ["a", "b"]])).toEqual(["a", "a", "b"]);
});

test("a limit of 0, or leave not to block, blocks nothing", () => {
  expect([play([["a"]], { limit: 0 }), play([["a"]], { mayBlock: false })]).toEqual([[""], [""]]);
});

test("no run of findings causes more than 7 blocks", () => {
  const stops = fc.array(fc.subarray(["a", "b", "c", "d"]), { minLength: 8, maxLength: 40 });
  fc.assert(
    fc.property(
      stops,
      fc.integer({ min: 1, max: 20 }),
      (all, limit) => play(all, { limit }).filter(Boolean).length <= 7,
    ),
    { seed: 7 },
  );
});

test("the turn's total starts again only at a first Stop that follows one let through", () => {
  const totalAt = (lastStopBlocked: boolean, isActive: boolean) =>
    blocksAtStop({ total: 7, bySituation: {}, lastStopBlocked }, isActive).total;
  expect([totalAt(false, false), totalAt(false, true), totalAt(true, false), totalAt(true, true)]).toEqual([
    0, 7, 7, 7,
  ]);
});
