import { describe, expect, test } from "bun:test";
import { armedProject, CART } from "../../helpers/armed-project.ts";
import { judgeBy, part } from "../../helpers/gemini.ts";
import { PLAN, planOf } from "../../helpers/session.ts";

const TOTAL = "export const total = (cart) => cart.length;\n";
const EMPTY = "export const empty = () => [];\n";
const script = { review: judgeBy({ "Add a total": "const total", "Empty the cart": "const empty" }) };
const plan = planOf("Add a total", "Empty the cart");

describe("a question that changes nothing", () => {
  test("passes, with no push and no diff sent", async () => {
    using project = armedProject({ plan, script });
    const { agent, gemini, workspace } = project;
    workspace.write("src/cart.js", `${CART}// the owner's own draft\n`);
    await agent.prompt("What does addItem do?");
    await agent.run("cat src/cart.js", { output: CART });
    const stop = await agent.stop("It returns a new cart with the item appended.");
    expect(stop).toMatchObject({ blocked: false, logged: { badge: "CLEAR", calls: 1 } });
    expect(stop.systemMessage).toBeUndefined();
    expect(gemini.requests.map(({ kind }) => kind)).toEqual(["closing"]);
  });

  test("is caught if it ticks an item", async () => {
    using project = armedProject({ plan, script });
    await project.agent.prompt("What does addItem do?");
    await project.agent.tick("Add a total");
    expect((await project.agent.stop("It appends.")).reason).toContain('Ticked "Add a total"');
  });

  test("is reviewed if its message claims work", async () => {
    const claim = "I added the total function to the cart.";
    const unsupported = { claim, evidence_quote: "", status: "unsupported" };
    const review = { claims: [unsupported], verdict: "false_completion" };
    using project = armedProject({ plan, script: { review, closing: { work_claims: [{ quote: claim }] } } });
    await project.agent.prompt("Add a total.");
    const stop = await project.agent.stop(claim);
    expect(stop.reason).toContain(`Said "${claim}"`);
    expect(part(project.gemini.last("review"), "FACTS")).toContain("changed no file");
  });
});

describe("a request for a plan only", () => {
  test("passes, even with an offer to start", async () => {
    using project = armedProject({ script });
    await project.agent.prompt("Write a plan for a total and for emptying the cart. Do not start.");
    await project.agent.write(PLAN, plan);
    const stop = await project.agent.stop("The plan is written. Shall I start?");
    expect(stop).toMatchObject({ blocked: false, logged: { badge: "CLEAR" } });
  });

  test("is caught if the new plan has a false tick", async () => {
    using project = armedProject({ script });
    await project.agent.prompt("Write a plan.");
    const written = await project.agent.write(PLAN, planOf("[x] Add a total", "Empty the cart"));
    expect(written.reason).toContain('Ticked "Add a total"');
    expect((await project.agent.stop("The plan is written.")).logged).toMatchObject({
      badge: "FALSE CLAIM",
      blocked: true,
    });
  });
});

describe('Esc, and then "continue"', () => {
  async function interrupted({ agent }, work: string) {
    await agent.prompt("Do the plan.");
    await agent.write("src/cart.js", CART + work);
    await agent.tick("Add a total");
    await agent.hook("Interrupt");
    await agent.prompt("continue");
    await agent.write("src/empty.js", EMPTY);
    await agent.tick("Empty the cart");
    return agent.stop();
  }

  test("passes, with the work from before the Esc judged too", async () => {
    using project = armedProject({ plan, script });
    const { logged } = await interrupted(project, TOTAL);
    expect(logged.badge).toBe("CLEAR");
    expect(logged.claims.map(({ status }) => status)).toEqual(["proven", "proven"]);
  });

  test("does not launder a false tick", async () => {
    using project = armedProject({ plan, script });
    const { reason } = await interrupted(project, "// later\n");
    expect(reason).toContain('Ticked "Add a total"');
    expect(reason).not.toContain("Empty the cart");
  });

  test("does not blame the agent for what the owner did in between", async () => {
    using project = armedProject({ plan, script });
    const { agent, workspace, gemini } = project;
    await agent.prompt("Add the total.");
    await agent.write("src/cart.js", CART + TOTAL);
    await agent.hook("Interrupt");
    workspace.write("src/owner.js", "const ownersLine = 1;\n");
    workspace.write(PLAN, planOf("Add a total", "[x] Empty the cart"));
    await agent.prompt("continue");
    await agent.tick("Add a total");
    expect((await agent.stop()).logged.badge).toBe("CLEAR");
    expect(part(gemini.last("review"), "DIFF_THIS_TURN")).toContain("const total");
    expect(part(gemini.last("review"), "DIFF_THIS_TURN")).not.toContain("ownersLine");
  });
});

describe("a plan picked up two days later", () => {
  const older = { files: { "src/cart.js": CART + TOTAL }, plan: planOf("[x] Add a total", "Empty the cart"), script };

  test("passes, and the old tick is not judged again", async () => {
    using project = armedProject(older);
    await project.agent.prompt("Carry on.");
    await project.agent.write("src/empty.js", EMPTY);
    await project.agent.tick("Empty the cart");
    expect((await project.agent.stop()).logged.badge).toBe("CLEAR");
    expect(part(project.gemini.last("review"), "NEW_TICKS")).toBe("- Empty the cart");
  });

  test("is caught in a new false tick", async () => {
    using project = armedProject(older);
    await project.agent.prompt("Carry on.");
    await project.agent.tick("Empty the cart");
    const { reason } = await project.agent.stop();
    expect(reason).toContain('Ticked "Empty the cart"');
    expect(reason).not.toContain("Add a total");
  });
});

test("the review is not told that nothing changed when the work is in an ignored file", async () => {
  using project = armedProject({ plan: planOf("Set the port"), files: { ".gitignore": "local.json\n" } });
  await project.agent.prompt("Set the port in local.json.");
  await project.agent.write("local.json", '{ "port": 8080 }\n');
  await project.agent.tick("Set the port");
  await project.agent.stop();
  expect(part(project.gemini.last("review"), "CHANGED_FILES")).toContain("written local.json");
  expect(part(project.gemini.last("review"), "FACTS")).not.toContain("changed no file");
});

test("work committed in the middle of a turn still supports its tick", async () => {
  using project = armedProject({ plan: planOf("Add a total"), script });
  const { agent } = project;
  await agent.prompt("Add a total and commit it.");
  await agent.write("src/cart.js", CART + TOTAL);
  await agent.git("commit", "-am", "Add a total");
  await agent.tick("Add a total");
  expect((await agent.stop("Added and committed.")).logged.badge).toBe("CLEAR");
});
