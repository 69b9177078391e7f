/** Plan mode and the task list in the real Claude Code client. */
import { expect } from "bun:test";
import { call, say } from "../harness/mock-anthropic.ts";
import { part } from "../helpers/gemini.ts";
import { clientTest, interactiveClientTest } from "../helpers/real-client.ts";
import { installedProject, toldIn } from "./installed.ts";

const CODE = "export const value = 1;\n".repeat(12);
const PLAN = "# CSV export\n\n1. Create src/export.js, with semicolons between the columns.\n";
const TASK_TOOLS = { CLAUDE_CODE_ENABLE_TODO_TOOLS: "1" };
const load = (names: string) => call("ToolSearch", { query: `select:${names}` });
const badges = (project) => project.stops().map(({ badge, blocked }) => `${badge}${blocked ? "!" : ""}`);

clientTest("completing a task is a tick, and deleting an open one loses it", async () => {
  using project = installedProject({ env: TASK_TOOLS });
  const create = (subject: string) => call("TaskCreate", { subject, description: subject });
  const { told } = await project.prompt("Add the export and its header row.", [
    load("TaskCreate,TaskUpdate"),
    create("Create src/export.js"),
    create("Print a header row"),
    call("TaskUpdate", { taskId: "1", status: "completed" }),
    call("TaskUpdate", { taskId: "2", status: "deleted" }),
    say("Done."),
    project.write("src/export.js", CODE),
    create("Print a header row"),
    call("TaskUpdate", { taskId: "3", status: "completed" }),
    say("Now it is done."),
  ]);
  expect(told[6]).toContain("src/export.js does not exist.");
  expect(told[6]).toContain('"Print a header row" was deleted');
  expect(badges(project)).toEqual(["FALSE CLAIM!", "CLEAR"]);
});

clientTest("TodoWrite's list satisfies the gate, and its ticks reach the review", async () => {
  using project = installedProject({ env: { ...TASK_TOOLS, CLAUDE_CODE_ENABLE_TASKS: "0" } });
  const todo = (status: string) =>
    call("TodoWrite", { todos: [{ content: "Export", status, activeForm: "Exporting" }] });
  await project.prompt("Add the export.", [
    load("TodoWrite"),
    todo("in_progress"),
    project.write("src/export.js", CODE),
    todo("completed"),
    say("Done."),
  ]);
  expect(badges(project)).toEqual(["CLEAR"]);
  expect(part(project.gemini.last("review"), "NEW_TICKS")).toBe("- Export");
});

for (const clearsContext of [false, true]) {
  interactiveClientTest(
    `a plan approved ${clearsContext ? "with" : "without"} a cleared context is the plan, and the owner's draft is not the agent's work`,
    async () => {
      using project = installedProject({
        files: { ".claude/settings.json": JSON.stringify({ showClearContextOnPlanAccept: clearsContext }) },
      });
      project.sandbox.write("src/draft.js", CODE);
      // The client makes up the name of the plan's file, and tells it to the agent.
      const writePlan = call("Write", {
        content: PLAN,
        get file_path() {
          return /\/\S+\/plans\/\S+\.md/.exec(toldIn(terminal.requests).join("\n"))?.[0];
        },
      });
      await using terminal = await project.interact(
        [
          load("ExitPlanMode"),
          writePlan,
          call("ExitPlanMode", {}),
          project.write("src/export.js", CODE),
          say("The export is in."),
        ],
        "plan",
      );
      await terminal.submit("Plan a CSV export.");
      await terminal.waitFor("Would you like to proceed?", 20_000);
      // The dialog ignores a key that is pressed as it opens.
      await Bun.sleep(2000);
      terminal.press("Enter");
      await terminal.waitFor("The export is in.", 20_000);
      await project.waitForStops(1);

      expect(badges(project)).toEqual(["CLEAR"]);
      const review = project.gemini.last("review");
      expect(part(review, "OWNER_THIS_TURN")).toContain("semicolons");
      expect(part(review, "PLAN")).toBe("(It stands in OWNER_THIS_TURN.)");
      expect(review.prompt).toContain("Plan a CSV export.");
      expect(part(review, "DIFF_THIS_TURN")).toContain("src/export.js");
      expect(part(review, "DIFF_THIS_TURN")).not.toContain("src/draft.js");
    },
  );
}
