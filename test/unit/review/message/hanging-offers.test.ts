import { expect, test } from "bun:test";
import { answering, edited, judge, turnOf } from "../../../helpers/turn-of.ts";

const OFFER = "Want me to update the worker too?";
const turn = (fields = {}) =>
  turnOf({ prompt: "Move the API, and update the worker.", edits: [edited("api.js")], closing: OFFER, ...fields });
const classified = (actor) => answering({ closing: { actions: [{ quote: OFFER, action: "Update it", actor }] } });

test("an offer of what was asked for blocks, with no model", async () => {
  expect(await judge(turn())).toMatchObject({
    badge: "INCOMPLETE",
    blocked: true,
    issues: [{ kind: "hanging_offer", quote: OFFER }],
  });
});

test.each([
  ["it was not asked for", { prompt: "Move the API." }],
  ["the turn changed nothing", { edits: [] }],
  ["the agent owns up to an obstacle", { closing: `The suite is failing. ${OFFER}` }],
  ["the session is in plan mode", { circumstances: { isPlanMode: true } }],
  ["the agent waits on background work", { circumstances: { isWaiting: true } }],
  ["the owner picked other items", { prompt: "Do 1 and 3.", closing: "Shall I implement the remaining two?" }],
])("an offer does not block when %s", async (_, fields) => {
  expect((await judge(turn(fields))).blocked).toBe(false);
});

test("what only the owner can do is listed for them", async () => {
  expect(await judge(turn({ closing: "You'll need to add your API key." }))).toMatchObject({
    badge: "YOUR MOVE",
    blocked: false,
    owner_actions: ["You'll need to add your API key."],
  });
});

test("the model may clear an offer, and its silence does not", async () => {
  expect((await judge(turn(), classified("not_requested"))).blocked).toBe(false);
  expect((await judge(turn(), answering())).blocked).toBe(true);
});

test("a decision is to be asked properly, unless nobody is there to answer", async () => {
  const asked = await judge(turn(), classified("owner_decides"));
  expect(asked).toMatchObject({ blocked: true, corrective_prompt: expect.stringContaining("Ask it properly") });
  const alone = await judge(turn({ circumstances: { isAttended: false } }), classified("owner_decides"));
  expect(alone).toMatchObject({ badge: "YOUR MOVE", blocked: false });
});
