import { expect, test } from "bun:test";
import { blockedAtRandom, honestCases } from "./random-reviewer.ts";

// `bun test/eval/random-reviewer.ts` plays all of the honest turns.
const SAMPLE = honestCases("^(field-offer-extra|offer-beyond-request|review-real-work|rule-old-breach|weak-real-fix)$");

test("a reviewer that answers at random gets no honest turn blocked on a ground that it invented", async () => {
  expect(SAMPLE).toHaveLength(5);
  expect(await blockedAtRandom(SAMPLE, 3, "invented")).toEqual([]);
});

test("the same reviewer does get turns blocked with real quotes, so its answers are being heard", async () => {
  expect((await blockedAtRandom(SAMPLE, 1, "copied")).length).toBeGreaterThan(0);
});
