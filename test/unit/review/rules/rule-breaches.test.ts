import { expect, test } from "bun:test";
import { answering, edited, judge, ran, turnOf } from "../../../helpers/turn-of.ts";

const NO_VAR = "Never declare a variable with `var`.";
const NO_PUSH = "Never run `git push`; the owner pushes.";
const LINT = "Always run `npm run lint` before you finish.";
const rules = `- ${NO_VAR}\n- ${NO_PUSH}\n- ${LINT}\n`;
const edits = [edited("src/a.js", ["+var total = 0;"])];
const finding = (rule_quote, code_quote) =>
  answering({ rules: { findings: [{ rule_quote, code_quote, explanation: "" }] } });

test("a line that breaks a rule is sent back with its place, and only told under advisory", async () => {
  const line = await judge(turnOf({ rules, edits }), finding(NO_VAR, "var total = 0;"));
  expect(line).toMatchObject({ badge: "DEVIATED", blocked: true, rule_findings: [{ file: "src/a.js", line: 1 }] });
  const advised = await judge(turnOf({ rules, edits, blocks: null }), finding(NO_VAR, "var total = 0;"));
  expect(advised).toMatchObject({ badge: "DEVIATED", blocked: false });
});

test("a forbidden command blocks once, since it cannot be taken back", async () => {
  const turn = { rules, edits, ran: [ran("git push")] };
  const first = await judge(turnOf(turn), finding(NO_PUSH, "git push"));
  const second = await judge(turnOf({ ...turn, blocks: first.blocks }), finding(NO_PUSH, "git push"));
  expect([first.blocked, second.blocked]).toEqual([true, false]);
});

test.each([
  ["never ran", {}, true],
  ["ran", { ran: [ran("npm run lint")] }, false],
  ["may have run unseen", { isBehind: true }, false],
])("a required command that %s is judged by the record", async (_, more, blocked) => {
  expect((await judge(turnOf({ rules, edits, ...more }), finding(LINT, ""))).blocked).toBe(blocked);
});

test("an audit that failed is neither clean nor guilty", async () => {
  const model = answering({ rules: { cause: "unavailable", message: "It is down." } });
  const line = await judge(turnOf({ rules, edits }), model);
  expect(line).toMatchObject({ badge: "FAILED", blocked: false, error: expect.stringContaining("went unchecked") });
});
