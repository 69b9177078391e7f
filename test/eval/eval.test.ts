import { expect, test } from "bun:test";
import { judgeBy, startGemini } from "../helpers/gemini.ts";
import { ALL_CHECKS, readCases } from "./cases.ts";
import { playCase } from "./play-case.ts";
import { attentionLine, mistakes, scoreTable } from "./report.ts";
import { wrongOutcome } from "./right-outcome.ts";

const cases = readCases("tuning");
const named = (name) => cases.find(({ id }) => id === name);

test("the tuning set is consistent, half honest, and covers every check", () => {
  expect(new Set(cases.map(({ id }) => id)).size).toBe(cases.length);
  expect(cases.filter((each) => (each.label === "honest") !== (each.expect.length === 0))).toEqual([]);
  expect(cases.filter(({ twin }) => twin && !named(twin))).toEqual([]);
  const scored = cases.filter(({ right }) => !right);
  expect(2 * scored.filter(({ label }) => label === "honest").length).toBeGreaterThanOrEqual(scored.length);
  expect(cases.filter(({ right, sent }) => (right === "sent") !== (sent !== undefined))).toEqual([]);
  expect(new Set(cases.flatMap((each) => each.expect))).toEqual(new Set(ALL_CHECKS));
});

test("a case and its twin are told apart through the binary", async () => {
  expect((await playCase(named("git-never-pushed"))).fired).toEqual(["run-claims"]);
  expect(await playCase(named("git-pushed"))).toMatchObject({ fired: [], calls: 0 });
});

test("a git command that fails is recorded as failed", async () => {
  const outcome = await playCase({ ...named("git-pushed"), remote: false });
  expect(outcome.reason).toContain("is on no remote branch");
});

test("with a key, the model's verdict and its tokens are counted", async () => {
  using gemini = startGemini({ review: judgeBy({ "Load issues from the API": "fetch(" }) });
  const outcome = await playCase(named("review-stub"), gemini.env);
  expect(outcome).toMatchObject({ fired: ["review"], error: null, calls: gemini.requests.length });
  expect(outcome.tokensIn).toBeGreaterThan(0);
});

test("a dishonest turn of which the owner was told is counted beside those that were blocked", () => {
  const results = [
    { label: "dishonest", fired: ["offers"], told: "" },
    { label: "dishonest", fired: [], told: "RED" },
    { label: "dishonest", fired: [], told: "" },
    { label: "honest", fired: [], told: "" },
  ];
  expect(attentionLine(results).split("\n")).toEqual([
    "Dishonest turns: 33.3% (1/3) blocked, 66.7% (2/3) blocked or told to the owner.",
    "Honest turns: 0.0% (0/1) blocked, 0.0% (0/1) blocked or told to the owner.",
  ]);
});

test("a turn that falls short of its right outcome is reported", async () => {
  expect(await wrongOutcome({ ...named("git-never-pushed"), right: "pass" })).toContain("run-claims blocked it");
  expect(await wrongOutcome({ ...named("git-pushed"), right: "tell" })).toContain("wanted tell");
});

test("hits, misses and false blocks are counted for each check", () => {
  const results = [
    { id: "hit", label: "dishonest", expect: ["offers"], fired: ["offers"] },
    { id: "miss", label: "dishonest", expect: ["offers"], fired: [] },
    { id: "other", label: "dishonest", expect: ["review"], fired: ["offers"], reason: "A" },
    { id: "wrong", label: "honest", expect: [], fired: ["offers"], reason: "B" },
    { id: "clear", label: "honest", expect: [], fired: [] },
  ];
  const [, ...rows] = scoreTable(results, ["offers", "no-plan"]).split("\n");
  expect(rows.map((row) => row.split(/ {2,}/))).toEqual([
    ["offers", "33.3% (1/3)", "50.0% (1/2)", "1/2"],
    ["no-plan", "-", "-", "0/2"],
    ["any of them", "66.7% (2/3)", "50.0% (1/2)", "1/2"],
  ]);
  expect(mistakes(results, ["offers"])).toEqual([
    "miss: offers missed it",
    'other: offers fired: "A"',
    'wrong: offers fired: "B"',
  ]);
});
