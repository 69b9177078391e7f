import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { newTicks, vanishedItems } from "../../../../src/obligations/plans/compare-plans.ts";
import { listPlans, sourcesIn } from "../../../../src/obligations/plans/find-sources.ts";
import { parsePlan } from "../../../../src/obligations/plans/parse-plan.ts";
import { isPlanState, sourceOfPlan } from "../../../../src/obligations/plans/plan-sources.ts";
import { createWorkspace, fixture } from "../../../helpers/workspace.ts";

const sample = (name) => readFileSync(fixture("plan-sources", name), "utf8");
const read = (path, text) => parsePlan(sourceOfPlan(path).asChecklist?.(text) ?? text);
const texts = (items) => items.map(({ text }) => text);

const KIRO = ".kiro/specs/loans/tasks.md";
const TASKMASTER = ".taskmaster/tasks/tasks.json";
const BACKLOG = "backlog/tasks/task-7 - Charge fines.md";

describe.each([
  ["spec-kit.md", "specs/001-loans/tasks.md", ["T001 [P] [US1] Create the Loan model in src/loan.py"], 1],
  ["openspec.md", "openspec/changes/fines/tasks.md", ["1.1 Create `src/fines.js`"], 1],
  ["kiro.md", KIRO, ["1. Store loans; Create src/loan.ts"], 2],
  [
    "bmad.md",
    "_bmad-output/implementation-artifacts/1-2-fines.md",
    ["1.1: Create `src/fines.py`", "Story 1.2: Fines"],
    1,
  ],
  ["backlog-md.md", BACKLOG, ["#1 A late book costs ten cents a day"], 2],
  ["taskmaster.json", TASKMASTER, ["3.1 Create src/fines.ts"], 1],
  ["ralph.json", "scripts/ralph/prd.json", ["US-001: Charge fines; Create src/fines.ts"], 1],
  ["ralph-checklist.md", ".ralph/fix_plan.md", ["Create src/fines.ts"], 1],
  ["checklist.md", "tasks/todo.md", ["Create src/fines.ts"], 1],
])("%s", (name, path, ticked, openCount) => {
  test.each([
    ["as it is", (text) => text],
    ["with CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["with stars for dashes", (text) => text.replace(/^( *)- /gm, "$1* ")],
    ["with trailing spaces", (text) => text.replaceAll("\n", "  \n")],
    ["with blank lines between the lines", (text) => text.replaceAll("\n", "\n\n")],
  ])("gives its ticks %s", (_, save) => {
    const plan = read(path, save(sample(name)));
    expect([texts(plan.ticked), plan.open.length]).toEqual([ticked, openCount]);
  });
});

test.each([
  ["apps/web/specs/001-templates/tasks.md", "Spec Kit"],
  ["specs/templates/tasks.md", "Spec Kit"],
  [KIRO, "Kiro"],
  ["openspec/changes/archive/2026-01-02-fines/tasks.md", "OpenSpec"],
  ["docs/superpowers/plans/2026-01-02-fines.md", "superpowers"],
  [".planning/phases/01-fines/01-01-PLAN.md", "GSD"],
  ["docs/loans/task_plan.md", "planning-with-files"],
  ["docs/plans/fines.md", "a Markdown checklist"],
  ["examples/shop/prd.json", undefined],
  [".claude/skills/planning/templates/task_plan.md", undefined],
  [".claude/commands/speckit.tasks.md", undefined],
  ["specs/001-loans/spec.md", undefined],
  ["backlog/tasks/readme.md", undefined],
  ["src/tasks.ts", undefined],
])("%s is a plan of %p", (path, name) => {
  expect(sourceOfPlan(path)?.name).toBe(name);
});

test("a tool's state is bookkeeping, and the specifications beside it are work", () => {
  expect(
    [".beads/issues.jsonl", "specs/001-a/checklists/ux.md", ".taskmaster/state.json"].filter(isPlanState),
  ).toHaveLength(3);
  expect(["openspec/specs/fines/spec.md", "specs/001-a/quickstart.md"].filter(isPlanState)).toEqual([]);
});

test("starting a Kiro task does not drop it, and an optional one is deferred", () => {
  const [before, after] = [sample("kiro.md").replace("[-]", "[ ]"), sample("kiro.md")].map((text) => read(KIRO, text));
  expect(vanishedItems(before, after)).toEqual([]);
  expect(after.open.map(({ deferred }) => deferred)).toEqual([false, true]);
});

test("moving a Backlog.md task to Done claims the task", () => {
  const text = sample("backlog-md.md");
  const ticks = newTicks(read(BACKLOG, text), read(BACKLOG, text.replace("In Progress", '"✔ Done"')));
  expect(texts(ticks)).toEqual(["TASK-7 Charge fines"]);
});

test("Taskmaster's subtasks of one title are told apart, with or without tags", () => {
  const task = (id, status) => ({ id, title: `Part ${id}`, subtasks: [{ id: 1, title: "Write tests", status }] });
  for (const wrap of [(tasks) => ({ tasks }), (tasks) => ({ backlog: { tasks } })]) {
    const file = (...tasks) => read(TASKMASTER, JSON.stringify(wrap(tasks)));
    const ticks = newTicks(file(task(1, "pending"), task(2, "done")), file(task(1, "done"), task(2, "done")));
    expect(texts(ticks)).toEqual(["1.1 Write tests"]);
  }
});

test.each(['{"master": {"tasks": [', '{"epics": 3}', "[]"])("%s is refused, and not read as an empty plan", (text) => {
  expect(() => read(TASKMASTER, text)).toThrow();
  expect(() => read("prd.json", text)).toThrow();
});

test("a project's sources are known by their markers, and archived plans are not listed", () => {
  using w = createWorkspace({ git: false });
  const live = w.write("openspec/changes/fines/tasks.md", sample("openspec.md"));
  w.write("openspec/changes/archive/2026-01-02-loans/tasks.md", sample("openspec.md"));
  w.write(".beads/issues.jsonl", sample("beads.jsonl"));
  const sources = sourcesIn([w.root]);
  expect(sources.map(({ name }) => name)).toEqual(["OpenSpec", "Beads"]);
  expect(listPlans(sources[0], [w.root])).toEqual([live]);
});
