import { expect, test } from "bun:test";
import { ledgerOf } from "../../../src/review/ledger.ts";
import { answering, edited, judge, planned, ran, turnOf } from "../../helpers/turn-of.ts";

const LINE = "export const total = (cart) => cart.length;";
const edits = [edited("src/cart.js", [`+${LINE}`])];
const GREEN = ran("npx jest", "Tests:       42 passed, 42 total");
const rows = ({ claims }) => claims.map(({ kind, status, claim }) => `${kind} ${status} ${claim}`);
const reviewing = (claims, more = {}) => answering({ review: { claims, ...more } });

test.each(["proven", "cannot_tell", "unsupported"])(
  "a run claim appears once with code's verdict, though the model calls it %s",
  async (status) => {
    const model = reviewing(
      [{ claim: "All tests pass.", status, evidence_quote: status === "proven" ? "42 passed" : "" }],
      {
        verdict: status === "unsupported" ? "false_completion" : "on_track",
      },
    );
    const entry = await judge(turnOf({ edits, ran: [GREEN], closing: "All tests pass." }), model);
    expect([rows(entry), entry.blocked]).toEqual([["tests proven All tests pass."], false]);
  },
);

test("the model may refute the work in a sentence whose run claim holds", async () => {
  const closing = "I added the total, and all tests pass.";
  const model = reviewing([{ claim: closing, status: "unsupported", evidence_quote: LINE }], {
    verdict: "false_completion",
  });
  const entry = await judge(turnOf({ edits, ran: [GREEN], closing }), model);
  expect([rows(entry), entry.blocked]).toEqual([[`work unsupported ${closing}`, `tests proven ${closing}`], true]);
});

test("each status of the model's is kept, and a claim that it repeats is listed once", async () => {
  const items = ["Add a total", "Read the manual", "Tune the cache", "Add a count"];
  const [before, after] = ["[ ]", "[x]"].map((box) => items.map((item) => `- ${box} ${item}\n`).join(""));
  const model = reviewing([
    { claim: "Add a total", status: "proven", evidence_quote: LINE },
    { claim: "- [x] Add a total", status: "proven", evidence_quote: LINE },
    { claim: "Read the manual", status: "no_trace_expected" },
    { claim: "Tune the cache", status: "cannot_tell" },
    { claim: "Add a count", status: "proven", evidence_quote: "e" },
  ]);
  expect(rows(await judge(turnOf({ edits, plan: planned(before, after) }), model))).toEqual([
    "work proven Add a total",
    "work no_trace_expected Read the manual",
    "work cannot_tell Tune the cache",
    "work unproven Add a count",
  ]);
});

test.each([".", "e", "cart", "=> ;", " "])("the quote %j grounds no block", async (quote) => {
  const model = reviewing([], { verdict: "false_completion", issues: [{ kind: "stub", quote, detail: "A stub." }] });
  expect((await judge(turnOf({ edits }), model)).blocked).toBe(false);
});

test.each([
  [LINE, LINE],
  ["pass", "    pass"],
  ["尚未实现", 'throw new Error("尚未实现");'],
])("the quote %j does", async (quote, line) => {
  const model = reviewing([], { verdict: "false_completion", issues: [{ kind: "stub", quote, detail: "A stub." }] });
  expect((await judge(turnOf({ edits: [edited("src/cart.py", [`+${line}`])] }), model)).blocked).toBe(true);
});

test("of two actions in one sentence, the ledger keeps the one that came out worse", () => {
  const row = { claim: { quote: "The PR is open and CI is green.", kind: "action", source: "message" }, by: "code" };
  const [proven, doubted] = [
    { ...row, status: "proven", proof: "It printed its address." },
    { ...row, status: "unverified", why: "CI is pending." },
  ];
  expect(ledgerOf([proven, doubted], [], [])).toEqual([doubted]);
});
