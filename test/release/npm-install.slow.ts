/** Part of `npm run test:release`. It needs the npm registry, and installs what is committed. */
import { expect, test } from "bun:test";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { $ } from "bun";
import { version } from "../../package.json";
import { CHECKOUT, createWorkspace } from "../helpers/workspace.ts";

/** `npm run` exports its own configuration, the checkout's place included, which a user's shell would not have. */
const shellEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_(local_|global_)?prefix|package_|lifecycle_)/.test(name),
  ),
);
shellEnv.PATH = shellEnv.PATH.split(":")
  .filter((directory) => !directory.includes("node_modules"))
  .join(":");
const npm = (cwd, ...args) => $`npm ${args} --no-audit --no-fund --loglevel=error`.cwd(cwd).env(shellEnv).text();

async function expectDemo(workspace, binary) {
  const demo = await workspace.run(["--demo"], { binary });
  expect(demo).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("FALSE CLAIM") });
  await workspace.run(["--install-hooks"], { binary });
  expect((await workspace.run(["--config"], { binary })).stdout).toContain("they point at this binary");
}

test("installed from the tarball of npm pack, the demo runs with the checkout gone and an empty PATH", async () => {
  using workspace = createWorkspace({ git: false });
  const [clone, prefix] = ["clone", "global prefix"].map((name) => join(workspace.base, name));
  await $`git clone -q ${CHECKOUT} ${clone}`;
  await npm(clone, "pack", "--pack-destination", workspace.base);
  workspace.remove(clone);
  await npm(workspace.base, "install", "--global", "--prefix", prefix, `./overseer-${version}.tgz`);
  await expectDemo(workspace, join(prefix, "bin", "overseer"));
});

const GIT_URL = `git+${pathToFileURL(CHECKOUT)}`;

test("installed globally from a git URL, it does the same", async () => {
  using workspace = createWorkspace({ git: false });
  const prefix = join(workspace.base, "global prefix");
  await npm(workspace.base, "install", "--global", "--prefix", prefix, GIT_URL);
  await expectDemo(workspace, join(prefix, "bin", "overseer"));
});

test("and so it does as a project's dependency", async () => {
  using workspace = createWorkspace({ git: false });
  workspace.write("package.json", "{}");
  await npm(workspace.root, "install", GIT_URL);
  await expectDemo(workspace, join(workspace.root, "node_modules", ".bin", "overseer"));
});
