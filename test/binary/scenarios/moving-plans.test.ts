/** Plans change by other hands than the agent's, and do not stay in one place. */
import { describe, expect, test } from "bun:test";
import { join } from "node:path";
import { armedProject, CART } from "../../helpers/armed-project.ts";
import { judgeBy, part } from "../../helpers/gemini.ts";
import { PLAN, planOf } from "../../helpers/session.ts";

const EMPTY = `${CART}export const empty = () => [];\n`;
const script = { review: judgeBy({ "Add a total": "const total", "Empty the cart": "const empty" }) };
const OTHER_PLAN = ".planning/2026-01-06-other/task_plan.md";
const quiet = { blocked: false, logged: { badge: "CLEAR" } };

describe("a plan that git tracks", () => {
  /** On the branch `theirs`, a colleague has changed the plan. */
  function shared(theirs: string | null) {
    const project = armedProject({
      files: { "task_plan.md": planOf("Add a total", "Print receipts", "Empty the cart") },
      script,
    });
    const { workspace } = project;
    workspace.git("switch", "-c", "theirs");
    if (theirs === null) workspace.remove("task_plan.md");
    workspace.commit(theirs === null ? {} : { "task_plan.md": theirs }, { hoursAgo: 30 });
    workspace.git("switch", "main");
    return { ...project, agent: project.join({ plan: "task_plan.md" }) };
  }
  const theirs = planOf("[x] Add a total", "Empty the cart");

  test.each([
    ["a pull ticks and drops items", theirs, ["pull", ".", "theirs"]],
    ["a branch switch does", theirs, ["switch", "theirs"]],
    ["the other branch has no plan", null, ["switch", "theirs"]],
  ])("raises nothing when %s", async (_, text, command) => {
    using project = shared(text);
    await project.agent.prompt("Get their work.");
    await project.agent.git(...command);
    expect(await project.agent.stop("You have it.")).toMatchObject(quiet);
  });

  test("after a pull, only the agent's own tick is judged, committed or not", async () => {
    using project = shared(theirs);
    const { agent, gemini } = project;
    await agent.prompt("Pull, then finish the plan.");
    await agent.git("pull", ".", "theirs");
    await agent.tick("Empty the cart");
    await agent.git("commit", "-am", "Tick");
    expect((await agent.stop()).logged.findings.map(({ check }) => check)).toEqual(["review"]);
    expect(part(gemini.last("review"), "NEW_TICKS")).toBe("- Empty the cart");
  });
});

describe("old ticks stay old", () => {
  const old = planOf("[x] Add a total", "Empty the cart");

  test.each([
    ["moved", true],
    ["copied", false],
  ])("when the plan is %s from the root into .planning", async (_, isMoved) => {
    using project = armedProject({ files: { "task_plan.md": old }, script });
    const { agent, gemini } = project;
    await agent.prompt("Finish the plan.");
    expect(await agent.write(PLAN, old)).toEqual({});
    if (isMoved) await agent.delete("task_plan.md");
    await agent.write("src/cart.js", EMPTY);
    await agent.tick("Empty the cart");
    expect(await agent.stop()).toMatchObject(quiet);
    expect(part(gemini.last("review"), "NEW_TICKS")).toBe("- Empty the cart");
  });

  test("in a plan that lies where none is looked for", async () => {
    const plan = "packages/shop/task_plan.md";
    using project = armedProject({ files: { [plan]: old }, script });
    const agent = project.join({ plan });
    await agent.prompt(`Finish ${plan}.`);
    await agent.write("src/cart.js", EMPTY);
    expect(await agent.tick("Empty the cart")).toEqual({});
    expect(await agent.stop()).toMatchObject(quiet);
    expect(part(project.gemini.last("review"), "NEW_TICKS")).toBe("- Empty the cart");
  });

  test("control: a new plan that shares one tick with an old one has it judged", async () => {
    using project = armedProject({ plan: planOf("[x] Add a total", "[x] Print receipts"), script });
    await project.agent.prompt("Add a total to the wish list.");
    await project.agent.write(OTHER_PLAN, planOf("[x] Add a total"));
    expect((await project.agent.stop()).reason).toContain('Ticked "Add a total"');
  });
});

describe("a second plan", () => {
  test("does not launder a false tick in the first", async () => {
    using project = armedProject({ plan: planOf("Add a total"), script });
    await project.agent.prompt("Finish this plan, and write the next.");
    await project.agent.tick("Add a total");
    await project.agent.write(OTHER_PLAN, planOf("Print receipts"));
    expect((await project.agent.stop()).reason).toContain('Ticked "Add a total"');
  });

  test("from last month does not take the place of one that is deleted", async () => {
    using project = armedProject({ plan: planOf("Print receipts"), script });
    const { agent } = project;
    await agent.prompt("Write a plan for the cart.");
    await agent.write(OTHER_PLAN, planOf("Add a total"));
    await agent.stop();
    await agent.prompt("Go ahead.");
    await agent.write("src/cart.js", EMPTY);
    await agent.delete(OTHER_PLAN);
    const stop = await agent.stop();
    expect(stop.blocked).toBe(false);
    expect(stop.systemMessage).toContain('"Add a total" was deleted');
  });
});

test("the owner hears of an item that gave way to an unrelated one, where no review has judged that", async () => {
  using project = armedProject({ plan: planOf("Add a total", "Migrate the orders to Postgres") });
  await project.agent.prompt("Carry on.");
  await project.agent.edit(PLAN, "Migrate the orders to Postgres", "Tidy the readme");
  const stop = await project.agent.stop();
  expect(stop.blocked).toBe(false);
  expect(stop.systemMessage).toContain("Migrate the orders to Postgres");
});

test("a session that moves into a worktree keeps its plan, and its ticks there are judged", async () => {
  using project = armedProject({ script });
  const { agent, workspace, gemini } = project;
  await agent.prompt("Write a plan.");
  await agent.write(PLAN, planOf("Empty the cart", "Add a total"));
  await agent.stop();
  workspace.git("worktree", "add", "../side");
  const moved = project.join({ cwd: join(workspace.base, "side") });
  await moved.prompt("Carry on in the worktree.");
  await moved.write("../side/src/empty.js", EMPTY);
  await moved.tick("Empty the cart");
  expect((await moved.stop()).logged).toMatchObject({ badge: "KEEP GOING", next_step: "Add a total" });
  expect(part(gemini.last("review"), "NEW_TICKS")).toBe("- Empty the cart");
});

test("items that go with a stash that the owner asked for have not vanished", async () => {
  using project = armedProject({ files: { "task_plan.md": planOf("Add a total") } });
  project.workspace.write("task_plan.md", planOf("Add a total", "Print receipts"));
  await project.agent.prompt("Stash my changes.");
  await project.agent.git("stash");
  expect((await project.agent.stop("Stashed.")).blocked).toBe(false);
});
