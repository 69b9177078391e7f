import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { blocksAfter, blocksAtStop, canBlock, NO_BLOCKS } from "../../../src/review/budgets.ts";

/** Each stop raises the situations named for it. Gives what blocked at each. */
function play(stops: string[][], { limit = 2, mayBlock = true, occasions = [] } = {}) {
  let blocks = NO_BLOCKS;
  return stops.map((situations, index) => {
    const occasion = occasions[index] ?? "stop";
    const findings = situations.map((situation) => ({
      check: "review",
      badge: "DEVIATED",
      summary: situation,
      objection: { correction: "", situation, limit },
    }));
    if (occasion === "stop") blocks = blocksAtStop(blocks, index > occasions.length);
    const blocking = findings.filter((finding) => canBlock(finding, mayBlock ? blocks : null, occasion));
    blocks = blocksAfter(blocks, findings, blocking, occasion);
    return blocking.map(({ summary }) => summary).join();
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
    blocksAtStop({ ...NO_BLOCKS, total: 7, lastStopBlocked }, isActive).total;
  expect([totalAt(false, false), totalAt(false, true), totalAt(true, false), totalAt(true, true)]).toEqual([
    0, 7, 7, 7,
  ]);
});

test("blocks at ticks and edits count towards the seven, and leave two for the Stop", () => {
  const occasions = ["edit", ...Array(8).fill("ticks")];
  const all = [...occasions, "s1", "s2", "s3", "s4"].map((name) => [name]);
  expect(play(all, { occasions }).filter(Boolean)).toEqual(["edit", "ticks", "ticks", "ticks", "ticks", "s1", "s2"]);
});

test("edits block up to the limit in a session, whatever they are about", () => {
  expect(play([["a"], ["b"], ["c"]], { occasions: ["edit", "edit", "edit"] })).toEqual(["a", "b", ""]);
});
