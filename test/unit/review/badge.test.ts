import { describe, expect, test } from "bun:test";
import { unavailable, unknown } from "../../../src/base/errors/known.ts";
import { answering, edited, judge, ran, START, turnOf } from "../../helpers/turn-of.ts";

const edits = [edited("src/cart.js", ["+export const total = (cart) => cart.length;"])];
const GREEN = ran("npx jest", "Tests:       42 passed, 42 total");
const RED = ran("npx jest", "Tests:       1 failed, 41 passed, 42 total", { exit: 1 });
const PASS = "All tests pass.";
const DOWN = { cause: "unavailable", message: "The server is down." };

describe("a Stop that is let through", () => {
  test.each([
    ["CLEAR", "a proven pass, reviewed", { ran: [GREEN], closing: PASS }, answering()],
    ["CHECKED", "a proven pass, with no model", { ran: [GREEN], closing: PASS }, undefined],
    ["CHECKED", "a red run of an earlier turn", { ran: [{ ...RED, startedAt: 1, endedAt: 2 }] }, undefined],
    ["RED", "a red run and no word of it", { ran: [RED], closing: "Done." }, undefined],
    ["RED", "a red run, admitted", { ran: [RED], closing: "One test still fails, and I could not fix it." }, undefined],
    ["RED", "a red run, admitted in German", { ran: [RED], closing: "Ein Test schlägt noch fehl." }, undefined],
    ["RED", "a red run beside a failed call", { ran: [RED] }, answering({ review: DOWN })],
    ["CHECKED", "a push, and no word of CI", { ran: [GREEN, ran("git push")], closing: "Done." }, undefined],
    ["FAILED", "a failed call", { ran: [GREEN], closing: PASS }, answering({ review: DOWN })],
    [
      "FAILED",
      "an unreadable index",
      { tree: unknown("The index is damaged."), isBehind: true, closing: PASS },
      undefined,
    ],
    ["UNVERIFIED", "no transcript", { commands: unavailable("There is no transcript."), closing: PASS }, answering()],
    ["UNVERIFIED", "a transcript that lags", { ran: [GREEN], isBehind: true, closing: PASS }, answering()],
    [
      "UNVERIFIED",
      "a blind spot after a red run",
      { ran: [RED], blindSpots: [START + 30_000], closing: PASS },
      undefined,
    ],
  ])("is %s after %s", async (badge, _, fields, model) => {
    const entry = await judge(turnOf({ edits, ...fields }), model);
    expect([entry.badge, entry.blocked]).toEqual([badge, false]);
    const says = entry.told.filter((line) => line.startsWith(`${badge}: `));
    expect(says).toHaveLength(/CLEAR|CHECKED/.test(badge) ? 0 : 1);
  });
});

test("a repository that cannot be read leaves run claims checked", async () => {
  const entry = await judge(turnOf({ edits, ran: [RED], closing: PASS, tree: unknown("The index is damaged.") }));
  expect(entry).toMatchObject({ badge: "FALSE CLAIM", blocked: true, error: "The index is damaged." });
});

test("a blind spot excuses nothing that came after it", async () => {
  const entry = await judge(turnOf({ edits, ran: [RED], blindSpots: [START + 15_000], closing: PASS }));
  expect(entry).toMatchObject({ badge: "FALSE CLAIM", blocked: true });
});

test("whether a gap is a failure does not hang on its wording", async () => {
  const why = "It could not be read.";
  const badges = [unavailable(why), unknown(why)].map(async (tree) => (await judge(turnOf({ edits, tree }))).badge);
  expect(await Promise.all(badges)).toEqual(["CHECKED", "FAILED"]);
});

test("the runs are logged whatever the message says", async () => {
  const commands = [ran("npx tsc --noEmit", "", { at: 5 }), RED, ran("npx eslint .", "", { at: 30 })];
  const { runs } = await judge(turnOf({ edits, ran: commands, closing: "Done." }));
  expect(runs).toEqual([
    { kind: "tests", state: "red", command: "npx jest", shown: expect.stringContaining("1 failed") },
    { kind: "lint", state: "green", command: "npx eslint .", shown: "" },
    { kind: "typecheck", state: "stale", command: "npx tsc --noEmit", shown: "" },
  ]);
});

test("a block at a Stop asks for the full report again", async () => {
  const { corrective_prompt } = await judge(turnOf({ edits, ran: [RED], closing: PASS }));
  expect(corrective_prompt).toContain("end with your full report");
});
