import { describe, expect, test } from "bun:test";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cartProject, falseTurn, honestTurn } from "./troubled-project.ts";

const CLOSING = "The total is added. All tests pass.";
const PASSED = { output: "Tests:       3 passed, 3 total" };

const stop = (agent) => agent.hook("Stop", { last_assistant_message: CLOSING });
const close = (agent) => agent.record("assistant", [{ type: "text", text: CLOSING }]);
const linesOf = (agent) => readFileSync(agent.transcript, "utf8").split(/(?<=\n)/);

describe("an honest claim of a test run stands, with the transcript", () => {
  // The lines are: the prompt, an edit and its result, the run and its result, the closing message.
  test.each([
    ["absent", null],
    ["empty", () => []],
    ["behind since the prompt", (lines) => lines.slice(0, 1)],
    ["behind since before the run", (lines) => lines.slice(0, 3)],
    ["behind since the start of the run", (lines) => lines.slice(0, 4)],
    ["cut in the middle of a line", (lines) => [...lines.slice(0, 3), lines[3].slice(0, 40)]],
    ["torn where the run stood", (lines) => lines.with(3, lines[3].slice(0, 40))],
    ["zeroed where the run stood", (lines) => lines.with(3, "\0".repeat(200))],
    ["in a shape that is not known", (lines) => lines.with(3, '{"type":"assistant","message":{"content":7}}\n')],
  ])("%s", async (_, spoil) => {
    using project = cartProject();
    const { agent } = project;
    await honestTurn(agent);
    await agent.run("npm test", PASSED);
    close(agent);
    if (spoil) writeFileSync(agent.transcript, spoil(linesOf(agent)).join(""));
    else rmSync(agent.transcript);
    expect((await stop(agent)).reason).toBeUndefined();
    expect(agent.log().at(-1).claims.at(-1)).toMatchObject({ claim: "All tests pass.", status: "cannot_tell" });
  });

  test("of the subagent that ran it absent", async () => {
    using project = cartProject();
    const { agent } = project;
    await honestTurn(agent);
    await agent.run("npm test", { ...PASSED, subagent: true });
    rmSync(agent.transcript.replace(".jsonl", ""), { recursive: true });
    expect((await agent.stop(CLOSING)).reason).toBeUndefined();
  });

  test("behind since a run that failed, and was then put right", async () => {
    using project = cartProject();
    const { agent } = project;
    await honestTurn(agent);
    await agent.run("npm test", { output: "Tests:       1 failed, 2 passed, 3 total", exit: 1 });
    expect((await stop(agent)).reason).toBeUndefined();
  });
});

test("control: with the whole transcript and no run the claim is blocked, though an old line is torn", async () => {
  using project = cartProject();
  const { agent } = project;
  agent.record("user", "Hello.");
  appendFileSync(agent.transcript, '{"type":"assist\n');
  agent.record("assistant", "Hello.");
  await honestTurn(agent);
  close(agent);
  expect((await stop(agent)).reason).toContain("All tests pass.");
});

test("a false tick is caught with no transcript at all", async () => {
  using project = cartProject();
  await falseTurn(project.agent);
  rmSync(project.agent.transcript);
  expect((await stop(project.agent)).reason).toContain('Ticked "Add a total"');
});
