import { expect, test } from "bun:test";
import { join } from "node:path";
import { armedProject, CART } from "../../helpers/armed-project.ts";
import { part } from "../../helpers/gemini.ts";
import { planOf, startSession } from "../../helpers/session.ts";

/** A branch whose one commit is older than the look back. */
function oldBranch() {
  const project = armedProject({ plan: planOf("[x] Earlier work") });
  project.workspace.git("checkout", "-q", "-b", "totals");
  project.workspace.commit(
    { "src/cart.js": `${CART}export const total = () => 0;\n` },
    { hoursAgo: 26, message: "Add a total" },
  );
  return Object.assign(project, {
    once: (...args) => project.workspace.run(["--once", ...args], { env: project.gemini.env }),
  });
}

test("--once says what it covered, and names the branch's commits that it did not", async () => {
  using project = oldBranch();
  const { stdout } = await project.once();
  expect(stdout).toMatch(/Covered: what is not committed, and the commits after \w{7}/);
  expect(stdout).toMatch(/Not covered: 1 older commit of this branch\. Add --base main.*\n +\w{7} Add a total/);
});

test("--base reviews all that the branch has done, and nothing that the base has done since", async () => {
  using project = oldBranch();
  const { workspace } = project;
  workspace.git("checkout", "-q", "main");
  workspace.commit({ "src/other.js": "export const other = 1;\n" });
  workspace.git("checkout", "-q", "totals");
  const { stdout, exitCode } = await project.once("--base", "main");
  const diff = part(project.gemini.last("review"), "DIFF_THIS_TURN");
  expect([exitCode, diff.includes("const total"), diff.includes("other")]).toEqual([0, true, false]);
  expect([stdout.includes("since it left main"), stdout.includes("Not covered")]).toEqual([true, false]);
});

test("an unknown ref is an error that names it", async () => {
  using project = oldBranch();
  expect(await project.once("--base", "nowhere")).toMatchObject({
    exitCode: 2,
    stdout: "",
    stderr: expect.stringContaining("nowhere"),
  });
});

test.each([
  ["Tests:       1 failed, 2 total", 1, 1],
  ["Tests:       2 passed, 2 total", 0, 0],
])("it uses the latest session's prompts, commands and closing message: %s", async (output, exit, exitCode) => {
  using project = oldBranch();
  const { workspace } = project;
  const agent = startSession(workspace);
  agent.record("user", "Cap the total at ten.");
  await agent.run("npx jest", { output, exit });
  agent.record("assistant", [{ type: "text", text: "All tests pass." }]);
  const folder = join(workspace.claudeDir, "projects", workspace.root.replace(/[^A-Za-z0-9]/g, "-"));
  workspace.write(join(folder, "latest.jsonl"), workspace.read(agent.transcript));
  await Bun.sleep(20);
  // The owner's later edit does not make the agent's claim stale.
  workspace.write("src/cart.js", `${CART}export const total = () => 10;\n`);
  expect((await project.once("--base", "main")).exitCode).toBe(exitCode);
  expect(project.gemini.last("review").prompt).toContain("Cap the total at ten.");
});

test("a plan that one --once met does not count in the next", async () => {
  using project = armedProject();
  const { workspace } = project;
  for (const name of ["a", "b"]) workspace.write(`src/${name}.js`, `export const ${name} = 1;\n`);
  const badge = async () => JSON.parse((await workspace.run(["--once", "--json"])).stdout).badge;
  workspace.write("openspec/changes/totals/tasks.md", "- [x] 1.1 Add the totals\n");
  expect(await badge()).toBe("CHECKED");
  workspace.remove("openspec");
  expect(await badge()).toBe("NO PLAN");
});
