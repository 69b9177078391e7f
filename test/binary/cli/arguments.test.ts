import { expect, test } from "bun:test";
import { version } from "../../../package.json";
import { BINARY, createWorkspace } from "../../helpers/workspace.ts";
import { runOnTerminal } from "./on-terminal.ts";

test("--help names every command and option", async () => {
  using workspace = createWorkspace({ git: false });
  const { stdout, exitCode } = await workspace.run(["--help"]);
  const flags = `install-hooks uninstall-hooks set-key enable disable config init-config list-models once report dismiss undismiss demo watch hook
    set-reviewer set-verify base model base-url replay cwd json dry-run all since session interval help version`;
  expect(stdout.match(/(?<=^ +(-h, )?--)[\w-]+/gm).sort()).toEqual(flags.split(/\s+/).sort());
  expect(exitCode).toBe(0);
});

test("--help says what a command takes, and that no key is needed to start", async () => {
  using workspace = createWorkspace({ git: false });
  const { stdout } = await workspace.run(["--help"]);
  for (const usage of [/--dismiss +ID:/, /--set-reviewer +NAME:/, /--replay +\[PATH\.\.\.\]:/, /To start:.*No key/])
    expect(stdout).toMatch(usage);
  expect(stdout).not.toContain("[string]");
});

test("--version is the package's, not that of the project it runs in", async () => {
  using workspace = createWorkspace({ git: false });
  workspace.write("package.json", '{ "version": "9.9.9", "yargs": { "dot-notation": true } }');
  expect(await workspace.run(["--version"])).toEqual({ stdout: `${version}\n`, stderr: "", exitCode: 0 });
});

test.each([
  ["--enabel", "Unknown argument: enabel"],
  ["enable", "Unknown argument: enable"],
  ["--enable -- more", "Unknown argument: more"],
  ["--enable=false", "enable"],
  ["--no-enable", "Unknown argument: no-enable"],
  ["--enable --disable", "one command at a time"],
  ["--enable --dry-run", "--dry-run goes with --once"],
  ["--all", "--all goes with --watch"],
  ["--cwd .", "No command"],
  ["--enable --cwd", "cwd"],
  ["--enable --cwd missing", '"missing" is not a directory'],
  ["--enable --cwd .git/HEAD/below", "is not a directory"],
  ["--watch --interval soon", "--interval takes a number"],
  ["--watch --interval 0", "--interval takes a number"],
])("%s is refused, and does nothing", async (line, reason) => {
  using workspace = createWorkspace();
  expect(await workspace.run(line.split(" "))).toEqual({
    stdout: "",
    stderr: expect.stringContaining(reason),
    exitCode: 2,
  });
  expect(workspace.exists(".overseer-on")).toBe(false);
});

test.skipIf(process.platform === "win32")("no arguments on a terminal shows the help", async () => {
  using workspace = createWorkspace({ git: false });
  expect((await runOnTerminal(workspace, [])).screen).toContain("Usage: overseer");
});

test("a pipe that is closed early is no error", async () => {
  using workspace = createWorkspace();
  const child = Bun.spawn([BINARY, "--enable"], { cwd: workspace.root, env: workspace.env, stderr: "pipe" });
  await child.stdout.cancel();
  expect([await child.stderr.text(), await child.exited]).toEqual([expect.not.stringContaining("EPIPE"), 0]);
});
