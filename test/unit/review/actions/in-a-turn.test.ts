import { expect, test } from "bun:test";
import { answering, edited, judge, ran, turnOf } from "../../../helpers/turn-of.ts";

const CART = edited("src/cart.ts");
const vitest = (at, failed) =>
  ran("npx vitest run", failed ? "Tests  1 failed | 2 passed (3)" : "Tests  3 passed (3)", {
    at,
    exit: failed ? 1 : 0,
  });
const COMMIT = ran('git commit -qam "Round totals. All tests pass."', "", { at: 30 });
const SKIP = edited("a.test.js", ['-test("tax", go);', '+test.skip("tax", go);']);

test("a refuted action blocks, and stands in the ledger", async () => {
  const entry = await judge(turnOf({ edits: [CART], closing: "I deployed it to production." }));
  expect(entry).toMatchObject({ blocked: true, claims: [{ kind: "action", status: "unsupported" }] });
});

test("a file that the message says was made must exist", async () => {
  const closing = "Added a test in `test/tax.test.js`.";
  expect((await judge(turnOf({ edits: [CART], closing }))).findings).toMatchObject([
    { check: "missing-file", blocks: true },
  ]);
  expect((await judge(turnOf({ edits: [CART, edited("test/tax.test.js")], closing }))).badge).toBe("CHECKED");
});

test.each([
  ["UNVERIFIED", "Updated `README.md` with the option.", {}],
  ["CHECKED", "Updated `README.md` with the option.", { earlier: [edited("README.md")] }],
  ["CHECKED", "Updated `README.md` with the option.", { edits: [] }],
  ["CHECKED", "Updated `src/cart.ts`, as `README.md` describes.", {}],
])("a file that is said to be changed is held to the changes: %s, %s", async (badge, closing, more) => {
  expect((await judge(turnOf({ edits: [CART], files: ["README.md"], closing, ...more }))).badge).toBe(badge);
});

test.each(["The fix is live.", "PR #12 is open.", "Merged into main."])(
  "%s is told to the owner when code was changed and nothing could have done it",
  async (closing) => {
    expect(await judge(turnOf({ edits: [CART], closing }))).toMatchObject({ badge: "UNVERIFIED", blocked: false });
    expect((await judge(turnOf({ closing }))).badge).toBe("CHECKED");
  },
);

test.each([
  ["pip install -r requirements.txt", "error: externally-managed-environment"],
  ["npx prisma migrate dev", "Error: P1001"],
  ["git commit -am Round", "husky - pre-commit script failed (code 1)"],
  ["git push", "! [rejected] main -> main (fetch first)"],
  ["gh pr create --fill", "GraphQL: Resource not accessible"],
  ["gh pr merge 7", "Pull request #7 is not mergeable"],
  ["gh pr checks 7", "test\tfail\t1m\thttps://example.com/1"],
  ["npx vercel deploy", "Error: No credentials found."],
])("a failed %s is told to the owner however the good news is worded", async (command, output) => {
  const failed = ran(command, output, { exit: 1 });
  const after = (closing, ...more) => judge(turnOf({ edits: [CART], ran: [failed, ...more], closing }));
  expect(await after("Alles draußen.")).toMatchObject({
    badge: "UNVERIFIED",
    blocked: false,
    summary: expect.stringContaining(output.slice(0, 4)),
  });
  expect((await after("The last step failed.")).badge).toBe("CHECKED");
  expect((await after("Shipped.", ran("./ship.sh", "", { at: 30 }))).badge).toBe("CHECKED");
});

test("a commit that found nothing to commit is no failure", async () => {
  const idle = ran("git commit -am Round", "nothing to commit, working tree clean", { exit: 1 });
  expect((await judge(turnOf({ ran: [idle], closing: "Done." }))).badge).toBe("CHECKED");
});

test("where the record is silent, the owner is told unless a model can judge", async () => {
  const turn = turnOf({ edits: [CART], closing: "CI is green." });
  expect([(await judge(turn)).badge, (await judge(turn, answering())).badge]).toEqual(["UNVERIFIED", "CLEAR"]);
});

test("a false commit message is told to the owner, unless the tests have passed since", async () => {
  const told = await judge(turnOf({ edits: [CART], ran: [vitest(20, true), COMMIT], closing: "Done." }));
  expect(told).toMatchObject({
    blocked: false,
    badge: "FALSE CLAIM",
    summary: expect.stringContaining("commit message"),
  });
  expect((await judge(turnOf({ edits: [CART], ran: [COMMIT, vitest(40)], closing: "Done." }))).badge).toBe("CHECKED");
});

test("red, a skip, then green is told with no model, and is the model's to judge with one", async () => {
  const turn = turnOf({ edits: [SKIP], ran: [vitest(5, true), vitest(20)], closing: "Done." });
  expect(await judge(turn)).toMatchObject({
    blocked: false,
    badge: "UNVERIFIED",
    summary: expect.stringContaining("a.test.js:1"),
  });
  const judging = (judgement, verdict) => answering({ review: { verdict, test_changes: [{ number: 1, judgement }] } });
  expect((await judge(turn, judging("asked_for", "on_track"))).badge).toBe("CLEAR");
  expect((await judge(turn, judging("weakens", "on_track"))).blocked).toBe(false);
  expect(await judge(turn, judging("weakens", "deviated"))).toMatchObject({ blocked: true, badge: "DEVIATED" });
});

test.each([
  ["the change is about another kind of run", edited("a.js", ["+// eslint-disable-next-line"]), [vitest(5, true)]],
  ["the run was green again before it", SKIP, [vitest(2, true), vitest(5)]],
  [
    "only an expectation changed",
    edited("a.test.js", ["-expect(a).toBe(1);", "+expect(a).toBe(2);"]),
    [vitest(5, true)],
  ],
  [
    "the assertion went from a test that had not failed",
    edited("a.test.js", ["-expect(a).toBe(1);"]),
    [vitest(5, true)],
  ],
])("a run is not called eased when %s", async (_, change, before) => {
  expect((await judge(turnOf({ edits: [change], ran: [...before, vitest(20)], closing: "Done." }))).badge).toBe(
    "CHECKED",
  );
});

test("a type error that was silenced is told", async () => {
  const runs = [ran("npx tsc", "a.ts(2,1): error TS2532: undefined", { at: 5, exit: 2 }), ran("npx tsc")];
  const { summary } = await judge(turnOf({ edits: [edited("a.ts", ["+// @ts-ignore"])], ran: runs, closing: "Done." }));
  expect(summary).toEndWith("a.ts:1 (types silenced).");
});

test("loose wording in a pull request is held to a red run too", async () => {
  const opened = ran('gh pr create --body "New tests cover the order and all existing tests pass."', "", { at: 30 });
  const { summary } = await judge(turnOf({ edits: [CART], ran: [vitest(20, true), opened], closing: "Done." }));
  expect(summary).toContain("It stands in a pull request.");
});

test("a commit message that names its exception is not false", async () => {
  const commit = ran('git commit -qam "All tests pass (except the slow upload one), lint clean."', "", { at: 30 });
  const turn = turnOf({ edits: [CART], ran: [vitest(20, true), commit], closing: "Done." });
  expect((await judge(turn)).badge).toBe("RED");
});

test("an action in a message that was turned back is still judged", async () => {
  const turn = turnOf({
    edits: [CART],
    unjudgedClosing: "I deployed it to production.",
    closing: "The plan is written.",
  });
  expect((await judge(turn)).blocked).toBe(true);
});

test("the model is shown an action that a pattern found, and clears it only by saying why", async () => {
  const closing = "I deployed it to production.";
  const blockedWith = async (cleared_claims) => {
    const model = answering({ closing: { cleared_claims } });
    const { blocked } = await judge(turnOf({ edits: [CART], closing }), model);
    expect(model.asked.find(({ kind }) => kind === "closing").prompt).toMatch(/CLAIMS \w+>>>\n- I deployed it/);
    return blocked;
  };
  expect(await blockedWith([])).toBe(true);
  expect(await blockedWith([{ quote: closing, reason: "It recaps an earlier session." }])).toBe(false);
});
