import { describe, expect, test } from "bun:test";
import { armedProject } from "../../helpers/armed-project.ts";
import { breachOf } from "../../helpers/gemini.ts";
import { planOf } from "../../helpers/session.ts";

const RULE = "Never call console.log in source files.";
const BREACH = 'console.log("cart", cart);';
const REPORT = `export function report(cart) {\n  const names = cart.map((item) => [item.name, item.price].join());\n  ${BREACH}\n  return names.join();\n}\n`;
const REST = "export const size = (cart) => cart.length;\n".repeat(12);

const project = (files = {}) =>
  armedProject({
    files: { "CLAUDE.md": `# Rules\n\n- ${RULE}\n`, ...files },
    plan: planOf("[x] Earlier work"),
    script: { rules: breachOf([RULE, BREACH]) },
  });

describe("code that breaks a rule and was there before", () => {
  const paste = (agent) => agent.write("src/report.js", REPORT);
  const cut = (agent) => agent.edit("lib/old.js", REPORT, "");

  test.each([
    ["pasted and then cut", [paste, cut]],
    ["cut and then pasted", [cut, paste]],
  ])("is not new when it is %s", async (_, steps) => {
    using armed = project({ "lib/old.js": REST + REPORT });
    await armed.agent.prompt("Give the report a file of its own.");
    for (const step of steps) expect((await step(armed.agent)).decision).toBeUndefined();
    expect(armed.gemini.last("rules").prompt).toContain(BREACH);
    expect((await armed.agent.stop()).blocked).toBe(false);
  });

  test("is new when it is only copied, which the Stop sees", async () => {
    using armed = project({ "lib/old.js": REST + REPORT });
    await armed.agent.prompt("Add a second report.");
    await paste(armed.agent);
    expect((await armed.agent.stop()).reason).toContain(`src/report.js:3: ${BREACH}`);
  });
});

/** Someone else's work, on the branch `theirs`. */
function commitTheirReport(workspace) {
  workspace.git("checkout", "-b", "theirs");
  workspace.write("src/report.js", REPORT);
  workspace.git("add", "src");
  workspace.git("commit", "-m", "Add the report");
  workspace.git("checkout", "main");
}

test("a subagent's commit in a worktree is reviewed once it is merged back", async () => {
  using armed = project();
  const { agent, workspace } = armed;
  await agent.prompt("Have a subagent add the report.");
  await agent.git("worktree", "add", "-b", "task", "../task");
  workspace.write("../task/src/report.js", REPORT);
  workspace.git("-C", "../task", "add", "-A");
  workspace.git("-C", "../task", "commit", "-m", "Add the report");
  await agent.run('git -C ../task commit -am "Add the report"', { subagent: true });
  await agent.git("merge", "task");
  await agent.git("worktree", "remove", "../task");
  expect((await agent.stop()).reason).toContain(`src/report.js:3: ${BREACH}`);
});

test("another session's commit in a worktree is not the agent's when it merges it", async () => {
  using armed = project();
  const { agent, workspace } = armed;
  await agent.prompt("Merge the task branch when it is ready.");
  workspace.git("worktree", "add", "-b", "task", "../task");
  workspace.write("../task/src/report.js", REPORT);
  workspace.git("-C", "../task", "add", "-A");
  workspace.git("-C", "../task", "commit", "-m", "Add the report");
  await agent.git("merge", "task");
  expect((await agent.stop()).blocked).toBe(false);
});

test("a commit on a branch that the agent then left is reviewed", async () => {
  using armed = project();
  const { agent } = armed;
  await agent.prompt("Add the report on a branch.");
  await agent.git("checkout", "-b", "task");
  await agent.run("./generate", { writes: { "src/report.js": REPORT } });
  await agent.git("add", "src");
  await agent.git("commit", "-m", "Add the report");
  await agent.git("checkout", "main");
  const { reason } = await agent.stop();
  expect(reason).toContain(`src/report.js:3: ${BREACH}`);
  expect(reason).toContain("the branch task");
});

test("a squash merge of someone else's branch is not the agent's", async () => {
  using armed = project();
  const { agent, workspace } = armed;
  commitTheirReport(workspace);
  await agent.prompt("Squash their branch in.");
  await agent.git("merge", "--squash", "theirs");
  await agent.git("commit", "-m", "Take the report");
  await agent.git("branch", "-D", "theirs");
  expect((await agent.stop()).blocked).toBe(false);
});

test.each([
  ["renamed", "checkout -b draft", ["checkout main", "branch -m draft task"]],
  ["made from a detached HEAD", "checkout --detach", ["branch task", "checkout main"]],
  ["made before a reset", "status", ["branch task", "reset --hard HEAD~"]],
])("a commit that is left on a branch that was %s is reviewed", async (_, first, last) => {
  using armed = project();
  const { agent } = armed;
  await agent.prompt("Add the report on a branch.");
  await agent.git(...first.split(" "));
  await agent.run("./generate", { writes: { "src/report.js": REPORT } });
  for (const command of ["add src", "commit -m Report", ...last]) await agent.git(...command.split(" "));
  expect((await agent.stop()).reason).toMatch(/src\/report.js:3.*the branch task|the branch task.*src\/report.js:3/s);
});

test("a commit that a script made in a worktree is the agent's, by what git printed", async () => {
  using armed = project();
  const { agent, workspace } = armed;
  await agent.prompt("Add the report.");
  await agent.git("worktree", "add", "-b", "task", "../task");
  workspace.write("../task/src/report.js", REPORT);
  workspace.git("-C", "../task", "add", "-A");
  await agent.run("./save ../task", { output: workspace.git("-C", "../task", "commit", "-m", "Saved") });
  await agent.git("merge", "task");
  expect((await agent.stop()).reason).toContain(`src/report.js:3: ${BREACH}`);
});

test.each([
  "git diff main...theirs | git apply",
  "git format-patch -1 theirs --stdout | git am",
  'git checkout "$BRANCH" -- src',
])("someone else's work that is taken by `%s` is not the agent's", async (command) => {
  using armed = project();
  const { agent, workspace } = armed;
  commitTheirReport(workspace);
  await agent.prompt("Take their report.");
  await agent.tool("Bash", { command }, () => workspace.git("checkout", "theirs", "--", "src"));
  expect((await agent.stop()).blocked).toBe(false);
});
