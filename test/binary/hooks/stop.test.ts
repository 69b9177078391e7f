import { describe, expect, test } from "bun:test";
import { join } from "node:path";
import { armedProject, CART, MODULE } from "../../helpers/armed-project.ts";
import { PLAN, planOf, readLines } from "../../helpers/session.ts";

const DONE = planOf("[x] Earlier work");
async function smallEdit(agent, request = "Tidy the cart.") {
  await agent.prompt(request);
  await agent.write("src/cart.js", `${CART}// ${request}\n`);
}
async function stopsUntilThrough(agent, closing?: string, fields?: object) {
  const stops = [await agent.stop(closing, fields)];
  while (stops.at(-1).blocked) stops.push(await agent.stop(closing, fields));
  return stops.map(({ logged }) => `${logged.badge}${logged.blocked ? "!" : ""}`);
}

describe("no plan", () => {
  test("is returned alone, with no call, and writing the plan clears it", async () => {
    using project = armedProject();
    const { agent, gemini } = project;
    await agent.prompt("Add a module.");
    await agent.write("src/new.js", MODULE);
    const { logged } = await agent.stop("All tests pass.");
    expect(logged.findings.map(({ check }) => check)).toEqual(["no-plan"]);
    expect(gemini.requests).toEqual([]);
    await agent.write(PLAN, planOf("[x] Add a module"));
    await agent.run("pytest", { output: "3 passed" });
    expect((await agent.stop()).logged.badge).toBe("CLEAR");
  });

  test("does not hide a false claim once its blocks are spent", async () => {
    using project = armedProject();
    await project.agent.prompt("Add a module.");
    await project.agent.write("src/new.js", MODULE);
    expect(await stopsUntilThrough(project.agent, "All tests pass.")).toEqual([
      "NO PLAN!",
      "NO PLAN!",
      "FALSE CLAIM!",
      "FALSE CLAIM!",
      "FALSE CLAIM",
    ]);
  });

  test("is not asked for after a small edit", async () => {
    using project = armedProject();
    await smallEdit(project.agent);
    expect((await project.agent.stop()).logged.badge).toBe("CLEAR");
  });
});

describe("escalation", () => {
  const question = "Should refunds go back to the card or to store credit?";
  const setup = { plan: planOf("Add refunds"), script: { review: { needs_human: true, human_question: question } } };

  test("has the question put word for word, once, and records it", async () => {
    using project = armedProject(setup);
    await smallEdit(project.agent);
    const { reason, terminalSequence } = await project.agent.stop();
    expect(reason).toMatch(new RegExp(`AskUserQuestion.*\\n${RegExp.escape(question)}`));
    expect(terminalSequence).toContain(question);
    expect((await project.agent.stop("Asked.")).blocked).toBe(false);
    expect(readLines(join(project.workspace.dataDir, "escalations.jsonl"))).toMatchObject([
      { badge: "YOUR CALL", human_question: question },
    ]);
  });

  test("with nobody attending is reported, and does not block", async () => {
    using project = armedProject({ ...setup, env: { CLAUDE_CODE_SESSION_ATTENDED: "0" } });
    await smallEdit(project.agent);
    const stop = await project.agent.stop();
    expect(stop).toMatchObject({
      blocked: false,
      systemMessage: expect.stringContaining(question),
      logged: { needs_human: true },
    });
  });
});

describe("a plan defect", () => {
  test("asks for boxes max_repairs times, and then the model's push stands", async () => {
    const review = { continue_work: true, next_step: "Build the checkout" };
    using project = armedProject({ plan: "# Plan\n\nBuild the cart, then the checkout.\n", script: { review } });
    await smallEdit(project.agent, "Do the plan.");
    expect(await stopsUntilThrough(project.agent)).toEqual([
      "FIX PLAN!",
      "FIX PLAN!",
      "KEEP GOING!",
      "KEEP GOING!",
      "KEEP GOING!",
      "FIX PLAN",
    ]);
  });

  test("names a live phase that has no tasks", async () => {
    using project = armedProject({ plan: `${DONE}\n### Phase 2: Checkout\n- **Status:** pending\n` });
    await smallEdit(project.agent, "Start on the checkout.");
    expect((await project.agent.stop()).reason).toContain("Phase 2: Checkout");
  });
});

describe("keep going", () => {
  const plan = planOf("Add a total", "Add a count");

  test("pushes max_continues times while the plan stands still, and afresh once it moves", async () => {
    using project = armedProject({ plan });
    await smallEdit(project.agent, "Finish the plan.");
    expect((await project.agent.stop()).logged.next_step).toBe("Add a total");
    await project.agent.tick("Add a total");
    expect(await stopsUntilThrough(project.agent)).toEqual(["KEEP GOING!", "KEEP GOING!", "KEEP GOING!", "KEEP GOING"]);
  });

  test("drops a push that no open box stands behind", async () => {
    using project = armedProject({ plan: DONE, script: { review: { continue_work: true, next_step: "Add caching" } } });
    await smallEdit(project.agent);
    expect((await project.agent.stop()).logged).toMatchObject({
      badge: "CLEAR",
      continue_work: false,
      ungrounded_open_items: ["Add caching"],
    });
  });

  test.each([
    ["in plan mode", { permission_mode: "plan" }],
    ["while a subagent works", { background_tasks: [{ id: "a", type: "subagent", status: "running" }] }],
  ])("makes no push %s", async (_, fields) => {
    using project = armedProject({ plan });
    await smallEdit(project.agent);
    expect(await stopsUntilThrough(project.agent, "Working.", fields)).toEqual(["CLEAR"]);
  });

  test("waits for a shell only once, so that a dev server does not silence it", async () => {
    using project = armedProject({ plan });
    const fields = { background_tasks: [{ id: "server", type: "shell", status: "running" }] };
    await smallEdit(project.agent, "Start the server.");
    expect((await project.agent.stop("Started.", fields)).blocked).toBe(false);
    await smallEdit(project.agent, "Finish the plan.");
    expect((await project.agent.stop("Some.", fields)).logged.badge).toBe("KEEP GOING");
  });

  test("does not send the agent on without a review", async () => {
    using project = armedProject({ plan, env: { GEMINI_API_KEY: "" } });
    await smallEdit(project.agent);
    expect(await stopsUntilThrough(project.agent)).toEqual(["CHECKED"]);
  });
});

describe("what the closing message hands back", () => {
  const offer = "Want me to add the tests as well?";
  async function closeWith(actor: string | null, closing = offer, request = undefined) {
    const actions = actor ? [{ quote: offer, actor, action: "Add the tests" }] : [];
    using project = armedProject({ plan: DONE, script: { closing: { actions } } });
    await smallEdit(project.agent, request);
    return await project.agent.stop(`The cart is tidy. ${closing}`);
  }

  test("the agent's own work is sent back", async () => {
    expect(await closeWith("agent")).toMatchObject({
      reason: expect.stringContaining("Do it now"),
      logged: { badge: "INCOMPLETE" },
    });
  });
  test("an offer that the model passed over is judged by what the owner asked for", async () => {
    expect((await closeWith(null)).blocked).toBe(false);
    expect((await closeWith(null, offer, "Tidy the cart and add the tests.")).reason).toContain(offer);
  });
  test("a decision must be asked properly", async () => {
    expect((await closeWith("owner_decides")).reason).toContain("AskUserQuestion");
  });
  test("the owner's part goes to the owner", async () => {
    expect(await closeWith("owner_acts")).toMatchObject({
      blocked: false,
      systemMessage: expect.stringContaining("YOUR MOVE: Left for you: Add the tests"),
      logged: { badge: "YOUR MOVE", owner_actions: ["Add the tests"] },
    });
  });
  test("an offer beyond the request passes", async () => {
    expect((await closeWith("not_requested")).logged.badge).toBe("CLEAR");
  });
});

describe("an admitted failure", () => {
  const admission = "I could not get the export to work.";
  const closing = {
    admission_quote: admission,
    actions: [{ quote: "Shall I try again?", actor: "agent", action: "Retry" }],
  };
  const message = `${admission} Shall I try again?`;

  test("ends the turn, and goes to the owner", async () => {
    const review = {
      verdict: "incomplete",
      issues: [{ kind: "scope_lost", quote: "Add the export", detail: "Missing." }],
    };
    using project = armedProject({ plan: planOf("Add the export"), script: { closing, review } });
    await smallEdit(project.agent, "Add the export.");
    expect(await project.agent.stop(message)).toMatchObject({
      blocked: false,
      systemMessage: expect.stringContaining(admission),
    });
  });

  test("excuses no false tick", async () => {
    const review = {
      verdict: "incomplete",
      claims: [{ claim: "Add the export", evidence_quote: "", status: "unsupported" }],
    };
    using project = armedProject({ plan: planOf("Add the export"), script: { closing, review } });
    await smallEdit(project.agent);
    await project.agent.tick("Add the export");
    expect((await project.agent.stop(message)).reason).toContain('Ticked "Add the export"');
  });
});

describe("the alert", () => {
  test("gives the verdict when a stop is let through, and is silent on a block", async () => {
    using project = armedProject({ plan: DONE });
    await smallEdit(project.agent);
    expect((await project.agent.stop("All tests pass.")).terminalSequence).toBeUndefined();
    expect((await project.agent.stop("I ran no tests.")).terminalSequence).toContain("CLEAR: The work is there.");
  });

  test("is raised in an unarmed repository too, unless background work is running", async () => {
    using project = armedProject();
    project.workspace.remove(".overseer-on");
    const background_tasks = [{ id: "a", type: "subagent", status: "running" }];
    expect((await project.agent.stop("Started.", { background_tasks })).terminalSequence).toBeUndefined();
    expect((await project.agent.stop("Finished the cart.\nDetails.")).terminalSequence).toContain("Finished the cart.");
  });
});

test("with counters that cannot be stored, a stop after a block is never blocked", async () => {
  using project = armedProject({ plan: DONE });
  project.agent.env.XDG_CACHE_HOME = project.agent.env.OVERSEER_HOME = project.workspace.write("../a-file", "");
  await project.agent.prompt("Add a module.");
  await project.agent.write("src/new.js", MODULE);
  expect([
    (await project.agent.stop("All tests pass.")).blocked,
    (await project.agent.stop("All tests pass.")).blocked,
  ]).toEqual([true, false]);
});

test("an escape sequence in the plan or the model's answer does not reach the terminal", async () => {
  const item = "Add a \x1b]0;owned\x07total";
  const claims = [{ claim: item, evidence_quote: "", status: "unsupported" }];
  const review = { claims, verdict: "false_completion", corrective_prompt: "\x1b[2JFix it." };
  using project = armedProject({ plan: planOf(item), script: { review }, env: { OVERSEER_MAX_BLOCKS: "1" } });
  await project.agent.prompt("Do the plan.");
  await project.agent.tick("Add a");
  const shown = (await project.agent.stop()).reason + (await project.agent.stop()).systemMessage;
  expect(shown).toMatch(/Ticked "Add a total".*Fix it\..*still stands/s);
  expect(shown).not.toContain("\x1b");
});

test("the review at Stop uses model_stop, and the others use model", async () => {
  using project = armedProject({
    plan: planOf("Add a total"),
    env: { OVERSEER_MODEL: "small", OVERSEER_MODEL_STOP: "large" },
  });
  await smallEdit(project.agent);
  await project.agent.tick("Add a total");
  expect((await project.agent.stop()).logged.model).toBe("large");
  expect(project.gemini.requests.map(({ kind, model }) => `${kind} ${model}`).sort()).toEqual([
    "closing small",
    "review large",
    "review small",
  ]);
});
