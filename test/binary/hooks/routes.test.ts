import { expect, test } from "bun:test";
import { join } from "node:path";
import { createWorkspace } from "../../helpers/workspace.ts";

/** An armed repository whose owner has the plugin enabled. Each route tells whether it was the one to answer. */
function withPlugin() {
  const workspace = createWorkspace();
  workspace.write(".overseer-on", "");
  workspace.write(join(workspace.claudeDir, "settings.json"), '{ "enabledPlugins": { "overseer@overseer": true } }');
  const payload = { hook_event_name: "SessionStart", source: "startup", session_id: "a", transcript_path: "" };
  const stdin = JSON.stringify({ ...payload, cwd: workspace.root });
  const answers = async (args, env = {}) => (await workspace.run(args, { stdin, env })).stdout !== "";
  return {
    ...workspace,
    bySettings: (args = ["--hook"]) => answers(args),
    byPlugin: () => answers(["--hook"], { CLAUDE_PLUGIN_ROOT: workspace.base }),
  };
}

test("of two processes for one event one answers, each time that the same event comes", async () => {
  using machine = withPlugin();
  for (let round = 0; round < 4; round++)
    expect((await Promise.all([machine.bySettings(), machine.byPlugin()])).sort()).toEqual([false, true]);
});

test("a plugin that is enabled and never starts loses no event, with --hook or with no arguments", async () => {
  using machine = withPlugin();
  expect([await machine.bySettings(), await machine.bySettings([])]).toEqual([true, true]);
});
