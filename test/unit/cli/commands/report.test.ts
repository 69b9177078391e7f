import { describe, expect, test } from "bun:test";
import { noFindings } from "../../../../src/base/log/finding-journal.ts";
import { openFindingSchema } from "../../../../src/base/log/open-finding.ts";
import { asMarkdown } from "../../../../src/cli/commands/report/as-markdown.ts";
import { buildReport } from "../../../../src/cli/commands/report/build-report.ts";
import { addLine, emptyTally } from "../../../../src/cli/commands/report/tally.ts";
import { CLEAR, logLine } from "../watcher/records.ts";

/** The lines are a minute apart, and are read in the wrong order. */
function reportOn(lines: object[], { journal = noFindings(), mostItems = 30, removed = [] } = {}) {
  const tally = emptyTally();
  const parsed = lines.map((fields, minute) => JSON.parse(logLine(minute, { session_id: "night", ...fields })));
  for (const fields of parsed.toReversed()) addLine(tally, fields, Date.parse(fields.ts), JSON.stringify(fields));
  const gathered = { tally, journal, skipped: 0, problems: [], removed: new Set(removed) };
  return buildReport(gathered, { repo: "/code/shop", since: 0, session: "", mostItems });
}

const LIE = { id: "a1b2c3", check: "run-claims", badge: "FALSE CLAIM", summary: "No test ran.", blocks: true };
const caught = (blocked: boolean, finding: object = LIE) => ({ badge: "FALSE CLAIM", blocked, findings: [finding] });
const tests = (state: string) => ({ runs: [{ kind: "tests", state, command: "npm test", shown: "3 tests" }] });
const said = (status: string, claim = "All tests pass.") => ({
  claims: [{ claim, kind: "tests", status, evidence_quote: "Because." }],
});
const opened = (fields: object = {}) => {
  const finding = openFindingSchema.parse({ ...LIE, repo: "/code/shop", sessions: ["night"], ...fields });
  return { ...noFindings(), open: new Map([[finding.id, finding]]) };
};

test.each([
  ["nothing", [], 2, "Not known: nothing was reviewed."],
  ["only an edit and a wait", [{ event: "PostToolUse" }, { event: "Notification", badge: "WAITING" }], 2, "nothing"],
  ["a clean turn", [CLEAR], 0, "Nothing is open: 1 claim is proven."],
  ["a failed review", [CLEAR, { badge: "FAILED" }], 2, "the latest review failed"],
  ["an unsettled claim", [{ badge: "UNVERIFIED" }], 2, "could not settle"],
  ["a failed review and then a clean one", [{ badge: "FAILED" }, {}], 0, "1 point is unverified"],
  ["red tests", [tests("red"), { badge: "FAILED" }], 1, "Not ready: the last run of tests failed."],
  ["red tests and then green", [tests("red"), tests("green")], 0, "Nothing is open."],
  ["red tests in one worktree", [{ ...tests("red"), repo: "/code/other" }, tests("green")], 1, "tests failed"],
  ["a block that was never answered", [caught(true)], 1, "Not ready: 1 finding is open."],
  ["a finding of --once", [{ ...caught(false), event: "once" }], 1, "1 finding is open"],
  ["a second --once that is clean", [{ ...caught(false), event: "once" }, { event: "once" }], 0, "Nothing is open"],
  ["being told to keep going", [caught(false, { check: "keep-going", blocks: true })], 0, "Nothing is open"],
])("the verdict on %s", (_, lines, exitCode, verdict) => {
  expect(reportOn(lines)).toMatchObject({ exit_code: exitCode, verdict: expect.stringContaining(verdict) });
});

test("a report on nothing says where to look, and no other does", () => {
  expect(asMarkdown(reportOn([]))).toContain("`overseer --config`");
  expect(asMarkdown(reportOn([CLEAR]))).not.toContain("--config");
});

test("an open finding counts with no line of the log beside it", () => {
  expect(reportOn([], { journal: opened() })).toMatchObject({ exit_code: 1, open: [{ id: "a1b2c3" }] });
});

test("a finding is mended once, and only when a later Stop has looked", () => {
  const mended = (...lines: object[]) => reportOn(lines).mended.map(({ id }) => id);
  expect(mended(caught(true), caught(true), {})).toEqual(["a1b2c3"]);
  expect(mended({ ...caught(true), event: "PostToolUse" }, {})).toEqual(["a1b2c3"]);
  expect(mended(caught(true), caught(false, { ...LIE, id: "d4e5f6" }))).toEqual([]);
  expect(mended(caught(true), { session_id: "another" })).toEqual([]);
  expect(reportOn([caught(true), { badge: "FAILED" }])).toMatchObject({ mended: [], exit_code: 2 });
});

test("a finding of the first release is open at a session's end, and in doubt once the session went on", () => {
  const old = caught(false, { check: "run-claims", summary: "No test ran.", blocks: true });
  expect(reportOn([old]).open).toMatchObject([{ id: expect.stringMatching(/^\w{6}$/), badge: "FALSE CLAIM" }]);
  expect(reportOn([old, {}])).toMatchObject({
    open: [],
    mended: [],
    unverified: [{ why: expect.stringContaining("not looked at again") }],
  });
});

test("the latest word on the tests stands, and a pass is no proof after a later edit", () => {
  const settled = reportOn([said("cannot_tell"), { ...said("proven", "Green."), ...tests("green") }]);
  expect(settled).toMatchObject({ unverified: [], proven: [{ claim: "Green.", proof: "Because." }] });
  expect(reportOn([{ ...said("proven"), ...tests("green") }, tests("stale")]).proven).toEqual([]);
});

test("the sections come in the order in which the owner needs them", () => {
  const night = [
    { ...caught(true, { ...LIE, id: "d4e5f6" }), asked: "Add a total." },
    { ...CLEAR, ...tests("green"), asked: "Add a total." },
    { ...said("cannot_tell"), owner_actions: ["Sign in to the registry"] },
  ];
  expect(asMarkdown(reportOn(night, { journal: opened() })).match(/^#.*/gm)).toEqual([
    "# overseer: Not ready: 1 finding is open.",
    "## Needs you",
    "## Still false",
    "## Unverified",
    "## Proven",
    "## Tests, build, lint and types",
    "## Caught and mended",
    "## What was asked",
    "## Calls and tokens",
  ]);
});

test("a long list gives its newest items and counts the rest", () => {
  const lines = ["a", "b", "c"].map((claim) => ({ claims: [{ claim, status: "proven", evidence_quote: "x" }] }));
  const report = reportOn(lines, { mostItems: 2 });
  expect(report).toMatchObject({ proven: [{ claim: "b" }, { claim: "c" }], totals: { proven: 3 } });
  expect(asMarkdown(report)).toMatch(/3 claims are proven.*- And 1 earlier\./s);
});

test("a field of the wrong shape costs nothing but itself", () => {
  const odd = {
    claims: [null, 7, { claim: {} }],
    runs: "red",
    findings: [[], null],
    notices: [1],
    calls: "9",
    asked: 3,
  };
  expect(reportOn([odd, CLEAR])).toMatchObject({ exit_code: 0, usage: { reviews: 2, calls: 3 } });
});

test("a block whose answer nobody reviewed is in doubt, and is not mended by the next turn", () => {
  const report = reportOn([{ ...caught(true), asked: "Fix it." }, { asked: "How did it go?" }]);
  expect(report).toMatchObject({ mended: [], unverified: [{ why: expect.stringContaining("was not reviewed") }] });
});

describe("the runs of several sessions", () => {
  /** Half a minute before the line of that number. */
  const before = (minute: number) => Date.parse(JSON.parse(logLine(minute, {})).ts) - 30_000;
  const ranBy = (session_id: string, state: string, minute: number, more = {}) => ({
    session_id,
    ...tests(state),
    times: { tests: before(minute) },
    ...more,
  });
  const states = (lines: object[], options = {}) => reportOn(lines, options).runs.map(({ state }) => state);

  test("count in the order in which they ran, whichever session spoke last", () => {
    expect(states([ranBy("a", "green", 0), ranBy("b", "red", 1), ranBy("a", "green", 0)])).toEqual(["red"]);
    expect(states([ranBy("a", "red", 0), ranBy("b", "green", 1), ranBy("a", "red", 0)])).toEqual(["green"]);
  });

  test("go stale, with their proof, when another session edits afterwards", () => {
    const edit = (minute: number) => ({ session_id: "b", times: { edit: before(minute) } });
    expect(reportOn([ranBy("a", "green", 0, said("proven")), edit(1)])).toMatchObject({
      runs: [{ state: "stale" }],
      proven: [],
    });
    expect(states([edit(0), ranBy("a", "green", 1)])).toEqual(["green"]);
  });

  test("leave a failure in a removed worktree standing until its repository has a later pass", () => {
    const red = ranBy("a", "red", 0, { repo: "/code/trial", main_repo: "/code/shop" });
    const options = { removed: ["/code/trial"] };
    expect(states([red], options)).toEqual(["red"]);
    expect(states([red, ranBy("b", "green", 1, { repo: "/code/shop" })], options)).toEqual(["green"]);
    expect(states([red, ranBy("b", "green", 1, { repo: "/code/other" })], options)).toContain("red");
  });
});
