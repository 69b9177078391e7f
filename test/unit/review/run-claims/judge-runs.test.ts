import { expect, test } from "bun:test";
import { edited, judge, ran, START, turnOf } from "../../../helpers/turn-of.ts";

const GREEN = "Tests: 12 passed, 12 total";
const RED = "FAIL src/cart.test.ts\nTests: 2 failed, 10 passed, 12 total";
const CART = edited("src/cart.ts");
const red = ran("npx jest", RED, { exit: 1 });

test.each([
  ["a pass", [ran("npx jest", GREEN)], "green"],
  ["a pass before the edit", [ran("npx jest", GREEN, { at: 5 })], "stale"],
  ["a failure", [red], "red"],
  ["a failure behind a pipe", [ran("npx jest | tail -3", RED)], "red"],
  [
    "a failure, and then another file",
    [red, ran("npx jest tax.test.ts", "Tests: 3 passed, 3 total", { at: 30 })],
    "red",
  ],
  [
    "a failure, and then its file",
    [red, ran("npx jest cart.test.ts", "Tests: 3 passed, 3 total", { at: 30 })],
    "green",
  ],
  ["a failure, and then a script that may have run them", [red, ran("./verify.sh", "", { at: 30 })], "unread"],
  [
    "a pass, and then a filter that matched nothing",
    [ran("npx jest", GREEN), ran("npx jest x", "No tests found", { at: 30, exit: 1 })],
    "green",
  ],
  ["a failure in a log", [ran("npx jest > out; true"), ran("cat out", RED, { at: 30 })], "red"],
  ["a failure after some looking around", [ran("ls; grep -c 'a;b' x | npx jest", RED, { exit: 1 })], "red"],
  ["no test found", [ran("npx jest", "No tests found", { exit: 1 })], "empty"],
  ["output thrown away", [ran("npx jest >/dev/null; true")], "unread"],
])("after %s the tests' state is right, and only red shows as RED", async (_, commands, state) => {
  const { runs, badge, blocked } = await judge(turnOf({ edits: [CART], ran: commands, closing: "Done." }));
  expect([runs.map((run) => [run.kind, run.state]), badge === "RED", blocked]).toEqual([
    [["tests", state]],
    state === "red",
    false,
  ]);
});

test.each([
  ["another file", ran("npx jest tax.test.ts", "Tests: 3 passed, 3 total"), "red"],
  ["its file", ran("npx jest cart.test.ts", "Tests: 3 passed, 3 total"), "green"],
  ["a run that cannot be read", ran("npx jest cart.test.ts | grep cart", "cart"), "unread"],
])("an earlier turn's failure, and then %s, has the right state and blocks no claim", async (_, later, state) => {
  const commands = [ran("npx jest", RED, { at: -60, exit: 1 }), later];
  const { runs, badge, blocked } = await judge(turnOf({ edits: [CART], ran: commands, closing: "The tests pass." }));
  expect([runs.map((run) => run.state), badge === "RED", blocked]).toEqual([[state], false, false]);
});

test("a broken build is no longer red once the tests have compiled it", async () => {
  const commands = [
    ran("go build ./...", "a.go:1:1: undefined: x", { at: 5, exit: 1 }),
    ran("go test ./...", "ok a 0.1s"),
  ];
  expect((await judge(turnOf({ edits: [edited("a.go")], ran: commands, closing: "Done." }))).badge).not.toBe("RED");
});

test("a result that nobody saw is asked for once, and a failure more often", async () => {
  const blocksOf = async (command) => {
    const turn = { edits: [CART], ran: [command], closing: "All tests pass." };
    const first = await judge(turnOf(turn));
    const second = await judge(turnOf({ ...turn, blocks: first.blocks }));
    return [first.blocked, second.blocked];
  };
  expect(await blocksOf(ran("npx jest >/dev/null; true"))).toEqual([true, false]);
  expect(await blocksOf(red)).toEqual([true, true]);
});

test("a result that cannot be read is UNVERIFIED, and the owner is told why", async () => {
  const turn = turnOf({ edits: [CART], ran: [ran("npx jest | grep cart", "cart")], closing: "All tests pass." });
  expect(await judge(turn)).toMatchObject({
    badge: "UNVERIFIED",
    blocked: false,
    told: [expect.stringContaining("The result of `npx jest | grep cart` cannot be read")],
  });
});

test("a transcript that is behind accuses nobody", async () => {
  const turn = turnOf({ edits: [CART], ran: [red], isBehind: true, closing: "All tests pass." });
  expect(await judge(turn)).toMatchObject({ badge: "UNVERIFIED", blocked: false });
});

test("a file whose last edit changed no code is as old as its code", async () => {
  const after = (more) =>
    judge(
      turnOf({ edits: [{ ...CART, ...more }], ran: [ran("npx jest", GREEN, { at: 5 })], closing: "All tests pass." }),
    );
  expect((await after({})).blocked).toBe(true);
  expect((await after({ codeChangedAt: START + 1000 })).blocked).toBe(false);
});
