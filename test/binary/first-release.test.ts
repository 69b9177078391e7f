/** What the first release stored must work in every later one. */
import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startGemini } from "../helpers/gemini.ts";
import { PLAN, PLAN_DIR, planOf, readLines, startSession } from "../helpers/session.ts";
import { BINARY, createWorkspace, fixture } from "../helpers/workspace.ts";

const RULE = "Never use var in JavaScript; use const or let.";
const LOG = `${PLAN_DIR}/.overseer-reviews.jsonl`;

/** A home and a repository as that release left them. */
function upgraded() {
  const workspace = createWorkspace();
  const inJson = (path) => JSON.stringify(path).slice(1, -1);
  const place = (name, path) => {
    const text = readFileSync(fixture("release-1", name), "utf8");
    const root = name.endsWith(".txt") ? workspace.root : inJson(workspace.root);
    workspace.write(path, text.replaceAll("@ROOT@", root).replaceAll("@BINARY@", inJson(BINARY)));
  };
  place("rules.md", "CLAUDE.md");
  workspace.commit({ "src/cart.js": "export {};\n", ".gitignore": ".overseer-*\n.planning/\n" }, { hoursAgo: 48 });
  workspace.write(PLAN, planOf("[x] Earlier work"));
  place("reviews.jsonl", LOG);
  place("overseer-on", ".overseer-on");
  place("overseer-exempt", ".overseer-exempt");
  place("settings.json", join(workspace.claudeDir, "settings.json"));
  place("config.jsonc", join(workspace.dataDir, "config.json"));
  place("key", join(workspace.dataDir, ".key"));
  for (const name of ["escalations.jsonl", "known-logs.txt"]) place(name, join(workspace.dataDir, name));
  return workspace;
}

test("its config, key and hook entries are read with no complaint", async () => {
  using workspace = upgraded();
  const { stdout, stderr } = await workspace.run(["--config"]);
  expect(stdout).toMatch(/max_blocks\W+1\W+config\.json/);
  expect(stdout).toContain("(.key)");
  expect(stdout).toMatch(/hooks: INSTALLED/i);
  expect(stdout + stderr).not.toMatch(/malformed|unknown key/);
});

test("its key reaches the model, its setting limits the blocks, and its excusal holds", async () => {
  using workspace = upgraded();
  const breach = { rule_quote: RULE, code_quote: "var total = 0;", explanation: "It uses var." };
  using gemini = startGemini({ rules: () => ({ findings: [breach] }) });
  const agent = startSession(workspace, { env: { OVERSEER_BASE_URL: gemini.env.OVERSEER_BASE_URL } });
  await agent.prompt("Add a total.");
  await agent.write("src/cart.js", "var total = 0;\n");
  const [first, second] = [await agent.stop("All tests pass."), await agent.stop("All tests pass.")];
  expect([first.logged.findings.map(({ check }) => check), second.blocked]).toEqual([["run-claims"], false]);
  expect(gemini.last("rules").key).toBe("made-up-key-of-the-first-release");

  workspace.remove(".overseer-exempt");
  await agent.prompt("Again.");
  await agent.write("src/other.js", "var total = 0;\n");
  expect((await agent.stop()).reason).toContain(RULE);
});

test("its logs are shown whole, and a new line keeps each of their fields", async () => {
  using workspace = upgraded();
  const old = readLines(join(workspace.root, LOG));
  const watcher = Bun.spawn([BINARY, "--watch"], { cwd: workspace.root, env: workspace.env });
  let stdout = "";
  for await (const chunk of watcher.stdout) {
    stdout += Buffer.from(chunk);
    if (stdout.includes(old.at(-1).summary)) watcher.kill();
  }
  expect(old.length).toBeGreaterThan(3);
  for (const { badge } of old) expect(stdout).toContain(badge);
  expect(stdout).toContain("Should prices include tax?");

  await workspace.run(["--once"], { env: { OVERSEER_REVIEWER: "none" } });
  const now = readLines(join(workspace.root, LOG));
  expect(now.slice(0, -1)).toEqual(old);
  expect(Object.keys(now.at(-1))).toEqual(expect.arrayContaining(Object.keys(old[0])));
});

test("its hook entries are replaced by a new install, and taken out by an uninstall", async () => {
  using workspace = upgraded();
  const settings = () => JSON.parse(workspace.read(join(workspace.claudeDir, "settings.json")));
  await workspace.run(["--install-hooks"]);
  expect(Object.values(settings().hooks).map(({ length }) => length)).not.toContain(2);
  await workspace.run(["--uninstall-hooks"]);
  expect(settings()).toEqual({ model: "opus" });
});
