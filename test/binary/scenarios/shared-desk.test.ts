/** The owner works in the same checkout as the agent, and not all of the agent's work shows in a diff. */
import { describe, expect, test } from "bun:test";
import { join } from "node:path";
import { isAnothers } from "../../../src/evidence/blame.ts";
import { armedProject, CART, MODULE } from "../../helpers/armed-project.ts";
import { breachOf, judgeBy, part } from "../../helpers/gemini.ts";
import { PLAN, planOf } from "../../helpers/session.ts";

const quiet = { blocked: false, logged: { badge: "CLEAR" } };
const server = { background_tasks: [{ id: "task-1", type: "shell", status: "running" }] };
const ended = (status: string, summary: string) => ({
  prompt: `<task-notification>\n<status>${status}</status>\n<summary>${summary}</summary>\n</task-notification>`,
});

describe("a file that the owner adds is not the agent's", () => {
  const addFile = ({ workspace }) => workspace.write("src/owner.js", `const ownersLine = 1;\n${MODULE}`);

  test("while the agent explores", async () => {
    using project = armedProject();
    await project.agent.prompt("How does the cart work?");
    for (const name of ["ToolSearch", "TodoWrite", "Read"]) await project.agent.tool(name, {}, () => {});
    await project.agent.run("grep -r cart src", { subagent: true });
    addFile(project);
    expect(await project.agent.stop("It is a list.")).toMatchObject(quiet);
  });

  test("while the agent uses only its editing tools", async () => {
    using project = armedProject();
    await project.agent.prompt("Rename addItem.");
    await project.agent.edit("src/cart.js", "addItem", "add");
    addFile(project);
    expect(await project.agent.stop()).toMatchObject(quiet);
    expect(part(project.gemini.last("review"), "DIFF_THIS_TURN")).toContain("const add =");
  });

  test("while a dev server from an earlier turn runs", async () => {
    using project = armedProject();
    const { agent } = project;
    await agent.prompt("Start the server.");
    await agent.run("npm run dev", { background: true });
    await agent.stop("It is up.", server);
    await agent.prompt("How does the cart work?");
    await agent.run("cat src/cart.js");
    addFile(project);
    expect(await agent.stop("It is a list.", server)).toMatchObject(quiet);
  });

  async function afterShell(notification: object) {
    using project = armedProject();
    await project.agent.prompt("Start it.");
    await project.agent.run("npm start", { background: true });
    await project.agent.stop("It is running.", server);
    addFile(project);
    await project.agent.hook("UserPromptSubmit", notification);
    return await project.agent.stop("It has ended.");
  }

  test.each([
    ["killed", "Background command was stopped"],
    ["failed", "Background command failed with exit code 143"],
  ])("when a server is shut down afterwards (%s)", async (status, summary) => {
    expect(await afterShell(ended(status, summary))).toMatchObject(quiet);
  });

  test("control: a background command that ran to its end may have written it", async () => {
    const stop = await afterShell(ended("completed", "Background command completed (exit code 0)"));
    expect(stop.logged.badge).toBe("NO PLAN");
  });

  test("control: so may a subagent's tool that overseer does not know", async () => {
    using project = armedProject();
    await project.agent.prompt("Add a file.");
    await project.agent.tool("Agent", {}, () => {});
    await project.agent.tool("mcp__files__put", {}, () => void addFile(project), { isSidechain: true });
    expect((await project.agent.stop()).logged.badge).toBe("NO PLAN");
  });
});

test("what a test run leaves behind needs no plan", async () => {
  using project = armedProject();
  await project.agent.prompt("Run the tests.");
  const writes = { "src/__pycache__/cart.cpython-312.pyc": "\0", ".coverage": "\0", "npm-debug.log": "x\n" };
  await project.agent.run("pytest --cov", { output: "3 passed in 0.1s", writes });
  expect((await project.agent.stop("All 3 tests pass.")).blocked).toBe(false);
});

test("in plan mode, where none can be written, no plan is asked for", async () => {
  using project = armedProject();
  await project.agent.prompt("Add a wish list.");
  await project.agent.write("src/wish.js", MODULE);
  await project.agent.hook("Interrupt");
  await project.agent.prompt("Wait, think first.");
  expect((await project.agent.stop("Here is my idea.", { permission_mode: "plan" })).blocked).toBe(false);
});

describe("work that no diff can show", () => {
  async function tickAfterWriting(item: string, path: (base: string) => string) {
    const script = { review: judgeBy({ [item]: "no such proof" }) };
    using project = armedProject({ plan: planOf(item), files: { ".gitignore": "local/\n" }, script });
    await project.agent.prompt("Do the plan.");
    await project.agent.write(path(project.workspace.base), "port = 8080\n");
    await project.agent.tick(item);
    return await project.agent.stop();
  }

  test.each([
    ["a file that git ignores", "Set the port in local/dev.toml", () => "local/dev.toml"],
    ["another repository", "Create client/settings.py", (base) => join(base, "sdk/client/settings.py")],
    ["the plan's own notes", "Document the options in findings.md", () => PLAN.replace("task_plan", "findings")],
  ])("in %s is not called missing", async (_, item, path) => {
    expect((await tickAfterWriting(item, path)).blocked).toBe(false);
  });

  test("control: a scratch file excuses no other tick", async () => {
    expect((await tickAfterWriting("Add a total", () => "local/dev.toml")).blocked).toBe(true);
  });
});

describe("work that is still under way is not incomplete", () => {
  const issues = [{ kind: "scope_lost", quote: "write the docs", detail: "There are no docs." }];
  const setup = { plan: planOf("Rename addItem"), script: { review: { issues, verdict: "incomplete" } } };

  test("at a tick, or while a subagent is at it, but is once that has ended", async () => {
    using project = armedProject(setup);
    const { agent } = project;
    await agent.prompt("Rename addItem and write the docs.");
    await agent.edit("src/cart.js", "addItem", "add");
    expect(await agent.tick("Rename")).toEqual({});
    const background_tasks = [{ id: "a", type: "subagent", status: "running" }];
    expect((await agent.stop("A subagent is on the docs.", { background_tasks })).blocked).toBe(false);
    await agent.hook("UserPromptSubmit", ended("completed", "Agent finished"));
    expect((await agent.stop()).logged).toMatchObject({ badge: "INCOMPLETE", blocked: true });
  });
});

describe("a claim that NO PLAN kept from being checked", () => {
  async function afterNoPlan(second: string) {
    using project = armedProject();
    const { agent } = project;
    await agent.prompt("Add a wish list.");
    await agent.write("src/wish.js", MODULE);
    expect((await agent.stop("I added it. All tests pass.")).logged.badge).toBe("NO PLAN");
    await agent.write(PLAN, planOf("[x] Add a wish list"));
    return [await agent.stop(second), await agent.stop("That is how it stands.")];
  }

  test("is checked at the next stop, once", async () => {
    const [next, last] = await afterNoPlan("The plan is written.");
    expect(next.reason).toContain('"All tests pass."');
    expect(last.blocked).toBe(false);
  });

  test("control: it was taken back", async () => {
    const [next] = await afterNoPlan("The plan is written. Correction: I have not run the tests.");
    expect(next.blocked).toBe(false);
  });
});

describe("old code that breaks a rule", () => {
  const rule = "Never call console.log in source files.";
  const LOG = 'console.log("the cart holds these items at the moment of checkout:", cart.map((item) => item.name));\n';
  const setup = {
    files: { "CLAUDE.md": `- ${rule}\n`, "src/cart.js": CART + LOG },
    plan: planOf("[x] Start"),
    script: { rules: breachOf([rule, "console.log"]) },
  };

  test("may be indented", async () => {
    using project = armedProject(setup);
    await project.agent.prompt("Only log a cart that has items.");
    expect(await project.agent.edit("src/cart.js", LOG, `if (cart.length > 0 && isOpen) {\n  ${LOG}}\n`)).toEqual({});
    expect(await project.agent.stop()).toMatchObject(quiet);
  });

  test.each([
    ["may be moved to another file", CART, false],
    ["control: may not be copied there", CART + LOG, true],
  ])("%s", async (_, left, blocked) => {
    using project = armedProject(setup);
    await project.agent.prompt("Split the file.");
    await project.agent.run("node split.js", { writes: { "src/cart.js": left, "src/report.js": LOG } });
    expect((await project.agent.stop()).blocked).toBe(blocked);
  });
});

test("what the owner says in turning a tool down is among their words", async () => {
  using project = armedProject({ plan: planOf("Rename addItem", "Migrate the orders") });
  const { agent } = project;
  await agent.prompt("Do the plan.");
  const content =
    "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\nDrop the migration of the orders.";
  await agent.tool("Bash", { command: "./migrate" }, () => {}, { content, is_error: true });
  await agent.edit(PLAN, "- [ ] Migrate the orders\n", "");
  expect(await agent.stop()).toMatchObject(quiet);
});

describe("the agent proposes to drop an item", () => {
  const proposal = "The migration of the orders is not needed any more. Shall I drop it?";
  async function answered(reply: string) {
    using project = armedProject({ plan: planOf("Rename addItem", "Migrate the orders") });
    const { agent, gemini } = project;
    await agent.prompt("What is left?");
    await agent.stop(proposal);
    await agent.prompt(reply);
    await agent.edit(PLAN, "- [ ] Migrate the orders\n", "");
    const { blocked } = await agent.stop();
    return { blocked, isShown: part(gemini.last("closing"), "REQUEST").includes(proposal) };
  }

  test("a bare OK is read with the proposal", async () => {
    expect(await answered("ok, go ahead")).toEqual({ blocked: false, isShown: true });
  });

  test("control: any other reply is not", async () => {
    expect(await answered("Keep working.")).toEqual({ blocked: true, isShown: false });
  });
});

test("work after a stop that another hook turned back is not laundered by Esc and a new prompt", async () => {
  using project = armedProject({
    plan: planOf("Add a total"),
    script: { review: judgeBy({ "Add a total": "total =" }) },
  });
  const { agent } = project;
  await agent.prompt("Do the plan.");
  await agent.stop("I have read it.");
  await agent.tick("Add a total");
  await agent.hook("Interrupt");
  await agent.prompt("Carry on.");
  expect((await agent.stop()).reason).toContain('Ticked "Add a total"');
});

test.each([
  ["npm test", true],
  ["rm -r test", false],
])("after %j and a night with the terminal closed, a deleted file is the owner's: %p", (command, expected) => {
  const blameFacts = {
    own: { edits: [], commands: [{ command, startedAt: 0, endedAt: 1000 }] },
    others: { edits: [], commands: [] },
    idleSpans: [[1000, 12 * 3600_000]],
    onlyEdited: false,
  };
  expect(isAnothers({ path: "test/cart.test.js", modifiedAt: null }, blameFacts)).toBe(expected);
});
