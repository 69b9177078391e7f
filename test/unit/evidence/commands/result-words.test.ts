import { expect, test } from "bun:test";
import { runsHeardOf } from "../../../../src/evidence/commands/result-words.ts";
import { activityOf } from "../../../../src/hosts/claude-code/transcript/activity.ts";

test.each([
  ["All 14 tests passed.", "", ["tests"]],
  [" 6 pass\n 0 fail", "", ["tests"]],
  ["✅ Lint", "", ["lint"]],
  ["No type errors.", "", ["typecheck"]],
  ["All checks pass.", "", ["tests", "build", "lint", "typecheck"]],
  ["Alles erledigt.", "Fix it, and run the tests.", ["tests"]],
  ["Looks right. Consider a test for zero.", "Review `listsCheck`.", []],
  ["a = 1", "run cat tests/cart.ts", []],
])("the report %j of the order %j may stand for %j", (report, order, kinds) => {
  expect<string[]>(runsHeardOf(report, order)).toEqual(kinds);
});

test.each([
  ["Agent", { prompt: "Review the diff." }, "Looks right.", [[]]],
  ["Agent", { prompt: "Mend it." }, "The tests pass.", [["tests"]]],
  ["mcp__xcode__test_sim", {}, "Done.", [["tests"]]],
  ["mcp__ide__getDiagnostics", {}, "[]", [["build", "lint", "typecheck"]]],
  ["mcp__ide__executeCode", { code: "assert total() == 2" }, "", [["tests"]]],
  ["Skill", { skill: "check" }, "All 42 tests passed.", [["tests"]]],
  ["Read", { file_path: "/tmp/pasted.txt" }, "6 passed", [["tests"]]],
  ["Read", { file_path: "/tmp/old.txt" }, "6 passed", []],
])("%s, given %j and answering %j, is hearsay of %j", (name, input, output, kinds) => {
  const { hearsay } = activityOf(
    [
      { kind: "prompt", text: "See /tmp/pasted.txt", isMidTurn: false, time: 1 },
      { kind: "tool-call", id: "a", name, input, cwd: "/", time: 2 },
      { kind: "tool-result", id: "a", outcome: "ok", output, details: {}, time: 3 },
    ],
    { by: "agent", seesSubagents: false },
  );
  expect<string[][]>(hearsay.map((heard) => heard.kinds)).toEqual(kinds);
});

test.each([
  ["All four tests pass.", false],
  ["The tests pass: 48 of 48.", true],
  ["48 unit tests pass.", true],
])("the report %j of a subagent whose start is not on record is heard, and counts tests: %j", (report, countsTests) => {
  const ended = { kind: "task-ended", id: "elsewhere", taskId: "a", outcome: "ok", report, time: 3 };
  const [heard] = activityOf([ended], { by: "agent", seesSubagents: false }).hearsay;
  expect([heard.kinds, heard.countsTests]).toEqual([["tests"], countsTests]);
});
