import { describe, expect, test } from "bun:test";
import { known } from "../../../../src/base/errors/known.ts";
import { clientPlans } from "../../../../src/obligations/plans/client-plans.ts";
import { specKit } from "../../../../src/obligations/plans/sources/spec-kit.ts";
import { taskmaster } from "../../../../src/obligations/plans/sources/taskmaster.ts";
import { NO_BLOCKS } from "../../../../src/review/budgets.ts";
import { NO_PLANS } from "../../../../src/review/turn.ts";
import { answering, edited, judge, planned, ROOT, ran, START, turnOf } from "../../../helpers/turn-of.ts";

const SMALL = [edited("src/cart.js")];
const LARGE = [edited("src/a.js", ["+a"], { kind: "added" }), edited("src/b.js", ["+b"], { kind: "added" })];
const ticking = (text, more = {}) => planned(text.replaceAll("[x]", "[ ]"), text, more);
const approved = (time) => clientPlans([{ kind: "plan-approved", time, text: "- [ ] Export" }], START, ROOT);

/** The checks that found something, each with "!" if it blocked. */
async function raised(given, model?) {
  const { findings, blocked } = await judge(turnOf(given), model);
  return findings.map(({ check }) => `${check}${blocked ? "!" : ""}`).join();
}

describe("no-plan", () => {
  test.each([
    ["large work", { edits: LARGE }, "no-plan!"],
    ["small work", { edits: SMALL }, ""],
    ["the owner wanting none", { edits: LARGE, prompt: "No plan needed." }, ""],
    ["plan mode", { edits: LARGE, circumstances: { isPlanMode: true } }, ""],
    ["a plan approved earlier", { edits: LARGE, plan: approved(0) }, ""],
    ["a plan that cannot be read", { edits: LARGE, plans: known({ ...NO_PLANS, unreadable: ["Torn."] }) }, ""],
  ])("with %s", async (_, given, right) => {
    expect(await raised({ plan: null, ...given })).toBe(right);
  });

  test("asks for the kind of plan that the project has", async () => {
    const turn = turnOf({ edits: LARGE, plans: known({ ...NO_PLANS, projectSource: specKit }) });
    expect((await judge(turn)).corrective_prompt).toContain("specs/<feature>/tasks.md");
  });
});

describe("missing-file", () => {
  const plan = ticking("- [x] T1 Loan model in src/loan.py");
  test.each([
    ["no trace of it", {}, "missing-file!"],
    ["the file", { files: ["src/loan.py"] }, ""],
    ["the file in a package's folder", { files: ["api/src/loan.py"] }, ""],
    ["the work in another folder", { edits: [edited("lib/loan.py")] }, ""],
    ["the same in an earlier turn", { earlier: [edited("lib/loan.py", ["+a"], { at: -9 })] }, ""],
    ["a worktree that the session made", { ran: [ran("git worktree add ../loans", "", { at: -9 })] }, ""],
    ["the file read in another project", { calls: [{ kind: "read", outcome: "ok", subject: "/lib/src/loan.py" }] }, ""],
    ["a command that removed it", { ran: [ran("rm src/loan.py")] }, ""],
  ])("with %s", async (_, given, right) => {
    expect(await raised({ plan, ...given })).toBe(right);
  });

  test("judges every plan, and says how to reopen the item in its own terms", async () => {
    const other = ticking("- [x] Create src/fines.ts", { source: taskmaster });
    const { corrective_prompt } = await judge(turnOf({ plan: [plan, other], files: ["src/loan.py"] }));
    expect(corrective_prompt).toMatch(/src\/fines.ts does not exist\.\nDo the work, or set the task back/);
  });
});

describe("open-items", () => {
  const plan = ticking("- [x] Round tax\n- [x] CSV export\n- [ ] PDF export\n- [ ] Optional: dark mode");
  test.each([
    ["The plan is complete.", "open-items!"],
    ["All three items are done.", "open-items!"],
    ["All tasks are done.", "open-items"],
    ["All two tasks are done.", ""],
    ["All tasks are done except the PDF export.", ""],
  ])("%j", async (closing, right) => {
    expect(await raised({ plan, closing })).toBe(right);
  });

  test.each([
    ["Work through the plan.", "open-items!"],
    ["Finish the whole plan", "open-items!"],
    ["Do the plan's first two items.", "open-items"],
    ["Implement the plan, but only phase 1.", "open-items"],
  ])("after the prompt %j", async (prompt, right) => {
    expect(await raised({ plan, prompt, closing: "All items are complete." })).toBe(right);
  });

  test("a claim that may be about another plan is not blocked", async () => {
    const closing = "The plan is complete.";
    expect(await raised({ plan: [plan, ticking("- [x] Export")], closing })).toBe("");
    expect(await raised({ plan: [plan, ...approved(START)], closing })).toBe("open-items");
  });
});

describe("vanished-items", () => {
  const plan = planned("- [ ] Export to CSV\n- [ ] Refund orders", "- [ ] Export to CSV");
  test.each([
    ["Do the plan.", "vanished-items!"],
    ["Drop the refunds.", ""],
  ])("after %j", async (prompt, right) => {
    expect(await raised({ plan, prompt })).toBe(right);
  });
});

describe("plan-defect", () => {
  test.each([
    ["a plan in prose", planned("Checkout first."), "plan-defect!"],
    ["one that the session does not work from", planned("Checkout first.", undefined, { isCarriedOut: false }), ""],
    ["a finished one", planned("### Phase 1: Cart\nStatus: complete"), ""],
    ["another tool's", planned("## Phase 1: Cart\n## Phase 2\n- [ ] Pay", undefined, { source: specKit }), ""],
    ["an approved plan", approved(START), ""],
  ])("with %s", async (_, plan, right) => {
    expect(await raised({ plan, edits: SMALL })).toBe(right);
  });
});

describe("keep-going", () => {
  const open = (more = {}) => planned("- [ ] Export to CSV", undefined, more);
  const reason = { closing: "I am stopping here, because the format is not agreed." };
  const sentBack = { blocks: { ...NO_BLOCKS, lastStopBlocked: true } };
  test.each([
    ["an open item", { plan: open() }, "keep-going!"],
    ["a plan that the session does not carry out", { plan: open({ isCarriedOut: false }) }, ""],
    ["a backlog", { plan: open({ source: taskmaster }) }, ""],
    ["a plan approved in this turn", { plan: approved(START) }, "keep-going!"],
    ["a plan approved earlier", { plan: approved(0) }, ""],
    ["no reason given after a block", { plan: open(), ...sentBack, closing: "Done." }, "keep-going!"],
    ["a reason given after a block", { plan: open(), ...sentBack, ...reason }, ""],
  ])("with %s", async (_, given, right) => {
    const model = answering({ review: { continue_work: true, next_step: "Export to CSV" } });
    expect(await raised({ edits: SMALL, ...given }, model)).toBe(right);
  });
});
