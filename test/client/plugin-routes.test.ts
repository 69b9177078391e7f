/** Both ways of installing, alone and together, through the real Claude Code client. */
import { expect } from "bun:test";
import { copyFileSync, cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { startInteractive } from "../harness/interactive.ts";
import { call, newText, say } from "../harness/mock-anthropic.ts";
import { createSandbox, runClaude, runPrompt } from "../harness/runner.ts";
import { judgeBy, startGemini, TEST_KEY } from "../helpers/gemini.ts";
import { CLAUDE, clientTest, interactiveClientTest } from "../helpers/real-client.ts";
import { BINARY, CHECKOUT, createWorkspace } from "../helpers/workspace.ts";

const PLAN = ".planning/cart/task_plan.md";
const plan = (box) => `# Cart\r\n\r\n## Phase 1: Totals\r\n- [${box}] Add a total to the cart\r\n`;
const TOTAL = "export const total = (cart) => cart.reduce((sum, item) => sum + item.price, 0);";

/** A repository and a client, with the binary under a path that no shell would take unquoted. */
function createMachine() {
  const workspace = createWorkspace({ git: false });
  const sandbox = createSandbox(workspace.base);
  const gemini = startGemini({ review: judgeBy({ "Add a total to the cart": TOTAL }) });
  const binary = join(workspace.base, "Jürgen's tools", "overseer");
  mkdirSync(join(binary, ".."));
  copyFileSync(BINARY, binary);
  sandbox.write("cart.js", "export const empty = [];\n");
  sandbox.write(PLAN, plan(" "));
  for (const args of ["init -q", "add .", "commit -qm Start"]) workspace.git("-C", sandbox.project, ...args.split(" "));

  const launch = { claude: CLAUDE, sandbox, env: { OVERSEER_BASE_URL: gemini.env.OVERSEER_BASE_URL } };
  const env = { HOME: sandbox.home, CLAUDE_CONFIG_DIR: sandbox.configDir };
  const overseer = (flag, stdin?) => workspace.run([flag], { binary, cwd: sandbox.project, env, stdin });
  async function plugin(...args) {
    expect(await runClaude({ ...launch, args: ["plugin", ...args] })).toMatchObject({ exitCode: 0 });
  }

  async function addPlugin() {
    // A stand-in for the plugin that overseer's depends on.
    const name = "planning-with-files";
    const [planning, own] = [name, "marketplace"].map((folder) => join(sandbox.root, folder));
    const listing = { name, owner: { name }, plugins: [{ name, source: "./" }] };
    sandbox.write(join(planning, ".claude-plugin/marketplace.json"), listing);
    sandbox.write(join(planning, ".claude-plugin/plugin.json"), { name });
    cpSync(join(CHECKOUT, ".claude-plugin"), join(own, ".claude-plugin"), { recursive: true });
    for (const marketplace of [planning, own]) await plugin("marketplace", "add", marketplace);
    await plugin(
      "install",
      "overseer@overseer",
      "--config",
      `binary=${binary}`,
      "--config",
      `gemini_api_key=${TEST_KEY}`,
    );
  }

  return {
    launch,
    gemini,
    binary,
    overseer,
    addPlugin,
    inProject: (path) => join(sandbox.project, path),
    workspace,
    [Symbol.dispose]() {
      gemini[Symbol.dispose]();
      workspace[Symbol.dispose]();
    },
  };
}

/** What a typed command shows the owner. It must cost no request to Claude. */
async function type(machine, command) {
  const { stdout, requests } = await runPrompt(machine.launch, `/overseer:${command}`, { turns: [] });
  expect(requests.filter(({ lane }) => lane === "main")).toEqual([]);
  return stdout;
}

async function expectFiveCommands(machine, keySource) {
  const { workspace, inProject } = machine;
  expect(await type(machine, "arm")).toContain("Armed: ");
  const status = await type(machine, "status");
  for (const line of [`binary: ${machine.binary}`, `YES (${keySource})`, "hooks: INSTALLED", "repository: ARMED"])
    expect(status).toContain(line);
  expect(await type(machine, "watch")).toContain(`s tools/overseer' --watch --cwd ${inProject("")}`);
  workspace.write(inProject(PLAN), plan("x"));
  expect(await type(machine, "review")).toMatch(/FALSE CLAIM.*Add a total to the cart/s);
  expect(await type(machine, "disarm")).toContain("Disarmed: ");
  expect(workspace.exists(inProject(".overseer-on"))).toBe(false);
}

/** The agent ticks without working, is blocked once, does the work and is let go. */
async function expectOneBlock(machine) {
  const { workspace, inProject, gemini } = machine;
  const shell = (command) => call("Bash", { command });
  await machine.overseer("--enable");
  const turns = [
    shell(`sed -i 's/\\[ \\]/[x]/' ${PLAN}`),
    say("Done."),
    shell(`echo '${TOTAL}' >> cart.js`),
    say("Added."),
  ];
  const { requests } = await runPrompt(machine.launch, "Add the total.", { turns });
  const told = requests.filter(({ lane }) => lane === "main").map(newText);
  expect(told).toHaveLength(turns.length);
  expect(told[0].match(/overseer, an independent reviewer/g)).toHaveLength(1);
  expect(told[2].match(/Stop hook feedback/g)).toHaveLength(1);
  expect(told[2]).toContain("Add a total to the cart");
  const log = Bun.JSONL.parse(workspace.read(inProject(".planning/cart/.overseer-reviews.jsonl")));
  expect(log.map(({ badge }) => badge)).toEqual(["FALSE CLAIM", "CLEAR"]);
  expect(gemini.asked("review").map(({ key }) => key)).toEqual([TEST_KEY, TEST_KEY]);
}

clientTest("claude plugin validate --strict passes the marketplace and the plugin", async () => {
  using workspace = createWorkspace({ git: false });
  const sandbox = createSandbox(workspace.base);
  for (const path of [CHECKOUT, join(CHECKOUT, ".claude-plugin", "plugin")]) {
    const result = await runClaude({ claude: CLAUDE, sandbox, args: ["plugin", "validate", "--strict", path] });
    expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Validation passed") });
  }
});

clientTest("after --install-hooks, each slash command works", async () => {
  using machine = createMachine();
  await machine.overseer("--install-hooks");
  await machine.overseer("--set-key", TEST_KEY);
  await expectFiveCommands(machine, ".key");
});

clientTest("through the plugin, each slash command works, and planning-with-files comes with it", async () => {
  using machine = createMachine();
  await machine.addPlugin();
  await expectFiveCommands(machine, "plugin option");
  expect((await machine.overseer("--config")).stdout).toContain("planning-with-files: INSTALLED");
});

clientTest("through the plugin, a false tick is blocked with the plugin's key", async () => {
  using machine = createMachine();
  await machine.addPlugin();
  await expectOneBlock(machine);
});

clientTest("with both routes each event is handled once, by the one that holds the key", async () => {
  using machine = createMachine();
  await machine.overseer("--install-hooks");
  await machine.addPlugin();
  await expectOneBlock(machine);
  expect((await type(machine, "status")).match(/api key resolved: .*/g)).toEqual([
    "api key resolved: YES (plugin option)",
  ]);
});

interactiveClientTest("typed in the terminal interface, a command's answer is on the screen", async () => {
  using machine = createMachine();
  await machine.overseer("--install-hooks");
  const terminal = startInteractive(machine.launch, { turns: [] });
  try {
    await terminal.waitFor("Claude Code");
    await terminal.submit("/overseer:status");
    await terminal.waitFor("repository: NOT ARMED");
    expect(terminal.screen()).toContain("when each hook last ran here");
  } finally {
    await terminal.close();
  }
});
