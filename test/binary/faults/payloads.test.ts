import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { EVENTS } from "../../../src/hosts/claude-code/events.ts";
import { BINARY, fixture } from "../../helpers/workspace.ts";
import { cartProject, falseTurn } from "./troubled-project.ts";

const SILENCE = { stdout: "", stderr: "", exitCode: 0 };

test("an empty, malformed or unknown payload is passed over in silence, even with a false tick standing", async () => {
  using project = cartProject();
  const { workspace, agent, gemini } = project;
  await falseTurn(agent);
  const stop = { hook_event_name: "Stop", session_id: agent.id, cwd: workspace.root };
  const altered = [
    ...["Unheard", "stop", "constructor", "__proto__", 7, null, ["Stop"]].map((name) => ({ hook_event_name: name })),
    ...[undefined, "", 7].map((id) => ({ session_id: id })),
    ...[undefined, "", {}].map((cwd) => ({ cwd })),
    { hook_event_name: "PostToolUse", tool_name: "Write", tool_input: "text" },
    { hook_event_name: "PreToolUse", tool_name: "AskUserQuestion", tool_input: { questions: [] } },
  ].map((fields) => JSON.stringify({ ...stop, ...fields }));
  const whole = JSON.stringify(stop);
  const texts = ["", " \r\n", "null", "7", '"Stop"', "[]", "{}", "\0\xff", whole.slice(0, -1), whole + whole];
  for (const stdin of [...texts, "[".repeat(200_000), ...altered])
    expect([stdin, await workspace.run(["--hook"], { stdin, env: agent.env })]).toEqual([stdin, SILENCE]);
  expect(await workspace.run(["--hook"], { env: agent.env })).toEqual(SILENCE);
  expect(gemini.requests).toEqual([]);

  const { stdout } = await workspace.run([], { stdin: `\ufeff${whole}\r\n`, env: agent.env });
  expect(JSON.parse(stdout).decision).toBe("block");
});

test("fields of the wrong type, and paths that lead nowhere, fail no hook", async () => {
  using project = cartProject();
  const { agent, workspace } = project;
  const names = ["prompt", "message", "source", "trigger", "last_assistant_message", "background_tasks", "model"];
  for (const [wrong, transcript_path] of [
    [null, workspace.root],
    [{ a: [7] }, "\0"],
  ]) {
    const fields = { ...Object.fromEntries(names.map((name) => [name, wrong])), transcript_path };
    const edit = { tool_name: "Edit", tool_input: { file_path: transcript_path }, tool_response: wrong };
    for (const event of Object.keys(EVENTS)) {
      const { decision, systemMessage } = await agent.hook(event, { ...fields, ...edit });
      expect({ event, decision, systemMessage }).toEqual({ event });
    }
  }
  expect((await agent.hook("Stop", { cwd: `${workspace.root}/since/deleted` })).systemMessage).toBeUndefined();
});

test("every payload captured from the real client is served without a fault", async () => {
  using project = cartProject();
  const { workspace, agent } = project;
  const names = readdirSync(fixture("payloads")).filter((name) => name.endsWith(".json"));
  const blocked = [];
  for (const name of names) {
    const text = readFileSync(fixture("payloads", name), "utf8");
    const payload = JSON.parse(text.replaceAll("/home/dev/project", JSON.stringify(workspace.root).slice(1, -1)));
    const transcript_path = fixture("payloads", "transcripts", "edits-and-bash.jsonl");
    const output = await agent.hook(payload.hook_event_name, { ...payload, session_id: agent.id, transcript_path });
    if (output.decision || output.hookSpecificOutput?.permissionDecision) blocked.push(name);
  }
  // A slash command shows its output by blocking the prompt.
  expect(blocked.filter((name) => name !== "user-prompt-expansion.json")).toEqual([]);
  const log = agent.log();
  expect(log.filter(({ error }) => error !== null)).toEqual([]);
  expect(log.map(({ event }) => event)).toEqual(expect.arrayContaining(["Notification", "PreCompact", "Stop"]));
});

test("a client that has stopped listening does not make the hook fail", async () => {
  using project = cartProject();
  const { workspace, agent } = project;
  await falseTurn(agent);
  const payload = JSON.stringify({ hook_event_name: "Stop", session_id: agent.id, cwd: workspace.root });
  const child = Bun.spawn([BINARY, "--hook"], { env: { ...workspace.env, ...agent.env }, stdin: new Blob([payload]) });
  await child.stdout.cancel();
  expect(await child.exited).toBe(0);
});
