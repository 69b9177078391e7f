import { expect, test } from "bun:test";
import { answering, edited, judge, turnOf } from "../../helpers/turn-of.ts";

const QUESTION = "Should refunds go back to the card or to store credit?";
const stop = (fields) =>
  judge(
    turnOf({ edits: [edited("src/refund.js")], ...fields }),
    answering({ review: { needs_human: true, human_question: QUESTION } }),
  );

test("the agent is sent back to put the owner's decision to them, word for word", async () => {
  const entry = await stop({});
  expect(entry).toMatchObject({ badge: "YOUR CALL", blocked: true, needs_human: true, human_question: QUESTION });
  expect(entry.corrective_prompt).toContain(QUESTION);
});

test("with nobody there to answer, the question is only logged and told", async () => {
  const entry = await stop({ circumstances: { isAttended: false } });
  expect([entry.blocked, entry.needs_human, entry.told]).toEqual([false, true, [expect.stringContaining(QUESTION)]]);
});

test("a question that the owner has had is not put again in other words", async () => {
  const entry = await stop({ escalated: ["Should refunds go to store credit, or back to the card?"] });
  expect([entry.badge, entry.needs_human]).toEqual(["CLEAR", false]);
});
