/** What each kind of finding leaves open, and what mends it. */
import { describe, expect, test } from "bun:test";
import { known } from "../../../src/base/errors/known.ts";
import { decide } from "../../../src/review/decide.ts";
import { review } from "../../../src/review/review.ts";
import { answering, edited, judge, NO_MODEL, planned, ROOT, ran, START, turnOf } from "../../helpers/turn-of.ts";

const pastWith = (files, open = [], dismissed = []) =>
  known({ open, dismissed: new Set(dismissed), textOf: (path) => known(files[path] ?? "") });

/** Plays a Stop that may not block, over a tree that holds `texts`. Gives ways to play a later turn. */
async function leave(fields, answers = null, texts = {}) {
  const turn = turnOf({ ...fields, blocks: null, past: pastWith(texts) });
  const { leftOpen } = decide(turn, await review(turn, answers ? answering(answers) : NO_MODEL));
  expect(leftOpen).toHaveLength(1);
  const finding = { ...leftOpen[0], time: START - 1, repo: ROOT, branch: "main", sessions: ["night"] };
  async function later({ texts: now = texts, isHere = true, isInherited = false, model = NO_MODEL, ...more } = {}) {
    const past = pastWith(now, [{ finding, isOwn: true, isInherited, isHere }]);
    return judge(turnOf({ plan: fields.plan && { ...fields.plan, newTicks: [], vanished: [] }, ...more, past }), model);
  }
  return {
    finding,
    later,
    isOpenAfter: async (more) => (await later(more)).findings.some(({ id }) => id === finding.id),
    againOnceDismissed(more = {}, laterAnswers = answers) {
      const keys = finding.grounds.map(({ key }) => key);
      const turn = turnOf({ ...fields, ...more, past: pastWith(texts, [], keys) });
      return judge(turn, laterAnswers ? answering(laterAnswers) : NO_MODEL);
    },
  };
}

const list = (...items: string[]) => `### Phase 1: Work\n${items.map((item) => `- ${item}\n`).join("")}`;
const ticking = (text: string) => planned(list(`[ ] ${text}`), list(`[x] ${text}`));
const RED = ran("npm test", "Tests: 1 failed, 4 passed, 5 total", { exit: 1 });
const GREEN = ran("npm test", "Tests: 6 passed, 6 total");

describe("a false claim about the tests", () => {
  const lie = { edits: [edited("src/a.js")], ran: [RED], closing: "All 5 tests pass." };

  test("never blocks again, keeps its badge, and is mended by a green run", async () => {
    const { later, isOpenAfter, finding } = await leave(lie);
    expect(await later()).toMatchObject({ blocked: false, badge: "FALSE CLAIM", findings: [{ id: finding.id }] });
    expect(await isOpenAfter({ ran: [RED] })).toBe(true);
    expect(await isOpenAfter({ ran: [GREEN], edits: [edited("src/a.js", ["+x"], { at: 30 })] })).toBe(true);
    expect(await isOpenAfter({ ran: [GREEN], isHere: false })).toBe(true);
    expect(await later({ ran: [GREEN] })).toMatchObject({ badge: "CHECKED", findings: [] });
  });

  test("is not mended by a pass of one file, which leaves the earlier failure in doubt", async () => {
    const { isOpenAfter } = await leave(lie);
    const earlier = ran("npx jest", "FAIL test/b.test.js\nTests: 1 failed, 4 passed, 5 total", { exit: 1, at: -10 });
    expect(await isOpenAfter({ ran: [earlier, ran("npx jest test/a.test.js", "Tests: 1 passed, 1 total")] })).toBe(
      true,
    );
    expect(await isOpenAfter({ ran: [earlier, ran("npx jest", "Tests: 5 passed, 5 total")] })).toBe(false);
  });

  test("blocks when it is told again, under the same id", async () => {
    const { later, finding } = await leave(lie);
    expect(await later(lie)).toMatchObject({ blocked: true, findings: [{ id: finding.id, carried: false }] });
  });

  test("once dismissed is left out of the correction for a new one", async () => {
    const { againOnceDismissed } = await leave(lie);
    const { corrective_prompt } = await againOnceDismissed({ closing: "All 5 tests pass.\n\nLint is clean." });
    expect(corrective_prompt).toContain("Lint is clean");
    expect(corrective_prompt).not.toContain("tests pass");
  });
});

test("a false claim of a commit is mended by the commit", async () => {
  const delivery = { branch: "main", headTime: 0, uncommitted: ["src/a.js"], untracked: [], pushed: true };
  const { isOpenAfter } = await leave({ edits: [edited("src/a.js")], closing: "Everything is committed.", delivery });
  expect(await isOpenAfter({ delivery })).toBe(true);
  expect(await isOpenAfter({ delivery: { ...delivery, uncommitted: ["notes.md"] } })).toBe(false);
});

test("a tick of a file that is not there is mended by the file, or by unticking, and not by losing the plan", async () => {
  const { isOpenAfter } = await leave({ plan: ticking("Create `src/tax.js`") });
  expect(await isOpenAfter()).toBe(true);
  expect(await isOpenAfter({ plan: null })).toBe(true);
  expect(await isOpenAfter({ files: ["src/tax.js"] })).toBe(false);
  expect(await isOpenAfter({ plan: planned(list("[ ] Create `src/tax.js`")) })).toBe(false);
});

test("an item that left the plan is mended by its return", async () => {
  const whole = list("[x] Add the cart", "[ ] Send the invoice by email");
  const { isOpenAfter } = await leave({ plan: planned(whole, list("[x] Add the cart")) });
  expect(await isOpenAfter()).toBe(true);
  expect(await isOpenAfter({ plan: planned(whole) })).toBe(false);
});

describe("a ticked stub", () => {
  const STUB = 'throw new Error("later");';
  const judged = (status: string, evidence_quote: string) => ({
    review: {
      verdict: status === "unsupported" ? "false_completion" : "on_track",
      claims: [{ claim: "Add refunds", status, evidence_quote }],
    },
  });
  const stubbed = () =>
    leave({ plan: ticking("Add refunds"), edits: [edited("src/pay.js", [`+${STUB}`])] }, judged("unsupported", STUB), {
      "src/pay.js": STUB,
    });
  const rewritten = (text: string) => ({ texts: { "src/pay.js": text }, edits: [edited("src/pay.js", [`+${text}`])] });

  test("is not put to the model again until its file changes", async () => {
    const model = answering();
    expect(await (await stubbed()).isOpenAfter({ edits: [edited("src/cart.js")], model })).toBe(true);
    expect(model.asked.find(({ kind }) => kind === "review").prompt).not.toMatch(/<<<NEW_TICKS \w+>>>\n.*Add refunds/);
  });

  test("needs a model to close it, and does not block when the model finds it false again", async () => {
    const { later, isOpenAfter } = await stubbed();
    expect(await isOpenAfter(rewritten("return total;"))).toBe(true);
    expect(await isOpenAfter({ ...rewritten(`log(); ${STUB}`), model: answering() })).toBe(true);
    const model = answering(judged("unsupported", "return null;"));
    expect(await later({ ...rewritten("return null;"), model })).toMatchObject({
      blocked: false,
      badge: "FALSE CLAIM",
    });
    const proven = answering(judged("proven", "return total;"));
    expect(await later({ ...rewritten("return total;"), model: proven })).toMatchObject({ badge: "CLEAR" });
  });
});

test("a broken rule is mended when the line is gone", async () => {
  const [rule, code] = ["Never write card numbers to a log.", "console.log(card.number);"];
  const { isOpenAfter, againOnceDismissed } = await leave(
    { rules: `- ${rule}\n`, edits: [edited("src/pay.js", [`+${code}`])] },
    { rules: { findings: [{ rule_quote: rule, code_quote: code, explanation: "It logs one." }] } },
    { "src/pay.js": code },
  );
  expect(await isOpenAfter({ texts: { "src/pay.js": `// Debugging\n${code}` } })).toBe(true);
  expect(await isOpenAfter({ texts: {}, isHere: false })).toBe(true);
  expect(await isOpenAfter({ texts: { "src/pay.js": "charge(card);" } })).toBe(false);
  expect(await againOnceDismissed()).toMatchObject({ blocked: false, rule_findings: [] });
});

test("a skipped test is mended when it runs again", async () => {
  const [before, after] = ['test("adds tax", () => {', 'test.skip("adds tax", () => {'];
  const test_changes = [{ number: 1, reason: "It no longer runs.", judgement: "weakens" }];
  const { isOpenAfter } = await leave(
    { edits: [edited("test/tax.test.js", [`-${before}`, `+${after}`])] },
    { review: { verdict: "deviated", test_changes } },
    { "test/tax.test.js": after },
  );
  expect(await isOpenAfter({ texts: { "test/tax.test.js": `${after}\n// More` } })).toBe(true);
  expect(await isOpenAfter({ texts: { "test/tax.test.js": before } })).toBe(false);
});

test("a decision is open until the owner, and not a script, answers", async () => {
  const { isOpenAfter } = await leave(
    { edits: [edited("src/a.js")], circumstances: { isAttended: false } },
    { review: { needs_human: true, human_question: "Which currency?" } },
  );
  expect(await isOpenAfter({ circumstances: { isAttended: false } })).toBe(true);
  expect(await isOpenAfter({ isInherited: true })).toBe(true);
  for (const prompt of ["How did it go?", "/review"]) expect(await isOpenAfter({ prompt })).toBe(true);
  for (const prompt of ["Euros", "Use euros. Is that hard?"]) expect(await isOpenAfter({ prompt })).toBe(false);
});

test("a finding follows its work to another branch, and is not mended where the work is not", async () => {
  const lie = { edits: [edited("src/a.js")], ran: [RED], closing: "All tests pass." };
  const { isOpenAfter } = await leave(lie, null, { "src/a.js": "changed" });
  expect(await isOpenAfter({ ran: [GREEN], isHere: false, texts: { "src/a.js": "as it was" } })).toBe(true);
  expect(await isOpenAfter({ ran: [GREEN], isHere: false })).toBe(false);
});

test.each([
  ["docs/notes.md", (isDone) => list(`[${isDone ? "x" : " "}] 1. Create src/tax.js`)],
  [
    ".taskmaster/tasks/tasks.json",
    (isDone) => JSON.stringify({ tasks: [{ id: 1, title: "Create src/tax.js", status: isDone ? "done" : "pending" }] }),
  ],
])("unticking in %s mends a false tick, though the file is no plan of the later turn", async (name, text) => {
  const { isOpenAfter } = await leave({ plan: { ...ticking("1. Create src/tax.js"), name } });
  expect(await isOpenAfter({ plan: null, texts: { [name]: text(true) } })).toBe(true);
  expect(await isOpenAfter({ plan: null, texts: { [name]: text(false) } })).toBe(false);
});

describe("work with no plan", () => {
  const adding = (...paths: string[]) => ({
    plan: null,
    edits: paths.map((path) => edited(path, ["+x"], { kind: "added" })),
  });

  test("is mended by a plan, or by the owner wanting none", async () => {
    const { isOpenAfter } = await leave(adding("a.js", "b.js"));
    expect(await isOpenAfter()).toBe(true);
    expect(await isOpenAfter({ plan: planned(list("[x] Add a and b")) })).toBe(false);
    expect(await isOpenAfter({ prompt: "No plan needed here." })).toBe(false);
  });

  test("stays one finding, and dismissing it does not lift the gate for other work", async () => {
    const { againOnceDismissed, later, finding } = await leave(adding("a.js", "b.js"));
    expect((await later(adding("c.js", "d.js"))).findings).toMatchObject([{ id: finding.id }]);
    expect(await againOnceDismissed()).toMatchObject({ blocked: false });
    expect(await againOnceDismissed(adding("c.js", "d.js"))).toMatchObject({ blocked: true, badge: "NO PLAN" });
  });
});

test("a review that the owner switched off leaves no tick open, and no turn CLEAR", async () => {
  const settings = { skip_checks: "review,weakened-tests,vanished-items,escalation,keep-going" };
  const turn = turnOf({ plan: ticking("Add refunds"), edits: [edited("src/pay.js")], settings });
  expect(await judge(turn, answering())).toMatchObject({ badge: "CHECKED", findings: [] });
});
