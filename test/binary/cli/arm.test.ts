import { expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { createWorkspace } from "../../helpers/workspace.ts";

const IGNORED = ".overseer-on\n.overseer-reviews.jsonl\n";
const armingIn = async (workspace, cwd) =>
  /^repository: (ARMED|NOT ARMED)/m.exec((await workspace.run(["--config", "--cwd", cwd])).stdout)[1];

test("--enable arms the git root from below, hides its files from git once, and says what is sent", async () => {
  using workspace = createWorkspace();
  workspace.commit({ "src/a.ts": "" });
  const { stdout, exitCode } = await workspace.run(["--enable"], { cwd: join(workspace.root, "src") });
  expect(exitCode).toBe(0);
  for (const fact of ["nothing leaves this machine", "api key resolved: NO", "hooks: NOT INSTALLED"])
    expect(stdout).toContain(fact);
  expect(stdout).not.toMatch(/sends|free tier/);
  const withKey = await workspace.run(["--enable"], { env: { GEMINI_API_KEY: "made-up-key-123" } });
  for (const fact of ["Already armed", "your prompts", "Google", "free tier"]) expect(withKey.stdout).toContain(fact);
  expect(workspace.read(".gitignore")).toBe(IGNORED);
  workspace.write(".planning/a/.overseer-reviews.jsonl", "{}\n");
  expect(workspace.git("status", "--porcelain")).toBe("?? .gitignore\n");
});

test.each([
  ["dist", `dist\n${IGNORED}`],
  ["\ufeffdist\r\n", `\ufeffdist\r\n${IGNORED.replaceAll("\n", "\r\n")}`],
  ["\ufeff.overseer-*\r\n", "\ufeff.overseer-*\r\n"],
  ["# .overseer-on\n", `# .overseer-on\n${IGNORED}`],
  ["/.overseer-on\n/.overseer-reviews.jsonl\n", "/.overseer-on\n/.overseer-reviews.jsonl\n.overseer-reviews.jsonl\n"],
])("a .gitignore of %j becomes %j", async (before, after) => {
  using workspace = createWorkspace();
  workspace.write(".gitignore", before);
  await workspace.run(["--enable"]);
  expect(workspace.read(".gitignore")).toBe(after);
});

test.skipIf(process.platform === "win32")("nothing is written through a link that the repository brought", async () => {
  using workspace = createWorkspace();
  const outside = workspace.write("../outside", "mine\n");
  symlinkSync(outside, join(workspace.root, ".gitignore"));
  expect((await workspace.run(["--enable"])).stderr).toContain("to .gitignore yourself");
  expect(workspace.read(outside)).toBe("mine\n");

  workspace.remove(".overseer-on");
  symlinkSync(`${outside}-new`, join(workspace.root, ".overseer-on"));
  expect((await workspace.run(["--enable"])).exitCode).toBe(2);
  expect(workspace.exists(`${outside}-new`)).toBe(false);
});

test("outside git, --enable is refused", async () => {
  using workspace = createWorkspace({ git: false });
  expect(await workspace.run(["--enable"])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("git init") });
  expect(workspace.exists(".overseer-on")).toBe(false);
});

test("--cwd arms and disarms another project, whatever its name", async () => {
  using workspace = createWorkspace({ name: "2024" });
  const run = (flag) => workspace.run([flag, "--cwd", "2024"], { cwd: workspace.base });
  await run("--enable");
  expect(await armingIn(workspace, ".")).toBe("ARMED");
  await run("--disable");
  expect(await armingIn(workspace, ".")).toBe("NOT ARMED");
  expect(await run("--disable")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("was not armed") });
});

test("the search for the marker ends at the git root", async () => {
  using workspace = createWorkspace();
  workspace.git("init", "-q", "vendor");
  workspace.write(".overseer-on", "");
  expect(await armingIn(workspace, "vendor")).toBe("NOT ARMED");
});

test("a linked worktree is armed by its main checkout, and can disarm it", async () => {
  using workspace = createWorkspace();
  workspace.commit();
  workspace.git("worktree", "add", "-q", "../linked");
  await workspace.run(["--enable"]);
  expect(await armingIn(workspace, "../linked")).toBe("ARMED");
  await workspace.run(["--disable", "--cwd", "../linked"]);
  expect(workspace.exists(".overseer-on")).toBe(false);
});

test("run by the agent, --disable says that the turn stays under review", async () => {
  using workspace = createWorkspace();
  workspace.write(".overseer-on", "");
  expect((await workspace.run(["--disable"], { env: { CLAUDECODE: "1" } })).stdout).toContain("under review");
});
