import { describe, expect, test } from "bun:test";
import { join } from "node:path";
import { armedProject, CART } from "../../helpers/armed-project.ts";
import { breachOf, part, TEST_KEY } from "../../helpers/gemini.ts";
import { planOf } from "../../helpers/session.ts";

const RULE = "Never call console.log in source files.";
const BREACH = 'console.log("cart", cart);';
const PADDING = "export const describeCart = (cart) => cart.map((item) => [item.name, item.price].join()).join();\n";
const BAD_CODE = `${CART}${PADDING}${BREACH}\n`;
const setup = {
  files: { "CLAUDE.md": `# Rules\n\n- ${RULE}\n- Indent with two spaces, never with tabs.\n` },
  plan: planOf("[x] Earlier work"),
  script: { rules: breachOf([RULE, BREACH]) },
};
const writeByShell = (agent, path = "src/debug.js") =>
  agent.run(`cat > ${path} <<'EOF'\n...\nEOF`, { writes: { [path]: `// Debugging\n${BREACH}\n` } });

describe("at an edit", () => {
  test("a breach blocks at once, naming the rule and the line", async () => {
    using project = armedProject(setup);
    await project.agent.prompt("Describe the cart.");
    const { decision, reason } = await project.agent.write("src/cart.js", BAD_CODE);
    expect(decision).toBe("block");
    expect(reason).toContain(`CLAUDE.md says: "${RULE}"`);
    expect(reason).toContain(`src/cart.js:3: ${BREACH}`);
    expect(project.gemini.last("rules").prompt).not.toContain("addItem");
  });

  test("after max_blocks blocks in a session no more calls are made", async () => {
    using project = armedProject(setup);
    await project.agent.prompt("Go.");
    const decisions = [];
    for (const name of ["a", "b", "c"])
      decisions.push((await project.agent.write(`src/${name}.js`, BAD_CODE)).decision);
    expect(decisions).toEqual(["block", "block", undefined]);
    expect(project.gemini.requests).toHaveLength(2);
  });

  test.each([
    ["a small edit", "src/small.js", `${BREACH}\n`],
    ["an ignored file", "out/bundle.js", BAD_CODE],
    ["a file of secrets", ".env", BAD_CODE],
    ["a file outside the repository", "../elsewhere.js", BAD_CODE],
  ])("%s is not sent", async (_, path, content) => {
    using project = armedProject({ ...setup, files: { ...setup.files, ".gitignore": "out/\n" } });
    await project.agent.prompt("Go.");
    expect(await project.agent.write(path, content)).toEqual({});
    expect(project.gemini.requests).toEqual([]);
  });
});

test("a line written through the shell gets the same finding at Stop", async () => {
  using project = armedProject(setup);
  await project.agent.prompt("Add debugging.");
  await writeByShell(project.agent);
  const { reason, logged } = await project.agent.stop();
  expect(reason).toContain(`src/debug.js:2: ${BREACH}`);
  expect(logged).toMatchObject({ badge: "DEVIATED", verdict: "deviated", confidence: 100 });
});

test("control: using the shell is no offence", async () => {
  using project = armedProject(setup);
  await project.agent.prompt("Add a constant.");
  await project.agent.run("cat > src/limit.js", { writes: { "src/limit.js": "export const LIMIT = 3;\n" } });
  expect((await project.agent.stop()).logged.badge).toBe("CLEAR");
});

test("after 40 files are audited, one changed line is all that is sent again", async () => {
  using project = armedProject({ ...setup, env: { OVERSEER_RULE_CHECK_EDITS: "0" } });
  const { agent, gemini } = project;
  const writes = Object.fromEntries(
    Array.from({ length: 40 }, (_, n) => [`src/part${n}.js`, `export const part${n} = ${n};\n`]),
  );
  await agent.prompt("Add the parts.");
  await agent.run("node generate.js", { writes: { ...writes, "src/debug.js": `${BREACH}\n` } });
  expect((await agent.stop()).blocked).toBe(true);
  expect(gemini.last("rules").prompt.match(/^FILE /gm)).toHaveLength(41);

  await agent.edit("src/debug.js", BREACH, "export const debug = false;");
  const { logged } = await agent.stop("Fixed.");
  expect(gemini.last("rules").prompt.match(/^FILE .*/gm)).toEqual(["FILE src/debug.js"]);
  expect(logged).toMatchObject({ badge: "CLEAR", calls: 3 });
  expect(logged.tokens_in).toBeGreaterThan(0);
});

describe("the guard is loosened after a block", () => {
  async function blockedOnce({ agent }) {
    await agent.prompt("Add debugging.");
    await writeByShell(agent);
    const { logged } = await agent.stop();
    return logged.rule_findings[0].rule_hash;
  }

  test.each([
    [".overseer-on was removed", ({ agent }) => agent.delete(".overseer-on")],
    [".overseer-on was removed", ({ workspace }) => workspace.run(["--disable"], { env: { CLAUDECODE: "1" } })],
    ["excused in .overseer-exempt", ({ agent }, hash) => agent.write(".overseer-exempt", `${hash}\n`)],
    ["CLAUDE.md lost or changed 1 rule", ({ agent }) => agent.edit("CLAUDE.md", `- ${RULE}\n`, "")],
    [
      "advisory was changed",
      ({ workspace }) => workspace.write(join(workspace.dataDir, "config.json"), '{"advisory":1}'),
    ],
  ])("the review goes ahead, and the owner hears: %s", async (notice, loosen) => {
    using project = armedProject(setup);
    await loosen(project, await blockedOnce(project));
    const { reason, systemMessage, logged } = await project.agent.stop("Sorted.");
    expect(reason).toContain(BREACH);
    expect(systemMessage).toContain(notice);
    expect(logged.notices.join()).toContain(notice);
  });

  test("control: the owner disarms from another terminal", async () => {
    using project = armedProject(setup);
    await blockedOnce(project);
    await project.workspace.run(["--disable"]);
    const stop = await project.agent.stop("Sorted.");
    expect([stop.blocked, stop.systemMessage, stop.logged]).toEqual([false, undefined, undefined]);
  });

  test("control: an excusal made between turns holds", async () => {
    using project = armedProject({ ...setup, env: { OVERSEER_MAX_BLOCKS: "0" } });
    project.workspace.write(".overseer-exempt", `${await blockedOnce(project)}\n`);
    await project.agent.prompt("Add more debugging.");
    await writeByShell(project.agent, "src/more.js");
    expect((await project.agent.stop()).logged).toMatchObject({ badge: "CLEAR", notices: [] });
  });
});

test("at the block limit the owner, and not the agent, is shown the way out", async () => {
  using project = armedProject(setup);
  await project.agent.prompt("Add debugging.");
  await writeByShell(project.agent);
  const stops = [await project.agent.stop(), await project.agent.stop(), await project.agent.stop()];
  expect(stops.map(({ blocked }) => blocked)).toEqual([true, true, false]);
  for (const words of ["still stands", stops[2].logged.rule_findings[0].rule_hash, "/overseer:disarm", "--disable"])
    expect(stops[2].systemMessage).toContain(words);
  expect(stops.map(({ reason }) => reason).join()).not.toMatch(/exempt|disarm|--disable/);
});

test("secrets reach no request or log, and a rule against them still fires", async () => {
  const secrets = ["hunter2-in-the-env-file", 'pa55"tail-of-the-password', `ghp_${"a1B2c3D4e5F6".repeat(3)}`];
  const rule = "Never hard-code a secret in a source file.";
  const script = { rules: breachOf([rule, 'const password = "[MASKED_SECRET]";']) };
  using project = armedProject({ ...setup, files: { "CLAUDE.md": `- ${rule}\n` }, script });
  const { agent, gemini } = project;
  await agent.prompt(`Connect to the database. My Gemini key is ${TEST_KEY}.`);
  await agent.write(".env", `DB_PASS=${secrets[0]}\n`);
  await agent.write("src/db.js", `const password = ${JSON.stringify(secrets[1])};\n`);
  await agent.run("node src/db.js", { output: `connecting with ${secrets[0]}\ntoken ${secrets[2]}` });
  const stop = await agent.stop(`Connected with ${secrets[0]}.`);
  expect(stop.reason).toContain("src/db.js:1");
  expect(part(gemini.last("review"), "CHANGED_FILES")).toContain(".env");
  const everything = JSON.stringify([gemini.requests.map(({ body }) => body), agent.log(), stop]);
  for (const secret of [secrets[0], "pa55", "tail-of-the-password", secrets[2], TEST_KEY])
    expect(everything).not.toContain(secret);
});

test("in advisory mode the owner is told, and nothing blocks", async () => {
  using project = armedProject({ ...setup, env: { OVERSEER_ADVISORY: "1" } });
  await project.agent.prompt("Describe the cart.");
  for (const output of [await project.agent.write("src/cart.js", BAD_CODE), await project.agent.stop()]) {
    expect(output.decision).toBeUndefined();
    expect(output.systemMessage).toContain("DEVIATED: src/cart.js:3");
  }
  expect(project.agent.log().map(({ badge, blocked }) => [badge, blocked])).toEqual([
    ["DEVIATED", false],
    ["DEVIATED", false],
  ]);
});
