import { describe, expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { armedProject, CART } from "../../helpers/armed-project.ts";
import { part } from "../../helpers/gemini.ts";
import { posixTest } from "../../helpers/platforms.ts";
import { planOf } from "../../helpers/session.ts";

/** Counts its runs outside the repository, leaves a file inside it, and fails while the cart holds a bug. */
const CHECK = `const fs = require("node:fs");
fs.appendFileSync("../runs", "x");
fs.writeFileSync("report.js", "// " + Math.random());
const isRed = fs.readFileSync("src/cart.js", "utf8").includes("bug");
console.log(isRed ? "Tests:       1 failed, 41 passed, 42 total" : "Tests:       42 passed, 42 total");
process.exit(isRed ? 1 : 0);
`;
const BUN = `'${process.execPath}'`;
const COMMAND = `${BUN} test.js`;

async function verifying({ commands = [COMMAND], files = {}, env = {} } = {}) {
  const project = armedProject({ plan: planOf("[x] Earlier work"), files: { "test.js": CHECK, ...files }, env });
  expect((await project.workspace.run(["--set-verify", ...commands])).exitCode).toBe(0);
  await project.agent.prompt("Add a total.");
  const runCount = () => (project.workspace.exists("../runs") ? project.workspace.read("../runs").length : 0);
  return Object.assign(project, {
    runCount,
    change: (text) => project.agent.write("src/cart.js", `${CART}${text};\n`),
  });
}

test("a green run joins the runs, proves the claim and is on the receipt", async () => {
  using project = await verifying();
  await project.change("total()");
  const { logged, systemMessage } = await project.agent.stop("All tests pass.");
  expect(logged).toMatchObject({
    badge: "CLEAR",
    runs: [{ kind: "tests", state: "green" }],
    claims: [{ status: "proven" }],
  });
  expect(systemMessage).toBe("overseer: 42 tests passed after the last edit");
});

test("a red run sends the agent back with its output, is not repeated on the same tree, and writes nobody's work", async () => {
  using project = await verifying();
  await project.change("bug()");
  for (const _ of [1, 2]) expect((await project.agent.stop()).reason).toContain("1 failed, 41 passed");
  expect(project.runCount()).toBe(1);
  await project.change("total()");
  expect([(await project.agent.stop()).logged.badge, project.runCount()]).toEqual(["CLEAR", 2]);
  expect(part(project.gemini.last("review"), "DIFF_THIS_TURN")).not.toContain("report.js");
});

test("a red run that is admitted ends the turn as RED", async () => {
  using project = await verifying({ env: { OVERSEER_REVIEWER: "none" } });
  await project.change("bug()");
  expect(await project.agent.stop("One test still fails, and I could not fix it.")).toMatchObject({
    blocked: false,
    logged: { badge: "RED" },
  });
});

test("a finding that is left open is mended by a green run in a later turn", async () => {
  using project = await verifying({ env: { OVERSEER_MAX_BLOCKS: "0" } });
  await project.change("bug()");
  await project.agent.stop();
  expect((await project.workspace.run(["--report"])).exitCode).toBe(1);
  await project.agent.prompt("Mend it.");
  await project.change("total()");
  expect((await project.agent.stop()).logged.badge).toBe("CLEAR");
  expect((await project.workspace.run(["--report"])).exitCode).toBe(0);
});

test("nothing runs after prose alone, or after the agent's own green run", async () => {
  using project = await verifying();
  await project.agent.write("README.md", "A cart.\n");
  await project.agent.stop();
  await project.agent.prompt("Now the total.");
  await project.change("total()");
  await project.agent.run(COMMAND, { output: "Tests:       42 passed, 42 total" });
  await project.agent.stop();
  expect(project.runCount()).toBe(0);
});

test("the commands are fixed when the turn begins, and the agent cannot set them", async () => {
  using project = await verifying();
  const { workspace, agent } = project;
  expect((await workspace.run(["--set-verify"], { env: agent.env })).exitCode).toBe(2);
  await workspace.run(["--set-verify"]);
  await project.change("bug()");
  expect(await agent.stop()).toMatchObject({ blocked: true, systemMessage: expect.stringContaining("loosened") });
  await project.change("total()");
  await agent.stop();
  await agent.prompt("Again.");
  await project.change("bug()");
  expect([(await agent.stop()).blocked, project.runCount()]).toEqual([false, 2]);
});

test("an unknown program counts by its exit status, with cd, a variable and && but no shell", async () => {
  const script =
    'console.log("mode " + process.env.MODE + " key " + process.env.CLAUDE_PLUGIN_OPTION_X); process.exit(3);';
  const commands = [`cd web && MODE='a b' ${BUN} go.js`];
  using project = await verifying({
    commands,
    files: { "web/go.js": script },
    env: { CLAUDE_PLUGIN_OPTION_X: "hidden" },
  });
  await project.change("total()");
  expect(await project.agent.stop()).toMatchObject({
    reason: expect.stringContaining("mode a b key undefined"),
    logged: { runs: [{ state: "red" }] },
  });
});

test("a program that is not there is FAILED, and blocks nothing", async () => {
  using project = await verifying({ commands: ["no-such-program --all"] });
  await project.change("total()");
  expect(await project.agent.stop()).toMatchObject({
    blocked: false,
    logged: { badge: "FAILED" },
    systemMessage: expect.stringContaining("no-such-program was not found"),
  });
});

posixTest("verify_timeout ends all that the command started, and gives UNVERIFIED", async () => {
  const hang = `const child = require("node:child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { detached: process.platform === "linux" });
require("node:fs").writeFileSync("../pid", String(child.pid)); setTimeout(() => {}, 60000);`;
  using project = await verifying({ files: { "test.js": hang }, env: { OVERSEER_VERIFY_TIMEOUT: "2" } });
  await project.change("total()");
  expect(await project.agent.stop()).toMatchObject({
    blocked: false,
    logged: { badge: "UNVERIFIED", runs: [{ state: "unread" }] },
  });
  const state = Bun.spawnSync(["ps", "-o", "stat=", "-p", project.workspace.read("../pid")]).stdout.toString();
  expect(state.trim()).toMatch(/^(Z.*)?$/);
});

describe("--set-verify", () => {
  test.each(["npm test | tail", "npm test; ls", "npm test > out", "echo $HOME", "npm test || true", "'npm", ""])(
    "refuses %j, and keeps what was stored",
    async (command) => {
      using project = await verifying();
      expect((await project.workspace.run(["--set-verify", command])).exitCode).toBe(2);
      expect((await project.workspace.run(["--config"])).stdout).toContain("test.js");
    },
  );

  test("refuses a command whose quotes were forgotten, and takes two of one word each", async () => {
    using project = await verifying({ commands: ["pytest", "mypy"] });
    const refusal = { exitCode: 2, stderr: expect.stringContaining("in quotes") };
    for (const words of ["npm test", "go vet ./...", "pytest tests/"])
      expect(await project.workspace.run(["--set-verify", ...words.split(" ")])).toMatchObject(refusal);
  });

  test("a command that enters a missing folder names it", async () => {
    using project = await verifying({ commands: [`cd web && ${COMMAND}`] });
    await project.change("total()");
    expect((await project.agent.stop()).systemMessage).toMatch(/FAILED: .*web does not exist/);
  });

  test("stores in the data directory, and a damaged file there is named", async () => {
    using project = await verifying();
    const { workspace, agent } = project;
    expect(workspace.git("status", "--porcelain")).toBe("");
    await agent.stop();
    const folder = join(workspace.dataDir, "verify");
    workspace.write(join(folder, readdirSync(folder)[0]), "{");
    await agent.prompt("Again.");
    await project.change("total()");
    expect((await agent.stop()).logged).toMatchObject({ badge: "FAILED", error: expect.stringContaining("damaged") });
  });

  test("the installer gives the Stop time for verify_timeout, and --config asks for that under a shorter entry", async () => {
    using project = await verifying();
    const { workspace } = project;
    await workspace.run(["--install-hooks"]);
    expect(JSON.parse(workspace.read(join(workspace.claudeDir, "settings.json"))).hooks.Stop[0].hooks[0].timeout).toBe(
      420,
    );
    const config = async (seconds) =>
      (await workspace.run(["--config"], { env: { OVERSEER_VERIFY_TIMEOUT: seconds } })).stdout;
    expect([(await config("300")).includes("Reinstall"), (await config("900")).includes("Reinstall")]).toEqual([
      false,
      true,
    ]);
  });
});
