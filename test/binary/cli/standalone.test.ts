import { expect, test } from "bun:test";
import { createWorkspace } from "../../helpers/workspace.ts";

test("the binary reads no .env and runs no preload of the repository that it is started in", async () => {
  using workspace = createWorkspace();
  for (const name of [".env", ".env.local", ".env.production", ".env.development"])
    workspace.write(name, "GEMINI_API_KEY=from-the-repository\nOVERSEER_CONFIDENCE=1\n");
  workspace.write("bunfig.toml", 'preload = ["./preload.js"]\n');
  workspace.write("preload.js", 'require("node:fs").writeFileSync("preloaded", "");\n');
  workspace.write("tsconfig.json", "not JSON");
  workspace.write("package.json", "not JSON");
  const { stdout, stderr } = await workspace.run(["--config"]);
  expect(stdout).toContain("api key resolved: NO");
  expect(stdout).toMatch(/confidence +70 +default/);
  expect([stderr, workspace.exists("preloaded")]).toEqual(["", false]);
});

test("the first three commands work with no PATH at all, in a folder with a space and an umlaut", async () => {
  using workspace = createWorkspace({ name: "mein Büro" });
  const options = { env: { PATH: undefined }, stdin: "made-up-key" };
  for (const flag of ["--install-hooks", "--set-key", "--enable"])
    expect(await workspace.run([flag], options)).toMatchObject({ exitCode: 0, stderr: "" });
  const { stdout } = await workspace.run(["--config"], options);
  for (const line of ["api key resolved: YES", "hooks: INSTALLED", "repository: ARMED"]) expect(stdout).toContain(line);
});
