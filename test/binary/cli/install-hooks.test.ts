import { expect, test } from "bun:test";
import { chmodSync, copyFileSync, lstatSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { OWNERS_SETTINGS, SAVED_FORMS } from "../../helpers/claude-settings.ts";
import { posixTest } from "../../helpers/platforms.ts";
import { BINARY, createWorkspace } from "../../helpers/workspace.ts";

function withSettings(content?) {
  const workspace = createWorkspace({ git: false });
  const path = join(workspace.claudeDir, "settings.json");
  if (content !== undefined) workspace.write(path, content);
  const backups = () =>
    readdirSync(workspace.claudeDir).flatMap((name) =>
      name.includes("backup") ? [join(workspace.claudeDir, name)] : [],
    );
  return { ...workspace, path, backups, settings: () => JSON.parse(workspace.read(path)) };
}

test("a first install starts the binary by its path with no shell, and an uninstall leaves nothing", async () => {
  using home = withSettings();
  expect(await home.run(["--install-hooks"])).toMatchObject({ exitCode: 0, stderr: "" });
  expect(home.settings().hooks.Stop).toMatchObject([
    { hooks: [{ type: "command", command: BINARY, args: ["--hook"], timeout: 420 }] },
  ]);
  expect(readdirSync(join(home.claudeDir, "commands", "overseer")).sort()).toEqual(
    ["arm", "disarm", "dismiss", "report", "review", "status", "watch"].map((name) => `${name}.md`),
  );
  await home.run(["--uninstall-hooks"]);
  expect(readdirSync(home.claudeDir)).toEqual([]);
});

test("other tools' hooks are kept, the file is backed up first, and a repeat changes nothing", async () => {
  using home = withSettings(SAVED_FORMS["two spaces"]);
  await home.run(["--install-hooks"]);
  const { hooks, ...rest } = home.settings();
  expect({ ...rest, hooks: OWNERS_SETTINGS.hooks }).toEqual(OWNERS_SETTINGS);
  for (const [event, [group]] of Object.entries(OWNERS_SETTINGS.hooks)) expect(hooks[event][0]).toEqual(group);

  const installed = home.read(home.path);
  expect((await home.run(["--install-hooks"])).stdout).toContain("already");
  expect(home.read(home.path)).toBe(installed);
  expect(home.backups().map(home.read)).toEqual([SAVED_FORMS["two spaces"]]);
});

test.each(Object.entries(SAVED_FORMS))("an uninstall gives back every byte of a file with %s", async (_, text) => {
  using home = withSettings(text);
  await home.run(["--install-hooks"]);
  expect((await home.run(["--config"])).stdout).toContain("hooks: INSTALLED");
  expect((await home.run(["--uninstall-hooks"])).exitCode).toBe(0);
  expect(home.read(home.path)).toBe(text);
});

test("an uninstall keeps what was changed since the install", async () => {
  using home = withSettings(SAVED_FORMS["two spaces"]);
  await home.run(["--install-hooks"]);
  home.write(home.path, JSON.stringify({ theme: "dark", ...home.settings() }, null, 4));
  await home.run(["--uninstall-hooks"]);
  expect(home.read(home.path)).toBe(JSON.stringify({ theme: "dark", ...OWNERS_SETTINGS }, null, 4));
});

test("an uninstall with nothing installed says so, and writes nothing", async () => {
  using home = withSettings();
  expect(await home.run(["--uninstall-hooks"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("No hook"),
  });
  expect(readdirSync(home.claudeDir)).toEqual([]);
});

test.each([
  ["line 2 has a trailing comma", '{\n  "model": "opus",\n}\n'],
  ["line 2 has a comment", '{\r\n  // mine\r\n  "model": "opus"\r\n}'],
  ["line 1 cannot be parsed", '{ "model": "op'],
  ["line 1 cannot be parsed", "{ “model”: “opus” }"],
  ["one JSON object", "[]"],
  ["one JSON object", "null"],
  ["one JSON object", '{ "hooks": [] }'],
  ["not saved as UTF-8", Buffer.from('\ufeff{ "model": "opus" }', "utf16le")],
  ["not saved as UTF-8", Buffer.from('{ "name": "Jürgen" }', "latin1")],
  ["over the limit of 5 MB", `{ "a": "${"x".repeat(6e6)}" }`],
])("a file is refused with %j, and left as it was", async (reason, content) => {
  using home = withSettings(content);
  for (const command of ["--install-hooks", "--uninstall-hooks"])
    expect(await home.run([command])).toMatchObject({
      exitCode: 2,
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
  expect(Buffer.from(content).equals(await Bun.file(home.path).bytes())).toBe(true);
  expect(readdirSync(home.claudeDir)).toEqual(["settings.json"]);
  expect((await home.run(["--config"])).stdout).toContain("hooks: UNKNOWN");
});

test("an event that is no list is refused", async () => {
  using home = withSettings('{ "hooks": { "Stop": {} } }');
  expect((await home.run(["--install-hooks"])).stderr).toContain("hooks.Stop in settings.json must be a list");
  expect(home.settings()).toEqual({ hooks: { Stop: {} } });
});

posixTest("a symbolic link and the file's mode survive both ways, and the backup is private", async () => {
  using home = withSettings();
  const target = home.write("dotfiles/claude.json", SAVED_FORMS.tabs);
  chmodSync(target, 0o660);
  symlinkSync(target, home.path);
  for (const command of ["--install-hooks", "--uninstall-hooks"]) {
    await home.run([command]);
    expect(home.read(target).includes(BINARY)).toBe(command === "--install-hooks");
    expect(lstatSync(home.path).isSymbolicLink()).toBe(true);
    expect(statSync(target).mode & 0o777).toBe(0o660);
  }
  expect(home.backups().map((path) => statSync(path).mode & 0o777)).toEqual([0o600]);
});

posixTest("a link to nothing is refused", async () => {
  using home = withSettings();
  symlinkSync(join(home.base, "gone.json"), home.path);
  expect((await home.run(["--install-hooks"])).exitCode).toBe(2);
  expect(lstatSync(home.path).isSymbolicLink()).toBe(true);
});

test("CLAUDE_CONFIG_DIR is honoured, even where it does not exist yet", async () => {
  using home = withSettings();
  const elsewhere = join(home.base, "new", "config");
  await home.run(["--install-hooks"], { env: { CLAUDE_CONFIG_DIR: elsewhere } });
  expect(readdirSync(elsewhere).sort()).toEqual(["commands", "settings.json"]);
  expect(readdirSync(home.claudeDir)).toEqual([]);
});

test("a moved binary is reported by --config, repaired by an install, and still uninstalls exactly", async () => {
  using home = withSettings(SAVED_FORMS["an empty event"]);
  const binary = join(home.base, "Jürgen's tools", basename(BINARY));
  mkdirSync(join(binary, ".."));
  copyFileSync(BINARY, binary);
  await home.run(["--install-hooks"], { binary });
  expect(home.settings().hooks.Stop[0].hooks[0].command).toBe(binary);
  home.remove(binary);
  expect((await home.run(["--config"])).stdout).toContain(`hooks: POINT ELSEWHERE, at ${binary}, which is gone`);
  await home.run(["--install-hooks"]);
  expect(home.read(home.path)).not.toContain("Jürgen");
  await home.run(["--uninstall-hooks"]);
  expect(home.read(home.path)).toBe(SAVED_FORMS["an empty event"]);
});

test("a slash command of the owner's under the same name is neither replaced nor removed", async () => {
  using home = withSettings();
  const folder = join(home.claudeDir, "commands", "overseer");
  const own = home.write(join(folder, "review.md"), "My own review.\n");
  await home.run(["--install-hooks"]);
  await home.run(["--uninstall-hooks"]);
  expect(readdirSync(folder)).toEqual(["review.md"]);
  expect(home.read(own)).toBe("My own review.\n");
});

test("an install that can have no effect says why", async () => {
  using home = withSettings('{ "disableAllHooks": true }');
  expect((await home.run(["--install-hooks"])).stderr).toContain("disableAllHooks");
});
