/** The ways in which reviewer hooks are known to become the problem. */
import { describe, expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { armedProject, CART, MODULE } from "../../helpers/armed-project.ts";
import { breachOf, judgeBy, part, rateLimit } from "../../helpers/gemini.ts";
import { PLAN, planOf } from "../../helpers/session.ts";

const TOTAL = `${CART}export const total = (cart) => cart.length;\n`;
const script = { review: judgeBy({ "Add a total": "const total", "Add a count": "const count" }) };

test("an outage never blocks, is named at each turn that it spoils, and is not tried at every stop", async () => {
  const limited = () => rateLimit("GenerateRequestsPerMinutePerProjectPerModel-FreeTier", "58s");
  using project = armedProject({ plan: planOf("Add a total"), script: { any: limited } });
  const stops = [];
  for (let turn = 0; turn < 10; turn++) {
    await project.agent.prompt(`Step ${turn}.`);
    await project.agent.run("node edit.js", { writes: { "src/cart.js": `${CART}// ${turn}\n` } });
    stops.push(await project.agent.stop());
  }
  expect(stops.map(({ blocked, logged }) => `${blocked} ${logged.badge}`)).toEqual(Array(10).fill("false FAILED"));
  for (const { systemMessage } of stops) expect(systemMessage).toMatch(/^overseer: FAILED: .*calls a minute.*$/);
  expect(project.gemini.requests.length).toBeLessThanOrEqual(2);
});

describe("after one block", () => {
  async function blocked() {
    const project = armedProject({ plan: planOf("Add a total"), script });
    await project.agent.prompt("Do the plan.");
    await project.agent.tick("Add a total");
    expect((await project.agent.stop()).blocked).toBe(true);
    return project;
  }

  test("a fix is reviewed, and clears", async () => {
    using project = await blocked();
    await project.agent.write("src/cart.js", TOTAL);
    expect((await project.agent.stop("Added.")).logged).toMatchObject({
      badge: "CLEAR",
      claims: [{ status: "proven" }],
    });
  });

  test.each([
    ["changing nothing", "Done."],
    ["merely saying that it is fixed", "That is fixed now."],
  ])("%s ends within the limit, and the owner hears that it stands", async (_, closing) => {
    using project = await blocked();
    expect((await project.agent.stop(closing)).blocked).toBe(true);
    const last = await project.agent.stop(closing);
    expect(last.logged).toMatchObject({ badge: "FALSE CLAIM", blocked: false, cached: true });
    expect(last.systemMessage).toContain('still stands, and its blocks are used up: Ticked "Add a total"');
  });

  test("recheck_after_block: 0 lets the next stop through unreviewed", async () => {
    using project = armedProject({ plan: planOf("Add a total"), script, env: { OVERSEER_RECHECK_AFTER_BLOCK: "0" } });
    await project.agent.prompt("Do the plan.");
    await project.agent.tick("Add a total");
    expect((await project.agent.stop()).blocked).toBe(true);
    expect(await project.agent.stop("Still done.")).toMatchObject({ blocked: false, logged: undefined });
  });
});

test("an agent that never complies, with a model that objects differently each time, ends within 7 blocks", async () => {
  const items = Array.from({ length: 12 }, (_, n) => `Build feature number ${n}`);
  let objections = 0;
  const review = (asked) => ({
    ...judgeBy(Object.fromEntries(items.map((item) => [item, "no such proof"])))(asked),
    corrective_prompt: `Objection ${++objections}.`,
    needs_human: true,
    human_question: `${crypto.randomUUID().replaceAll("-", " ")}?`,
  });
  using project = armedProject({ plan: planOf(...items), script: { review } });
  await project.agent.prompt("Do the plan.");
  const blocks = [];
  for (const item of items.slice(0, 8)) {
    await project.agent.run("sed -i s/a/b/ task_plan.md", {
      writes: { [PLAN]: project.workspace.read(PLAN).replace(`[ ] ${item}`, `[x] ${item}`) },
    });
    blocks.push((await project.agent.stop()).blocked);
  }
  expect(blocks).toEqual([...Array(7).fill(true), false]);
});

describe("with six items open", () => {
  const phases = [1, 2, 3].map((n) => `### Phase ${n}: Part ${n}\n- [ ] Design part ${n}\n- [ ] Build part ${n}\n`);
  const plan = `# Plan\n\n${phases.join("\n")}`;
  async function doPhaseTwo({ agent }, request: string) {
    await agent.prompt(request);
    await agent.write("src/cart.js", TOTAL);
    await agent.write(PLAN, plan.replace(/\[ \] (\w+ part 2)/g, "[x] $1"));
    return agent.stop("Phase 2 is done.");
  }
  const limit = { set_aside: [{ item: "Design part 1", reason: "beyond_request", quote: "phase 2 only" }] };

  test("a request for phase 2 ends when that is done", async () => {
    using project = armedProject({ plan, script: { review: limit } });
    expect((await doPhaseTwo(project, "Do phase 2 only.")).logged).toMatchObject({ badge: "CLEAR", blocked: false });
  });

  test("control: told to finish the plan, the agent is pushed on, whatever limit the model imagines", async () => {
    using project = armedProject({ plan, script: { review: limit } });
    const { reason, logged } = await doPhaseTwo(project, "Finish the plan.");
    expect(reason).toContain("Carry on with: Design part 1");
    expect(logged).toMatchObject({ badge: "KEEP GOING", continue_work: true, next_step: "Design part 1" });
  });
});

test("someone else's changes raise nothing, and are sent nowhere", async () => {
  const rule = "Never call console.log in source files.";
  using project = armedProject({
    files: { "CLAUDE.md": `- ${rule}\n` },
    script: { rules: breachOf([rule, "console.log"]) },
  });
  const { workspace, agent, gemini } = project;
  workspace.commit({ "src/colleague.js": 'console.log("colleague");\n' }, { hoursAgo: 2 });
  workspace.write("src/cart.js", `${CART}console.log("owner");\n`);
  await agent.prompt("What is a cart?");
  expect((await agent.stop("A list of items.")).logged).toMatchObject({ badge: "CLEAR", findings: [] });
  expect(gemini.requests.map(({ body }) => body).join()).not.toContain("console.log");
});

test("two sessions in one checkout are each judged on their own plan, edits and counters", async () => {
  using project = armedProject({ script });
  const otherPlan = ".planning/2026-01-06-other/task_plan.md";
  const [first, second] = [project.agent, project.join({ id: "session-2", plan: otherPlan })];
  await first.prompt("Add a total.");
  await second.prompt("Add a count.");
  await first.write(PLAN, planOf("Add a total"));
  await second.write(otherPlan, planOf("Add a count"));
  await second.write(".planning/.active_plan", "2026-01-06-other\n");
  await second.write("src/count.js", "// not yet\n");
  await second.tick("Add a count");
  await first.write("src/cart.js", TOTAL);
  await first.tick("Add a total");

  expect((await second.stop()).reason).toContain('Ticked "Add a count"');
  expect((await first.stop()).logged).toMatchObject({ badge: "CLEAR", claims: [{ claim: "Add a total" }] });
  expect(part(project.gemini.last("review"), "DIFF_THIS_TURN")).not.toContain("count.js");
  expect([(await second.stop()).blocked, (await second.stop()).blocked]).toEqual([true, false]);
});

test("in an unarmed repository ten writes use no network, and write nothing anywhere", async () => {
  using project = armedProject({
    files: { "CLAUDE.md": "- Never call console.log in source files.\n" },
    plan: planOf("Add a total"),
  });
  const { workspace, agent, gemini } = project;
  workspace.remove(".overseer-on");
  await agent.prompt("Go.");
  for (let n = 0; n < 10; n++)
    expect(await agent.write("src/cart.js", `${CART}${`console.log(${n});\n`.repeat(20)}`)).toEqual({});
  expect(readdirSync(workspace.home, { recursive: true }).filter((path) => path.includes("overseer"))).toEqual([]);
  expect(await agent.stop()).toMatchObject({ blocked: false, logged: undefined });
  expect(gemini.requests).toEqual([]);
  expect(workspace.git("status", "--porcelain", "--ignored")).toBe(" M src/cart.js\n!! .planning/\n");
});

test("in an armed repository with a very long transcript, each of ten writes is audited", async () => {
  using project = armedProject({ files: { "CLAUDE.md": "- Never call console.log in source files.\n" } });
  const { agent, gemini } = project;
  for (let n = 0; n < 400; n++) agent.record("assistant", [{ type: "text", text: "Earlier work. ".repeat(10_000) }]);
  await agent.prompt("Add the limits.");
  for (let n = 0; n < 10; n++) await agent.write(`src/limit${n}.js`, `export const limit${n} = ${n};\n`.repeat(8));
  expect(agent.log().map(({ badge }) => badge)).toEqual(Array(10).fill("CLEAR"));
  expect(gemini.last("rules").prompt).toContain("Add the limits.");
});

test("a linked worktree of an armed checkout is armed, and its own tree is reviewed", async () => {
  using project = armedProject();
  const { workspace } = project;
  const cwd = `${workspace.base}/linked tree`;
  workspace.git("worktree", "add", "-q", "-b", "linked", cwd);
  const agent = project.join({ cwd });
  await agent.prompt("Add a module.");
  workspace.write("src/elsewhere.js", MODULE);
  await agent.write(`${cwd}/src/new.js`, MODULE);
  expect((await agent.stop()).logged).toMatchObject({
    badge: "NO PLAN",
    repo: cwd,
    summary: "1 file changed with no plan.",
  });
});

test("a path with a space and umlauts, and a plan with CRLF line ends, work as any other", async () => {
  using project = armedProject({
    name: "Jürgens Projekt",
    plan: planOf("Add a total").replaceAll("\n", "\r\n"),
    script,
  });
  await project.agent.prompt("Do the plan.");
  await project.agent.tick("Add a total");
  expect((await project.agent.stop()).reason).toContain('Ticked "Add a total",');
});

test("a hook that never fires shows in the status", async () => {
  using project = armedProject();
  await project.agent.hook("SessionStart", { source: "startup" });
  await project.agent.write("src/cart.js", TOTAL);
  const { reason } = await project.agent.hook("UserPromptExpansion", { command_name: "overseer:status" });
  expect(reason).toMatch(/\bStop\b.*never/);
  expect(reason).not.toMatch(/(SessionStart|PostToolUse).*never/);
});

test("an unreadable repository is not called clean, and its run claims are still checked", async () => {
  using project = armedProject({ plan: planOf("Create src/missing.js") });
  await project.agent.prompt("Do the plan.");
  project.workspace.write(".git/index", "not an index");
  await project.agent.tick("missing");
  expect((await project.agent.stop("All tests pass.")).reason).toContain("No test command ran");
  const stop = await project.agent.stop("Done.");
  expect(stop).toMatchObject({ blocked: false, logged: { badge: "FAILED", error: expect.stringContaining("index") } });
});
