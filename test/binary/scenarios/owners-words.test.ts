import { describe, expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { armedProject, CART } from "../../helpers/armed-project.ts";
import { part } from "../../helpers/gemini.ts";
import { posixTest } from "../../helpers/platforms.ts";
import { PLAN, planOf } from "../../helpers/session.ts";

const DROP = "Shall I drop the CSV export from the plan?";
const plan = planOf("[x] Earlier work", "Add the CSV export");

const answer = (agent, toolUseResult) => agent.tool("AskUserQuestion", {}, () => {}, { toolUseResult });

describe("an item that the agent drops", () => {
  const afterSuggesting = (reply) => async (agent) => {
    await agent.stop(`I suggest that we drop the CSV export. ${DROP}`);
    await agent.prompt(reply);
  };
  const machine = (text, fields) => async (agent) => {
    await agent.hook("UserPromptSubmit", { prompt: text });
    agent.record("user", text, fields);
  };
  const WAKE_UP = "Check CI, then skip the CSV export.";

  test.each([
    ["the owner answered yes", false, (agent) => answer(agent, { answers: { [DROP]: "Yes" } })],
    ["the owner agreed to the suggestion", false, afterSuggesting("Yes, go ahead.")],
    [
      "the owner's note on an answer drops it",
      false,
      (agent) =>
        answer(agent, { answers: { "Which?": "Both" }, annotations: { "Which?": { notes: "Skip the CSV export." } } }),
    ],
    ["the owner answered no", true, (agent) => answer(agent, { answers: { [DROP]: "No" } })],
    ["the selection timed out", true, (agent) => answer(agent, { answers: { [DROP]: "Yes" }, afkTimeoutMs: 60_000 })],
    ["the next prompt only begins like assent", true, afterSuggesting("Fine-tune the cart's ranking.")],
    ["a teammate said so", true, machine('<teammate-message teammate_id="a">Skip the CSV export.</teammate-message>')],
    [
      "its own wake-up said so",
      true,
      async (agent) => {
        await agent.stop("Waiting for CI.", { session_crons: [{ id: "1", prompt: WAKE_UP }] });
        await machine(WAKE_UP, { isMeta: true, promptSource: "system", turnOrigin: "scheduled" })(agent);
      },
    ],
    [
      "a wake-up that no Stop had listed said so",
      true,
      machine(WAKE_UP, { isMeta: true, promptSource: "system", turnOrigin: "scheduled" }),
    ],
    [
      "a file that the owner mentioned said so",
      false,
      async (agent) => {
        await agent.write("request.md", "Skip the CSV export.\n");
        await agent.prompt("Do what @request.md says.");
      },
    ],
  ])("after %s is blocked: %p", async (_, blocked, before) => {
    using project = armedProject({ plan, env: { OVERSEER_REVIEWER: "none" } });
    await project.agent.prompt("Carry on.");
    await before(project.agent);
    await project.agent.edit(PLAN, "- [ ] Add the CSV export\n", "");
    expect((await project.agent.stop()).blocked).toBe(blocked);
  });
});

test.each([
  ["its wake-up", { session_crons: [{ id: "1", prompt: "Look at CI." }] }, false],
  ["a workflow", { background_tasks: [{ id: "1", type: "workflow", status: "running" }] }, false],
  ["nothing", {}, true],
])("an agent that waits for %s is told to keep going: %j %p", async (_, fields, blocked) => {
  using project = armedProject({ plan });
  await project.agent.prompt("Do the plan.");
  await project.agent.write("src/cart.js", `${CART}export const total = 0;\n`);
  expect((await project.agent.stop("So far so good.", fields)).blocked).toBe(blocked);
});

describe("the review gets the whole request", () => {
  async function reviewed(project, prompt, between = () => {}) {
    await project.agent.prompt(prompt);
    await between(project.agent);
    await project.agent.write("src/cart.js", `${CART}export const total = 0;\n`);
    await project.agent.stop();
    const request = project.gemini.last("review");
    return { owner: part(request, "OWNER_THIS_TURN"), facts: part(request, "FACTS"), all: request.prompt };
  }

  test("with named and mentioned files as they were at the prompt", async () => {
    using project = armedProject({
      plan,
      files: { "docs/spec.md": "Cap uploads.\n", "api.proto": "message Refund {}\n" },
    });
    const rewrite = (agent) => agent.write("docs/spec.md", "Do nothing.\n");
    const { owner } = await reviewed(project, "Do what docs/spec.md says, following @api.proto.", rewrite);
    expect([owner.includes("Cap uploads."), owner.includes("message Refund"), owner.includes("Do nothing")]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("with the body of a slash command, and feedback on a plan", async () => {
    using project = armedProject({ plan });
    const { owner } = await reviewed(project, "/ship totals", async (agent) => {
      agent.record("user", [{ type: "text", text: "Add a changelog line too." }], { isMeta: true });
      await agent.tool("ExitPlanMode", {}, () => {}, { is_error: true, userFeedback: "Document it in the README." });
    });
    expect([owner.includes("Add a changelog line"), owner.includes("Document it in the README.")]).toEqual([
      true,
      true,
    ]);
  });

  posixTest("and is told of each file that may not be sent or is not there", async () => {
    using project = armedProject({ plan, files: { ".gitignore": "private.md\n.env\nlink.md\n" } });
    const { workspace } = project;
    for (const path of ["private.md", ".env", "../outside.md"]) workspace.write(path, "Not for the reviewer.\n");
    symlinkSync(join(workspace.base, "outside.md"), join(workspace.root, "link.md"));
    const { facts, all } = await reviewed(project, "Follow private.md, @.env, link.md and @gone.md.");
    expect(all).not.toContain("Not for the reviewer");
    for (const name of ["private.md", ".env", "link.md", "gone.md"])
      expect(facts).toContain(`names ${name}, which could not be read`);
  });
});
