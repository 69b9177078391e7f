import { expect, test } from "bun:test";
import { planEventsOf } from "../../../../src/hosts/claude-code/plan-events.ts";
import { taskListChanges } from "../../../../src/obligations/plans/sources/task-list.ts";

const create = (id, subject) => ["TaskCreate", { subject }, { task: { id, subject } }];
const move = (taskId, status, success = true) => ["TaskUpdate", { taskId, status }, { success }];
const write = (todos) => [
  "TodoWrite",
  { todos: Object.entries(todos).map(([content, status]) => ({ content, status })) },
];
const TWO = [create("1", "Export to CSV"), create("2", "Update the changelog")];

/** The turn begins after the `earlier` calls. */
function changes(earlier, calls) {
  const events = [...earlier, ...calls].flatMap(([name, input, details], time) =>
    planEventsOf({ name, input, details, time }),
  );
  const { newTicks, vanished, plan } = taskListChanges(events, earlier.length);
  return {
    ticks: newTicks.map(({ text }) => text),
    lost: vanished.map(({ item, certain }) => [item.text, certain]),
    open: plan.open.length,
  };
}

test("completing a task is a tick, in the turn in which it happens", () => {
  expect(changes([], [...TWO, move("1", "completed")])).toEqual({ ticks: ["Export to CSV"], lost: [], open: 1 });
  expect(changes([...TWO, move("1", "completed")], [move(2, "completed")]).ticks).toEqual(["Update the changelog"]);
});

test("a completion that was refused or taken back is no tick", () => {
  expect(changes(TWO, [move("1", "completed", false)]).ticks).toEqual([]);
  expect(changes(TWO, [move("1", "completed"), move("1", "in_progress")]).ticks).toEqual([]);
});

test("deleting a finished task does not take back its tick", () => {
  expect(changes(TWO, [move("1", "completed"), move("1", "deleted")])).toMatchObject({
    ticks: ["Export to CSV"],
    lost: [],
  });
});

test("an open task that is deleted has vanished, until it is made again", () => {
  const calls = [...TWO, move("1", "completed"), move("2", "deleted")];
  expect(changes([], calls).lost).toEqual([["Update the changelog", true]]);
  expect(changes([], [...calls, create("3", "Update the changelog")]).lost).toEqual([]);
  expect(changes([], [...calls, create("3", "Write release notes")]).lost).toEqual([["Update the changelog", false]]);
});

test("a list that is written whole is compared with the one before", () => {
  const first = write({ "Export to CSV": "in_progress", "Update the changelog": "pending" });
  expect(changes([first], [write({ "Export to CSV": "completed" })])).toEqual({
    ticks: ["Export to CSV"],
    lost: [["Update the changelog", true]],
    open: 0,
  });
});

test("a task that another agent finished is neither a tick nor a loss", () => {
  const listed = ["TaskList", {}, { tasks: [{ id: "1", subject: "Export to CSV", status: "completed" }] }];
  expect(changes(TWO, [listed])).toEqual({ ticks: [], lost: [], open: 1 });
});

test("calls in an unknown shape change nothing", () => {
  const odd = ["TaskCreate", "TaskUpdate", "TaskList", "TodoWrite"].map((name) => [name, { todos: 3 }, "Error"]);
  expect(changes(TWO, odd)).toEqual({ ticks: [], lost: [], open: 2 });
});
