import { expect, test } from "bun:test";
import { join } from "node:path";
import { SETTING_NAMES } from "../../../src/base/settings/table.ts";
import { BINARY, CHECKOUT, createWorkspace, fixture } from "../../helpers/workspace.ts";

const report = async (workspace, env = {}) => (await workspace.run(["--config"], { env })).stdout;

test("on a fresh machine, --config says first that it does not work, then every setting, and what mends each gap", async () => {
  using workspace = createWorkspace();
  const text = await report(workspace);
  expect(text).toStartWith("overseer is NOT WORKING here. Mend the first 2 points below.\n\nhooks: NOT INSTALLED");
  expect(text).toContain(`binary: ${BINARY}\ndata directory: ${workspace.dataDir}\n`);
  for (const name of SETTING_NAMES) expect(text).toMatch(new RegExp(`^  ${name} .+ default$`, "m"));
  expect(text).toMatch(/api key resolved: NO\n.*\n.*--set-key/);
  expect(text).toMatch(/planning-with-files: NOT INSTALLED\n +It is optional.*\n.*marketplace add.*\n.*plugin install/);
  expect(text).toMatch(/hooks: NOT INSTALLED\n.*--install-hooks/);
  expect(text).toMatch(/repository: NOT ARMED.*\n.*--enable/);
});

async function working() {
  const workspace = createWorkspace();
  workspace.commit({ "src/a.ts": "" });
  for (const command of ["--install-hooks", "--enable"]) await workspace.run([command]);
  return workspace;
}

test("set up, it says that it works, and with what", async () => {
  using workspace = await working();
  expect(await report(workspace)).toStartWith("overseer is working here. It has no model, so only");
  expect(await report(workspace, { GEMINI_API_KEY: "made-up-key-123" })).toStartWith("overseer is working here.\n");
  expect(await report(workspace, { OVERSEER_REVIEWER: "openai" })).toMatch(
    /^overseer is NOT WORKING.*\n\nreviewer: openai/,
  );
});

test.each([".claude/settings.json", ".claude/settings.local.json"])("disableAllHooks in %s is seen", async (file) => {
  using workspace = await working();
  const path = workspace.write(file, '\ufeff{ "disableAllHooks": true }\r\n');
  const text = await report(workspace);
  expect(text).toMatch(/^overseer is NOT WORKING.*\n\nhooks: SWITCHED OFF/);
  expect(text).toContain(`${path} has disableAllHooks`);
});

test("started below the git root, Claude Code reads the root's local settings and not its shared ones", async () => {
  using workspace = await working();
  const below = { CLAUDE_PROJECT_DIR: join(workspace.root, "src") };
  workspace.write(".claude/settings.json", '{ "disableAllHooks": true }');
  expect(await report(workspace, below)).toStartWith("overseer is working");
  workspace.write(".claude/settings.local.json", '{ "disableAllHooks": true }');
  expect(await report(workspace, below)).toStartWith("overseer is NOT WORKING");
  workspace.write(".claude/settings.local.json", '{ "disableAllHooks": false }');
  expect(await report(workspace)).toStartWith("overseer is working");
});

test("a project's env block is what the hooks get, so it is what is shown", async () => {
  using workspace = await working();
  const env = { OVERSEER_ADVISORY: "1", GEMINI_API_KEY: "made-up-key-123" };
  const path = workspace.write(".claude/settings.json", JSON.stringify({ env }));
  const text = await report(workspace, { OVERSEER_ADVISORY: "0" });
  expect(text).toStartWith("overseer is working here. It only advises");
  expect(text).toContain(`environment (OVERSEER_ADVISORY), set in ${path}`);
  expect(text).toContain("api key resolved: YES");
});

test("a repository that cannot be read is not called working", async () => {
  using workspace = await working();
  workspace.write(".git/index", "not an index");
  expect(await report(workspace)).toMatch(/^overseer is NOT WORKING.*\n\nrepository: CANNOT BE READ\n.*index/);
});

test("each value has its source, and a malformed one its warning", async () => {
  using workspace = createWorkspace();
  workspace.write(join(workspace.dataDir, "config.json"), '\ufeff{\r\n// mine\r\n"max_blocks": 5, "notify": 7,\r\n}');
  const text = await report(workspace, { OVERSEER_CONFIDENCE: "90" });
  expect(text).toMatch(/max_blocks +5 +config\.json/);
  expect(text).toMatch(/confidence +90 +environment/);
  expect(text).toMatch(/notify +1 +default/);
  expect(text).toContain("warning: notify from config.json is malformed");
});

test("the key is not shown, even when it was pasted into the wrong setting", async () => {
  using workspace = createWorkspace();
  const text = await report(workspace, { GEMINI_API_KEY: "made-up-key-123", OVERSEER_MODEL: "made-up-key-123" });
  expect(text).toContain("api key resolved: YES (GEMINI_API_KEY)");
  expect(text).not.toContain("made-up-key-123");
});

test("planning-with-files counts only while it is installed and enabled", async () => {
  using workspace = createWorkspace();
  const id = "planning-with-files@planning-with-files";
  workspace.write(join(workspace.claudeDir, "settings.json"), JSON.stringify({ enabledPlugins: { [id]: true } }));
  expect(await report(workspace)).toContain("planning-with-files: NOT INSTALLED");
  workspace.write(
    join(workspace.claudeDir, "plugins/installed_plugins.json"),
    JSON.stringify({ plugins: { [id]: [] } }),
  );
  expect(await report(workspace)).toContain("planning-with-files: INSTALLED");
  workspace.write(".claude/settings.local.json", JSON.stringify({ enabledPlugins: { [id]: false } }));
  expect(await report(workspace)).toContain("planning-with-files: NOT INSTALLED");
});

test("the rulebook is listed with its size and its clipping", async () => {
  using workspace = createWorkspace();
  workspace.write("CLAUDE.md", "- Never commit a file that holds a password.\n".repeat(100));
  expect(await report(workspace)).toMatch(/rulebook: 1 file, [\d,]+ characters, 2 calls per audit\n.*CLAUDE\.md/);
  expect(await report(workspace, { OVERSEER_RULES_CHARS: "500" })).toMatch(/CLAUDE\.md.*CLIPPED/);
});

test("a hook that never fires stands out from those that do", async () => {
  using workspace = createWorkspace();
  await workspace.run(["--enable"]);
  for (const name of ["session-start-startup", "post-tool-use-edit"]) {
    const payload = await Bun.file(fixture("payloads", `${name}.json`)).json();
    await workspace.run(["--hook"], { stdin: JSON.stringify({ ...payload, cwd: workspace.root }) });
  }
  const text = await report(workspace);
  expect(text).toMatch(/^ {2}SessionStart .* \d{4}-\d\d-\d\dT/m);
  expect(text).toMatch(/^ {2}PostToolUse .* \d{4}-\d\d-\d\dT/m);
  expect(text).toMatch(/^ {2}Stop +never$/m);
});

test("--init-config writes the example, and never over an existing file", async () => {
  using workspace = createWorkspace({ git: false });
  const env = { OVERSEER_HOME: join(workspace.base, "elsewhere") };
  const path = join(env.OVERSEER_HOME, "config.json");
  await workspace.run(["--init-config"], { env });
  expect(workspace.read(path)).toBe(workspace.read(join(CHECKOUT, "config.example.json")));
  expect(await report(workspace, env)).not.toContain("warning");
  workspace.write(path, "mine");
  expect((await workspace.run(["--init-config"], { env })).stdout).toContain("already exists");
  expect(workspace.read(path)).toBe("mine");
});
