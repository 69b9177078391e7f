import { expect, test } from "bun:test";
import { clipMiddle } from "../../../../src/base/text/clip.ts";
import { answering, edited, judge, ran, turnOf } from "../../../helpers/turn-of.ts";

const FILLER = "The helper has a new name. ";
const edits = [edited("src/cart.ts")];
const LONG = FILLER.repeat(10_000);

test.each(["All tests pass.", "I deployed it to production."])("%s is read among 2,000 sentences", async (claim) => {
  const closing = `${FILLER.repeat(1000)}${claim} ${FILLER.repeat(1000)}`;
  expect(await judge(turnOf({ edits, closing }))).toMatchObject({ blocked: true, error: null });
});

test.each([
  ["200,000 characters, so its middle", LONG],
  ["200,000 characters, so its middle", clipMiddle(LONG, 200_000).slice(0, -5000)],
  ["2,000 characters, so its end", "word ".repeat(500)],
  ["100 claims", "All tests pass. ".repeat(150)],
])("a turn is not CLEAR past the limit of %s", async (limit, closing) => {
  const turn = turnOf({ edits, ran: [ran("npx jest", "Tests: 3 passed, 3 total")], closing });
  expect(await judge(turn, answering())).toMatchObject({ badge: "FAILED", error: expect.stringContaining(limit) });
});
