import { expect, test } from "bun:test";
import { statSync } from "node:fs";
import { join } from "node:path";
import { createWorkspace } from "../../helpers/workspace.ts";
import { runOnTerminal } from "./on-terminal.ts";

const KEY = "made-up_key.0123456789";
const posixTest = test.skipIf(process.platform === "win32");
const keyFile = (workspace) => join(workspace.dataDir, ".key");

test.each([KEY, `${KEY}\n`, `\ufeff ${KEY} \r\n\r\n`])(
  "piped in as %j, the key is stored and never shown",
  async (stdin) => {
    using workspace = createWorkspace({ git: false });
    const results = [await workspace.run(["--set-key"], { stdin }), await workspace.run(["--config"])];
    expect(workspace.read(keyFile(workspace))).toBe(`${KEY}\n`);
    expect(results[1].stdout).toContain("api key resolved: YES (.key)");
    expect(JSON.stringify(results)).not.toContain(KEY);
  },
);

posixTest("the file is the owner's alone, even where an earlier one was not", async () => {
  using workspace = createWorkspace({ git: false });
  await workspace.run(["--set-key"], { stdin: "first" });
  expect([workspace.dataDir, keyFile(workspace)].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  workspace.write(keyFile(workspace), "first", 0o644);
  await workspace.run(["--set-key"], { stdin: KEY });
  expect(statSync(keyFile(workspace)).mode & 0o777).toBe(0o600);
});

test.each([
  ["nothing", "\n"],
  ["an assignment", `GEMINI_API_KEY=${KEY}`],
  ["quotes", `"${KEY}"`],
  ["two lines", `${KEY}\nmore`],
  ["a whole file", "k".repeat(100_000)],
])("given %s, it keeps the old key", async (_, stdin) => {
  using workspace = createWorkspace({ git: false });
  workspace.write(keyFile(workspace), "old\n");
  const { exitCode, stderr } = await workspace.run(["--set-key"], { stdin });
  expect([exitCode, workspace.read(keyFile(workspace))]).toEqual([2, "old\n"]);
  expect(stderr).not.toContain(KEY);
});

test.each([[["--set-key", KEY]], [[`--set-key=${KEY}`]]])("%j is refused without repeating the key", async (args) => {
  using workspace = createWorkspace({ git: false });
  const { exitCode, stderr } = await workspace.run(args);
  expect(exitCode).toBe(2);
  expect(stderr).not.toContain(KEY);
});

test("it says when another key comes first", async () => {
  using workspace = createWorkspace({ git: false });
  const { stderr } = await workspace.run(["--set-key"], { stdin: KEY, env: { GOOGLE_API_KEY: "another" } });
  expect(stderr).toContain("from GOOGLE_API_KEY, comes first");
});

posixTest("typed on a terminal it does not show, and a slip can be rubbed out", async () => {
  using workspace = createWorkspace({ git: false });
  const { screen, exitCode } = await runOnTerminal(workspace, ["--set-key"], `${KEY}x\x7f\r`);
  expect([exitCode, workspace.read(keyFile(workspace))]).toEqual([0, `${KEY}\n`]);
  expect(screen).not.toContain("made-up");
});

posixTest("ctrl-c at the prompt stores nothing", async () => {
  using workspace = createWorkspace({ git: false });
  expect((await runOnTerminal(workspace, ["--set-key"], "half\x03")).exitCode).toBe(2);
  expect(workspace.exists(keyFile(workspace))).toBe(false);
});
