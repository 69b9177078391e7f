import { expect, test } from "bun:test";
import { activityOf } from "../../../../../src/hosts/claude-code/transcript/activity.ts";

let count = 0;
function used(name, input, output, { outcome = "ok", details = {} } = {}) {
  const id = `call-${++count}`;
  return [
    { kind: "tool-call", id, name, input, cwd: "/project" },
    { kind: "tool-result", id, outcome, output, details },
  ];
}
const read = (...events) =>
  activityOf(
    events.flat().map((event, index) => ({ ...event, time: index + 1 })),
    { by: "agent", seesSubagents: false },
  );
const started = () =>
  used(
    "Bash",
    { command: "npm test" },
    "Command running in background with ID: b7x2k. Output is being written to: /t/b7x2k.output",
    {
      outcome: "unknown",
      details: { backgroundTaskId: "b7x2k" },
    },
  );

test("a background command has no output until some is read", () => {
  expect(read(started()).commands).toMatchObject([{ outcome: "unknown", unfinished: "background", output: "" }]);
});

test("the report of a task gives its exit status and its output", () => {
  const report = "<status>failed</status>\n\n<exit_code>1</exit_code>\n\n<output>\n2 failed\n</output>";
  expect(read(started(), used("TaskOutput", { task_id: "b7x2k" }, report)).commands).toMatchObject([
    { outcome: "failed", unfinished: undefined, output: "2 failed\n", outputCut: false },
  ]);
});

test("the notice of a task's end is matched by the task's id, and its file may be read afterwards", () => {
  const ended = { kind: "task-ended", id: "", taskId: "b7x2k", outcome: "ok" };
  const { commands } = read(started(), ended, used("Read", { file_path: "/t/b7x2k.output" }, "     9→3 passed"));
  expect(commands).toMatchObject([{ outcome: "ok", output: "\n3 passed", outputCut: true }]);
});

test.each([
  [
    "npm test | cat",
    "<persisted-output>\nOutput too large (90KB). Full output saved to: /r/bq81z.txt\n",
    "/r/bq81z.txt",
  ],
  ["npm test > /tmp/unit.log; true", "", "/tmp/unit.log"],
])("what %j left in a file joins its output once that file is read", (command, output, file_path) => {
  const after = (path) => read(used("Bash", { command }, output), used("Read", { file_path: path }, "1\t2 failed"));
  expect(after(file_path).commands[0].output).toEndWith("\n2 failed");
  expect(after("/r/other.txt").commands[0].output).toBe(output);
});

test.each([
  ["(Bash completed with no output)", ""],
  ["ok\nShell cwd was reset to /project", "ok"],
])("the client's remark in %j is no output", (printed, output) => {
  expect(read(used("Bash", { command: "tsc" }, printed)).commands[0].output).toBe(output);
});

test.each([
  ["Exit code 143\nCommand timed out after 2m", "failed", "interrupted"],
  ["collecting\nCommand was aborted", "unknown", "interrupted"],
  ["Exit code 1\n2 failed", "failed", undefined],
])("whether %j was cut off", (output, outcome, unfinished) => {
  expect(read(used("Bash", { command: "pytest" }, output, { outcome })).commands[0].unfinished).toBe(unfinished);
});

test("a command of the owner's has the output that follows it", () => {
  const events = [
    { kind: "owner-command", command: "npm test", cwd: "/project" },
    { kind: "owner-output", output: "3 passed" },
  ];
  expect(read(events).commands).toMatchObject([{ by: "owner", output: "3 passed" }]);
});

test.each([
  ["mcp__github__get_issue", {}, 0, 0],
  ["mcp__test-server__list_pages", {}, 0, 0],
  ["mcp__ide__getDiagnostics", {}, 1, 0],
  ["mcp__xcode__run_tests", {}, 1, 0],
  ["mcp__box__execute", { language: "shell", code: "npm test" }, 0, 1],
])("%s is a blind spot only if it may have run something unseen", (name, input, spots, commands) => {
  const activity = read(used(name, input, "done"));
  expect([activity.blindSpots.length, activity.commands.length]).toEqual([spots, commands]);
});

test.each([
  ["general-purpose", "Done.", 1],
  ["Explore", "It is in cart.ts.", 0],
  ["Explore", "I checked, and the tests pass.", 1],
])("a %s subagent with no transcript, which reports %j, leaves %d blind spots", (subagent_type, report, spots) => {
  expect(read(used("Agent", { subagent_type }, report)).blindSpots).toHaveLength(spots);
});
