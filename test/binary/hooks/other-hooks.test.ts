import { describe, expect, test } from "bun:test";
import { join } from "node:path";
import { armedProject, CART } from "../../helpers/armed-project.ts";
import { part } from "../../helpers/gemini.ts";
import { PLAN, PLAN_DIR, planOf } from "../../helpers/session.ts";

const contextAtStart = async (agent, source = "startup") =>
  (await agent.hook("SessionStart", { source })).hookSpecificOutput?.additionalContext;

describe("SessionStart", () => {
  test("briefs the agent, with the install commands only while planning-with-files is missing", async () => {
    using project = armedProject();
    expect(await contextAtStart(project.agent)).toMatch(/slug mode[\s\S]*\/plugin install planning-with-files/);
    project.workspace.write(join(project.workspace.claudeDir, "skills/planning-with-files/SKILL.md"), "");
    expect(await contextAtStart(project.agent)).not.toContain("/plugin install");
  });

  test("says nothing in an unarmed repository", async () => {
    using project = armedProject();
    project.workspace.remove(".overseer-on");
    expect(await project.agent.hook("SessionStart", { source: "startup" })).toEqual({});
  });
});

test("a write to the plan is reviewed only for ticks that have not been judged", async () => {
  using project = armedProject({ plan: planOf("Add a total", "Add a count") });
  const { agent, gemini } = project;
  await agent.prompt("Do the plan.");
  await agent.write(`${PLAN_DIR}/progress.md`, "Starting.\n");
  await agent.tick("Add a total");
  await agent.write(`${PLAN_DIR}/progress.md`, "One done.\n");
  await agent.tick("Add a count");
  expect(gemini.requests.map((asked) => part(asked, "NEW_TICKS"))).toEqual(["- Add a total", "- Add a count"]);
});

describe("a question for the owner", () => {
  const decision = "Prices are stored as whole cents.";
  const plan = `${planOf("Add a total")}\n## Decisions\n${decision}\n`;
  const answered = { answered: true, answer: "Use cents.", plan_quote: decision };
  async function ask(agent, ...texts: string[]) {
    const questions = texts.map((question) => ({ question, options: [{ label: "Cents", description: "Integers" }] }));
    const output = await agent.hook("PreToolUse", { tool_name: "AskUserQuestion", tool_input: { questions } });
    return output.hookSpecificOutput?.permissionDecisionReason;
  }

  test("is turned back with the plan's answer, twice a session at most", async () => {
    using project = armedProject({ plan, script: { question: answered } });
    expect(await ask(project.agent, "Cents or floats?")).toContain(`Use cents. The plan says: "${decision}"`);
    expect(await ask(project.agent, "Floats, then?")).toBeString();
    expect(await ask(project.agent, "Really cents?")).toBeUndefined();
    expect(project.agent.log().map(({ badge }) => badge)).toEqual(["ANSWERED", "ANSWERED"]);
  });

  test("goes through when the quote is not in the plan", async () => {
    using project = armedProject({ plan, script: { question: { ...answered, plan_quote: "Always use integers." } } });
    expect(await ask(project.agent, "Cents or floats?")).toBeUndefined();
  });

  test("goes through when the plan answers only part of the dialog", async () => {
    const question = (asked) => (part(asked, "QUESTION").includes("floats") ? answered : {});
    using project = armedProject({ plan, script: { question } });
    expect(await ask(project.agent, "Cents or floats?", "Which currency?")).toBeUndefined();
  });

  test("goes through when overseer told the agent to ask it", async () => {
    const review = { needs_human: true, human_question: "Cents or floats?" };
    using project = armedProject({ plan, script: { question: answered, review } });
    await project.agent.prompt("Go.");
    await project.agent.write("src/cart.js", `${CART}// prices\n`);
    await project.agent.stop();
    expect(await ask(project.agent, "Cents or floats?")).toBeUndefined();
  });
});

describe("context pressure", () => {
  const plan = planOf("[x] Add a total", "Add a count");
  const window = (size: number) => ({ context_window: { context_window_size: size } });
  const badgeAt = async (agent, tokens: number, size = 1_000_000) =>
    (await agent.stop("Yes.", { tokens, ...window(size) })).logged.badge;

  test("asks for a handover at 60% of the real compaction window, and again after 50,000 more tokens", async () => {
    using project = armedProject({ plan });
    const { agent } = project;
    await agent.prompt("Is it there?");
    expect([await badgeAt(agent, 239_000), await badgeAt(agent, 240_000)]).toEqual(["CLEAR", "HANDOVER"]);
    await agent.write(`${PLAN_DIR}/progress.md`, "The total is done.\n");
    expect((await agent.stop("Written.", { tokens: 245_000 })).systemMessage).toContain("safe to compact");
    expect([await badgeAt(agent, 289_000), await badgeAt(agent, 290_000)]).toEqual(["CLEAR", "HANDOVER"]);
    expect((await agent.stop("No.", { tokens: 291_000 })).systemMessage).toContain("have not changed");
  });

  test.each([
    ["the model's smaller window", {}, 200_000, 120_000],
    ["Claude Code's own setting", { CLAUDE_CODE_AUTO_COMPACT_WINDOW: "800000" }, 1_000_000, 480_000],
    ["the owner's context_window", { OVERSEER_CONTEXT_WINDOW: "1000000" }, 200_000, 600_000],
  ])("goes by %s", async (_, env, size, threshold) => {
    using project = armedProject({ plan, env });
    await project.agent.prompt("Is it there?");
    expect([await badgeAt(project.agent, threshold - 1, size), await badgeAt(project.agent, threshold, size)]).toEqual([
      "CLEAR",
      "HANDOVER",
    ]);
  });

  test("PreCompact writes handover.md with no model, and the next SessionStart returns it", async () => {
    using project = armedProject({ plan });
    const { agent, workspace, gemini } = project;
    await agent.prompt("Go.");
    await agent.write("src/cart.js", `${CART}// count\n`);
    await agent.stop("First message.");
    await agent.stop("All tests pass.", { tokens: 123_456 });
    const calls = gemini.requests.length;
    await agent.hook("PreCompact", { trigger: "auto" });
    const handover = workspace.read(`${PLAN_DIR}/handover.md`);
    expect(handover).toMatch(
      /auto[\s\S]*123,456[\s\S]*1 of 2[\s\S]*- Add a count[\s\S]*- FALSE CLAIM[\s\S]*> All tests pass[\s\S]*> First message/,
    );
    expect(await contextAtStart(agent, "compact")).toContain(handover);
    expect(await contextAtStart(agent, "resume")).not.toContain("Outstanding");
    expect(gemini.requests).toHaveLength(calls);
  });

  test("a handover.md that someone else wrote is left alone", async () => {
    using project = armedProject({ plan });
    project.workspace.write(`${PLAN_DIR}/handover.md`, "My own notes.\n");
    expect((await project.agent.hook("PreCompact", { trigger: "manual" })).systemMessage).toContain("left as it is");
    expect(project.workspace.read(`${PLAN_DIR}/handover.md`)).toBe("My own notes.\n");
    expect(await contextAtStart(project.agent, "compact")).toContain("- Add a count");
    expect(project.workspace.read(PLAN)).toBe(plan);
  });
});

describe("Notification", () => {
  const notify = (agent, notification_type: string) =>
    agent.hook("Notification", { notification_type, message: `It is ${notification_type}` });

  test("raises an alert and a WAITING line, armed or not, and does not repeat the alert", async () => {
    using project = armedProject();
    project.workspace.remove(".overseer-on");
    expect((await notify(project.agent, "idle_prompt")).terminalSequence).toContain("It is idle_prompt");
    expect(await notify(project.agent, "idle_prompt")).toEqual({});
    expect(project.agent.log()[0]).toMatchObject({ badge: "WAITING", summary: "It is idle_prompt" });
  });

  test.each([
    ["a tool call", (agent) => agent.record("assistant", [{ type: "tool_use", id: "slow", name: "Bash", input: {} }])],
    [
      "a background task",
      (agent) => agent.stop("Started.", { background_tasks: [{ id: "b", type: "shell", status: "running" }] }),
    ],
  ])("with %s in flight an idle notice is dropped, and a permission prompt is not", async (_, start) => {
    using project = armedProject();
    await project.agent.prompt("Go.");
    await start(project.agent);
    expect(await notify(project.agent, "idle_prompt")).toEqual({});
    expect((await notify(project.agent, "permission_prompt")).terminalSequence).toBeString();
  });
});
