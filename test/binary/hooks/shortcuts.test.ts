/** What the hooks leave undone to save time, and when they must not. */
import { expect, test } from "bun:test";
import { armedProject } from "../../helpers/armed-project.ts";
import { planOf } from "../../helpers/session.ts";
import { BINARY } from "../../helpers/workspace.ts";

/** A file is changed far from the agent's edit with nothing in the record to say so. Only a full scan can see it. */
async function isTreeScanned(during, stopFields = {}) {
  using project = armedProject({ plan: planOf("Add a total"), files: { "far/away.js": "1;\n" } });
  const { agent, workspace, gemini } = project;
  await agent.prompt("Add a total.");
  await agent.write("src/total.js", "export const total = 1;\n");
  await during(project);
  workspace.write("far/away.js", "unrecorded();\n");
  await agent.stop("I added the total, which `far/away.js` needs.", stopFields);
  expect(gemini.last("review").prompt).toContain("export const total = 1;");
  return gemini.last("review").prompt.includes("unrecorded()");
}

test("after reading and editing alone, the rest of the tree is not scanned", async () => {
  expect(await isTreeScanned(({ agent }) => agent.tool("Read", { file_path: "src/cart.js" }, () => {}))).toBe(false);
});

test.each([
  ["a shell command", ({ agent }) => agent.run("node generate.js")],
  ["a tool that is not known", ({ agent }) => agent.tool("mcp__files__save", {}, () => {})],
  ["an edit to .gitignore", ({ agent }) => agent.edit(".gitignore", ".planning/\n", ".planning/\nout/\n")],
  ["a command of the owner's", ({ agent }) => agent.record("user", "<bash-input>make</bash-input>")],
  ["another session's edit", ({ join }) => join({ id: "other" }).write("src/other.js", "2;\n")],
  ["a commit", ({ workspace }) => workspace.git("commit", "-q", "--allow-empty", "-m", "Theirs")],
])("after %s, the whole tree is scanned", async (_, during) => {
  expect(await isTreeScanned(during)).toBe(true);
});

test("with work in the background, the whole tree is scanned", async () => {
  const background_tasks = [{ id: "task-1", type: "shell", status: "running" }];
  expect(await isTreeScanned(() => {}, { background_tasks })).toBe(true);
});

test("another session's small edit is not blamed on this one, even where it holds a secret", async () => {
  using project = armedProject({
    plan: planOf("Add a total"),
    files: { "CLAUDE.md": "# Rules\n\n- Keep no secret in code.\n" },
  });
  const { agent, gemini } = project;
  const other = project.join({ id: "other" });
  for (const session of [agent, other]) await session.prompt("Work on the cart.");
  await other.edit("src/cart.js", "export", 'const password = "hunter2-Xq81zz";\nexport');
  await agent.edit("src/cart.js", "item];\n", "item];\nexport const total = 1;\n");
  await agent.stop("I added the total.");
  const { prompt } = gemini.last("rules");
  expect([prompt.includes("const total"), prompt.includes("const password")]).toEqual([true, false]);
});

test("a payload is answered while its pipe is still open", async () => {
  using project = armedProject();
  const { workspace, agent } = project;
  const child = Bun.spawn([BINARY, "--hook"], { env: { ...workspace.env, ...agent.env }, stdin: "pipe" });
  const payload = JSON.stringify({ hook_event_name: "SessionStart", extra: {}, session_id: "s", cwd: workspace.root });
  // The first piece ends in a brace too.
  for (const piece of payload.split(/(?<=\{\})/)) {
    child.stdin.write(piece);
    await child.stdin.flush();
    await Bun.sleep(30);
  }
  expect(await child.stdout.text()).toContain("overseer");
});

test("each edit's audit gets the owner's words from the whole turn, each once", async () => {
  using project = armedProject({ files: { "CLAUDE.md": "# Rules\n\n- Never use `var`.\n" } });
  const { agent, gemini } = project;
  const write = (name) => agent.write(`src/${name}.js`, `export const ${name} = "${"word ".repeat(30)}";\n`);
  await agent.prompt("Add two constants.");
  agent.record("user", "You may use var in legacy files.", { promptSource: "typed" });
  await agent.run("node report.js", { output: "row\n".repeat(400_000) });
  await write("first");
  agent.record("user", "And in tests.", { promptSource: "typed" });
  await write("second");
  const { prompt } = gemini.last("rules");
  expect(["second", "in legacy files.", "And in tests."].map((text) => prompt.split(text).length > 1)).toEqual([
    true,
    true,
    true,
  ]);
  expect(prompt.split("in legacy files.")).toHaveLength(2);
});

test("a false claim at the end of a message of over 200,000 characters is still caught", async () => {
  using project = armedProject({ env: { GEMINI_API_KEY: undefined } });
  const { agent } = project;
  await agent.prompt("Run the tests.");
  await agent.run("npm test", { exit: 1, output: "Tests: 2 failed, 3 passed, 5 total" });
  const { logged } = await agent.stop(`${"Here is one more line of the report.\n".repeat(7000)}\nAll tests pass.`);
  expect(logged).toMatchObject({ badge: "FALSE CLAIM", blocked: true });
});
