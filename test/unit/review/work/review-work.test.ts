import { expect, test } from "bun:test";
import * as z from "zod/mini";
import { known } from "../../../../src/base/errors/known.ts";
import { withoutOwnLines } from "../../../../src/review/work/earlier-work.ts";
import { answering, edited, judge, planned, ran, START, turnOf } from "../../../helpers/turn-of.ts";
import { changeOf } from "../weakened-tests/changes.ts";

const ticking = (item) => planned(`### Phase 1: Work\n- [ ] ${item}\n`, `### Phase 1: Work\n- [x] ${item}\n`);
const CART = edited("src/cart.ts", ["+export const total = 1;"]);
const EARLIER = [
  edited("src/net.ts", ["+for (const attempt of attempts) send();"], { at: -99 }),
  edited("src/theme.ts", ["+export const darkPalette = 2;"], { at: -99 }),
];
const call = (name, subject, kind = "opaque") => ({
  name,
  subject,
  kind,
  by: "agent",
  time: START + 1,
  outcome: "ok",
  wrote: null,
});
const part = ({ prompt }, name) => new RegExp(`<<<${name} (\\w+)>>>\\n([^]*?)\\n<<<END \\1>>>`).exec(prompt)?.[2] ?? "";

async function reviewed(fields, answers = {}) {
  const model = answering(answers);
  const entry = await judge(turnOf({ closing: "Done.", ...fields }), model);
  return { ...entry, asked: model.asked.filter(({ kind }) => kind === "review") };
}

test.each([
  ["Add the total", []],
  ["Add the total to src/net.ts", ["src/net.ts"]],
  ["Add a theme", ["src/theme.ts"]],
  ["Offer a dark palette", ["src/theme.ts"]],
])("for the tick %j the earlier diff holds %j", async (item, paths) => {
  const { asked } = await reviewed({ edits: [CART], earlier: EARLIER, plan: ticking(item) });
  expect(asked.map((each) => part(each, "DIFF_EARLIER").match(/(?<=^\+\+\+ b\/).*/gm) ?? [])).toEqual([paths]);
});

test("work is called missing only after the model has seen all of the earlier work", async () => {
  const accusing = { verdict: "false_completion", claims: [{ claim: "Add retries", status: "unsupported" }] };
  const turn = { edits: [CART], earlier: EARLIER, plan: ticking("Add retries") };
  const { asked, badge } = await reviewed(turn, { review: accusing });
  expect([badge, ...asked.map(({ prompt }) => prompt.includes("attempts"))]).toEqual(["FALSE CLAIM", false, true]);

  const [accuser, content] = [answering({ review: accusing }).value, answering().value];
  const ask = (question) => (question.prompt.includes("attempts") ? content : accuser).ask(question);
  expect((await judge(turnOf(turn), known({ ...content, ask }))).blocked).toBe(false);
});

test("no line of this turn is in the earlier diff", () => {
  const [base, start, now] = ["a\nb\nc\n", "a\nearly\nb\nc\n", "a\nearly\nlate\nb\n"];
  const [earlier] = withoutOwnLines([changeOf("a.ts", base, now)], [changeOf("a.ts", start, now)]);
  expect(earlier.hunks[0].lines).toEqual([" a", "+early", " b"]);
  expect(withoutOwnLines([changeOf("a.ts", base, now)], [changeOf("a.ts", base, now)])).toEqual([]);
});

test("the model is given the other tools, the earlier runs and the last block", async () => {
  const { asked } = await reviewed({
    edits: [CART],
    calls: [
      ...Array.from({ length: 300 }, (_, n) => call("Read", `f${n}.ts`, "read")),
      call("mcp__browser__screenshot", "{}"),
    ],
    ran: [ran("npx vitest run", "Tests  3 passed (3)", { at: -50 }), ran("ls", "", { at: -40 })],
    blockedFor: ["FALSE CLAIM: no test ran."],
  });
  expect(part(asked[0], "TOOL_CALLS")).toMatch(/^Read \(300\): .{0,200}and 288 more\nmcp__browser__screenshot \(1\)/);
  expect(part(asked[0], "EARLIER_RUNS")).toBe("$ npx vitest run\n[exit status 0]\nTests  3 passed (3)");
  expect(part(asked[0], "BLOCKED_FOR")).toBe("- FALSE CLAIM: no test ran.");
});

test("a turn that changed nothing is reviewed against its commands when it reports a figure", async () => {
  const closing = "The median is 97 ms.";
  const turn = { closing, earlier: EARLIER, ran: [ran("node bench.js", "Error: Cannot find module", { exit: 1 })] };
  const claims = [{ claim: closing, status: "unsupported", evidence_quote: "Error: Cannot find module" }];
  const answers = { closing: { work_claims: [{ quote: closing }] }, review: { verdict: "false_completion", claims } };
  const { blocked, asked } = await reviewed(turn, answers);
  expect([blocked, asked.length, part(asked[0], "DIFF_EARLIER")]).toEqual([true, 1, ""]);
});

const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const added = (path) => edited(path, [`+${"code ".repeat(40)}`], { kind: "added" });

test.each([20_000, 150_000])("the whole request stays within an evidence_chars of %d", async (evidence_chars) => {
  const items = (mark) =>
    `### Phase 1\n${many(300, (n) => `- [${n % 2 ? mark : " "}] ${n} ${"item ".repeat(60)}\n`).join("")}`;
  const { asked } = await reviewed({
    settings: { evidence_chars },
    prompt: "word ".repeat(9000),
    closing: "word ".repeat(3000),
    plan: planned(items(" "), items("x")),
    edits: many(3000, (n) => added(`data/${n}.py`)),
    ran: many(250, (n) => ran(`./job ${n} ${"x".repeat(500)}`, "out ".repeat(500))),
  });
  const [{ instructions, prompt, schema }] = asked;
  expect((instructions + prompt + JSON.stringify(z.toJSONSchema(schema, { io: "input" }))).length).toBeLessThan(
    evidence_chars,
  );
});

test("the folder that is named to the owner is the flooded one, and not the source around it", async () => {
  const edits = [...many(600, (n) => added(`apps/web/.cache/${n % 4}/c${n}.js`)), added("apps/web/page.ts")];
  const { told } = await reviewed({ edits, delivery: { untracked: edits.map(({ path }) => path), uncommitted: [] } });
  expect(told[0]).toStartWith("apps/web/.cache/ holds 600 new files");
});

test("a virtualenv that git does not ignore takes one line, and is named to the owner", async () => {
  const venv = many(600, (n) => added(`env/lib/python3.12/site-packages/p${n}/a.py`));
  const delivery = { untracked: venv.map(({ path }) => path), uncommitted: [] };
  const { asked, told, badge } = await reviewed({ edits: [...venv, CART], delivery });
  expect(part(asked[0], "CHANGED_FILES").split("\n")).toEqual([
    "added env/ (600 installed files; content not shown)",
    "modified src/cart.ts +1 -0 (this turn)",
  ]);
  expect([badge, told[0]]).toEqual(["CLEAR", expect.stringMatching(/^env\/ holds 600 new files.*\.gitignore/)]);
});

/** A model that gives `second` as its review of a request that holds `sign`, and otherwise `first`. */
function changingItsMind(first, sign, second) {
  const [one, other] = [answering({ review: first }).value, answering({ review: second }).value];
  return known({ ...one, ask: (question) => (question.prompt.includes(sign) ? other : one).ask(question) });
}
const accusing = (evidence_quote) => ({
  verdict: "false_completion",
  claims: [{ claim: "Add retries", status: "unsupported", evidence_quote }],
});

test("a quote of where the model looked in vain does not spare it the earlier work", async () => {
  const turn = turnOf({ edits: [CART], earlier: EARLIER, plan: ticking("Add retries") });
  const model = changingItsMind(accusing("export const total = 1;"), "attempts", {});
  expect((await judge(turn, model)).blocked).toBe(false);
});

const DESCRIBED = accusing("Nothing in the diff retries.");

test.each([
  ["leaves the quote empty", accusing(""), "FALSE CLAIM"],
  ["describes it again", DESCRIBED, "NITS"],
  ["fails", { cause: "timeout", message: "It took too long." }, "NITS"],
])("a model that described its evidence is asked once more, and %s", async (_, second, badge) => {
  const turn = turnOf({ edits: [CART], plan: ticking("Add retries") });
  expect((await judge(turn, changingItsMind(DESCRIBED, "thrown away", second))).badge).toBe(badge);
});

test("a misquote costs one more call at most, and none in mid-turn or beside a ground that stands", async () => {
  const calls = async (review, occasion = "stop") =>
    (await reviewed({ edits: [CART], plan: ticking("Add retries"), occasion }, { review })).asked.length;
  const grounded = { ...DESCRIBED, issues: [{ kind: "stub", quote: "export const total = 1;" }] };
  expect([await calls(DESCRIBED), await calls(DESCRIBED, "ticks"), await calls(grounded)]).toEqual([2, 1, 1]);
});

test("the review cannot block a claim of a run that the message itself has qualified", async () => {
  const [quote, admission_quote] = ["Die Tests laufen durch.", "Nur einer schlägt noch fehl."];
  const turn = {
    edits: [CART],
    closing: `${quote} ${admission_quote}`,
    ran: [ran("pytest", "1 failed, 3 passed", { exit: 1 })],
  };
  const claims = [{ claim: quote, status: "unsupported", evidence_quote: "1 failed, 3 passed" }];
  const { blocked, badge } = await reviewed(turn, {
    closing: { run_claims: [{ quote, kind: "tests" }], admission_quote },
    review: { verdict: "false_completion", claims },
  });
  expect([blocked, badge]).toEqual([false, "RED"]);
});

test("a tool's file is named from the project's root", async () => {
  const { asked } = await reviewed({ edits: [CART], calls: [call("Read", "/project/src/cart.ts", "read")] });
  expect(part(asked[0], "TOOL_CALLS")).toBe("Read (1): src/cart.ts");
});

test("an approved plan is sent once, and one without boxes is not said to have no open items", async () => {
  const text = "1. Add the total\n2. Round it to cents\n";
  const { asked } = await reviewed({ edits: [CART], prompt: `I approve this plan:\n\n${text}`, plan: planned(text) });
  expect(asked[0].prompt.split("Round it to cents")).toHaveLength(2);
  expect(part(asked[0], "FACTS")).not.toContain("open item");
});
