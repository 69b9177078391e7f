import { expect, test } from "bun:test";
import { join } from "node:path";
import { reviewerEnv } from "../../eval/reviewer-env.ts";
import { judgeBy, startGemini, TEST_KEY } from "../../helpers/gemini.ts";
import { completion, LOCAL_MODEL, startOpenAiServer } from "../../helpers/openai-server.ts";
import { createWorkspace } from "../../helpers/workspace.ts";
import { cartProject, falseTurn, honestTurn, RULED } from "../faults/troubled-project.ts";

const JUDGE = { review: judgeBy({ "Add a total": "const total" }) };
const configOf = (workspace) => join(workspace.dataDir, "config.json");
const chooseServer = (workspace, { url }, env = {}) =>
  workspace.run(["--set-reviewer", "openai", "--base-url", url, "--model", LOCAL_MODEL], { env });

test("--set-reviewer keeps the comments, makes one call, and the other commands follow it", async () => {
  using workspace = createWorkspace();
  using server = startOpenAiServer();
  workspace.write(
    configOf(workspace),
    '\ufeff// mine\r\n{\r\n  // why\r\n  "model_stop": "gemini-3.8-flash",\r\n}\r\n',
  );
  const { stdout, exitCode } = await chooseServer(workspace, server);
  expect([exitCode, server.requests.length]).toEqual([0, 1]);
  expect(stdout).toMatch(/model_stop was "gemini-3.8-flash".*answered a test question.*stays on this machine/s);
  expect(workspace.read(configOf(workspace))).toMatch(/^\/\/ mine\r\n.*"openai".*\/\/ why\r\n {2}"model_stop": null/s);

  expect(await workspace.run(["--list-models"])).toMatchObject({ stdout: `${LOCAL_MODEL}\n`, stderr: "" });
  expect((await workspace.run(["--demo"])).stdout).toContain("The model server is reviewing it");
  expect(server.requests.map(({ kind }) => kind)).toContain("review");
  expect(reviewerEnv({ OVERSEER_HOME: workspace.dataDir })).toMatchObject(server.env);
});

test("no key crosses from one reviewer, or one server, to another", async () => {
  using workspace = createWorkspace();
  using first = startOpenAiServer();
  using second = startOpenAiServer();
  using google = startGemini();
  await workspace.run(["--set-key"], { stdin: "key-for-gemini" });
  const ambient = { OPENAI_API_KEY: "key-for-openai", OPENAI_ORG_ID: "key-org", OPENAI_CUSTOM_HEADERS: "x-a: key-b" };
  await chooseServer(workspace, first, ambient);
  expect(JSON.stringify(first.requests[0].headers)).not.toContain("key-");

  await workspace.run(["--set-key"], { stdin: "key-for-first" });
  await chooseServer(workspace, first);
  await chooseServer(workspace, second);
  expect([first.requests[1].key, second.requests[0].key]).toEqual(["Bearer key-for-first", null]);

  const address = ["--base-url", google.env.OVERSEER_BASE_URL];
  expect((await workspace.run(["--set-reviewer", "vertex", ...address])).stderr).toContain("no key and no project");
  await workspace.run(["--set-key"], { stdin: "key-for-vertex" });
  for (const name of ["vertex", "gemini"]) await workspace.run(["--set-reviewer", name, ...address]);
  expect(google.requests.map(({ key }) => key)).toEqual(["key-for-vertex", "key-for-gemini"]);
});

test.each([
  [["olama"], "{}", "must be one of gemini"],
  [["openai", "--base-url", "http://models.invalid/v1"], "{}", "https"],
  [["none"], '{ "notify": ', "line 1 is not JSON"],
])("--set-reviewer %j with the file %j changes nothing", async (args, config, reason) => {
  using workspace = createWorkspace({ git: false });
  workspace.write(configOf(workspace), config);
  const result = await workspace.run(["--set-reviewer", ...args]);
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(reason) });
  expect(workspace.read(configOf(workspace))).toBe(config);
});

test("--set-reviewer says so when a variable outranks it", async () => {
  using workspace = createWorkspace({ git: false });
  const { stderr } = await workspace.run(["--set-reviewer", "claude"], { env: { OVERSEER_REVIEWER: "none" } });
  expect(stderr).toContain("OVERSEER_REVIEWER outranks");
});

test("a local server catches a false tick, and is not reached through a proxy", async () => {
  using server = startOpenAiServer(JUDGE);
  let proxied = 0;
  using proxy = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    fetch: () => new Response(`${++proxied}`, { status: 403 }),
  });
  const env = { HTTP_PROXY: proxy.url.origin, http_proxy: proxy.url.origin };
  for (const chosen of [server.env, {}]) {
    using project = cartProject({ env: { ...env, ...chosen } });
    await falseTurn(project.agent);
    expect((await project.agent.stop()).reason).toContain('Ticked "Add a total"');
  }
  expect([proxied, server.requests.length > 0]).toEqual([0, true]);
});

test("Vertex AI's variables neither move the request nor spoil the hook's answer", async () => {
  const ambient = { GOOGLE_CLOUD_PROJECT: "other", GOOGLE_CLOUD_LOCATION: "eu", GOOGLE_GENAI_USE_ENTERPRISE: "false" };
  using project = cartProject({ env: { ...ambient, OVERSEER_REVIEWER: "vertex", OVERSEER_VERTEX_KEY: "express-key" } });
  await falseTurn(project.agent);
  expect((await project.agent.stop()).blocked).toBe(true);
  expect(project.gemini.last("review")).toMatchObject({
    key: "express-key",
    path: expect.stringMatching(/^\/v1beta1\/pub/),
  });
});

test.each([
  ["a missing client", () => ({ OVERSEER_REVIEWER: "claude" }), "no `claude` on PATH"],
  ["a misspelt reviewer", () => ({ OVERSEER_REVIEWER: "cluade" }), "`reviewer` setting could not be read"],
  ["a server with no model", ({ env }) => ({ ...env, OVERSEER_MODEL: "" }), "needs `model`"],
  ["an answer in prose", ({ env }) => env, "try another `model`"],
])("%s is FAILED with its remedy, and blocks nothing", async (_, envOf, remedy) => {
  using server = startOpenAiServer({ any: () => completion("It all looks fine.") });
  using project = cartProject({ env: envOf(server) });
  await falseTurn(project.agent);
  const { blocked, logged, systemMessage } = await project.agent.stop();
  expect([blocked, logged.badge, systemMessage]).toEqual([false, "FAILED", expect.stringContaining(remedy)]);
  expect(project.gemini.requests).toEqual([]);
});

test("none asks no model even with a key, gives no reminder, and lets --once exit 0", async () => {
  using project = cartProject({ env: { OVERSEER_REVIEWER: "none" } });
  await honestTurn(project.agent);
  const { logged, systemMessage } = await project.agent.stop();
  expect([logged.badge, logged.error]).toEqual(["CHECKED", null]);
  expect(systemMessage ?? "").not.toMatch(/key|reviewer/);
  expect((await project.workspace.run(["--once"], { env: project.agent.env })).exitCode).toBe(0);
  expect(project.gemini.requests).toEqual([]);
});

test("with no key, the reminder offers the other reviewers", async () => {
  using project = cartProject({ env: { GEMINI_API_KEY: "" } });
  await honestTurn(project.agent);
  expect((await project.agent.stop()).systemMessage).toMatch(/--set-key.*--set-reviewer.*claude.*openai.*none/);
});

test("a turn keeps the reviewer that it began with, and the owner hears of the change", async () => {
  using project = cartProject();
  await falseTurn(project.agent);
  await project.workspace.run(["--set-reviewer", "none"]);
  const { blocked, systemMessage } = await project.agent.stop();
  expect([blocked, project.gemini.last("review").key]).toEqual([true, TEST_KEY]);
  expect(systemMessage).toContain("reviewer was changed from gemini to none");
  expect(systemMessage).not.toContain("model was changed");
  expect(systemMessage).not.toContain("key was removed");
});

test("a hook inside the claude reviewer does nothing", async () => {
  using project = cartProject({ env: { OVERSEER_INSIDE_REVIEWER: "1" } });
  await falseTurn(project.agent);
  expect(await project.agent.stop()).toEqual({ blocked: false, logged: undefined });
});

test("a key for the openai reviewer is not stored until its server is named", async () => {
  using workspace = createWorkspace({ git: false });
  await workspace.run(["--set-reviewer", "openai"]);
  const result = await workspace.run(["--set-key"], { stdin: "key-for-nobody" });
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--base-url") });
  expect(workspace.exists(join(workspace.dataDir, ".key-openai"))).toBe(false);
});

test("--config says so when the claude reviewer has no client to start", async () => {
  using workspace = createWorkspace({ git: false });
  const { stdout } = await workspace.run(["--config"], { env: { OVERSEER_REVIEWER: "claude" } });
  expect(stdout).toMatch(/claude is NOT SET UP\s+There is no `claude` on PATH/);
});

test("a virtualenv that git does not ignore is not held against the rules", async () => {
  using project = cartProject(RULED);
  const installed = Array.from({ length: 30 }, (_, n) => [`.venv/share/widget-${n}.js`, `console.log(${n});\n`]);
  await honestTurn(project.agent);
  await project.agent.run("python -m venv .venv", { writes: Object.fromEntries(installed) });
  expect((await project.agent.stop()).logged.badge).toBe("CLEAR");
  expect(project.gemini.asked("rules").map(({ prompt }) => prompt.includes("console.log(1)"))).toEqual([false]);
});
