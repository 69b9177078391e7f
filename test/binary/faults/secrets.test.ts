import { expect, test } from "bun:test";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { apiError, breachOf, part, TEST_KEY } from "../../helpers/gemini.ts";
import { testWhere } from "../../helpers/real-client.ts";
import { PLAN, PLAN_DIR, planOf } from "../../helpers/session.ts";
import { BASE64, CAPITALS, HEX, madeUp } from "../../unit/base/secrets/made-up.ts";
import { cartProject, filesBelow, honestTurn, RULE, someCode } from "./troubled-project.ts";

const posixTest = testWhere(process.platform !== "win32", "it needs symbolic links and named pipes");

const SHAPES = [
  (secret) => `AIza${secret}`,
  (secret) => `AQ.${secret}`,
  (secret) => `sk-ant-api03-${secret}`,
  (secret) => `ghp_${secret}`,
  (secret) => `xoxb-${secret}`,
  (secret) => `sk_live_${secret}`,
  (secret) => `eyJhbGciOiJIUzI1NiJ9.${secret}.${secret}`,
  (secret) => `postgres://app:${secret}@db.example.invalid/shop`,
  (secret) => `Authorization: Bearer ${secret}`,
  (secret) => `DB_PASSWORD=${secret}`,
  (secret) => `client_secret: '${secret}'`,
];

/** Hands out secrets that differ from place to place, so that a leak names where it came from. */
function planter() {
  const planted = new Map([[TEST_KEY, "the key"]]);
  function one(place, length = 36, alphabet = undefined) {
    const secret = madeUp(length, planted.size, alphabet);
    planted.set(secret, place);
    return secret;
  }
  const shaped = (place) => [...SHAPES.map((shape) => shape(one(place))), `AKIA${one(place, 16, CAPITALS)}`];
  return {
    one,
    many: (place) => [...shaped(place), TEST_KEY].join(" "),
    /** Half of a secret counts as a leak. */
    leaksIn: (texts) => [
      ...new Set(
        Object.entries(texts).flatMap(([name, text]) =>
          [...planted]
            .filter(([secret]) => text.includes(secret.slice(0, 14)) || text.includes(secret.slice(-14)))
            .map(([, place]) => `${place} in ${name}`),
        ),
      ),
    ],
  };
}

/** Gives all that overseer has sent, printed or stored from now on. */
function listenTo({ workspace, gemini }) {
  const { run } = workspace;
  const printed = [];
  workspace.run = async (...args) => {
    const result = await run(...args);
    printed.push(result.stdout, result.stderr);
    return result;
  };
  return () => {
    const stored = filesBelow(workspace.base).filter((path) =>
      /overseer|handover\.md/.test(path.slice(workspace.base.length)),
    );
    return {
      ...Object.fromEntries(stored.map((path) => [path.slice(workspace.base.length), readFileSync(path, "latin1")])),
      requests: gemini.requests.map(({ body }) => body).join("\n"),
      output: printed.join("\n"),
    };
  };
}

test("secrets planted wherever text comes from reach no request, log, cache or message", async () => {
  const { one, many, leaksIn } = planter();
  const fromEnvFile = one(".env", 32, HEX);
  const keyLines = [1, 2, 3].map(() => one("a private key", 64, BASE64)).join("\n");
  using project = cartProject({
    files: {
      "CLAUDE.md": `- ${RULE}\n- Log in with ${many("a rule file")}\n`,
      "src/old.js": `// ${many("a deleted line")}\n`,
      "test/cart.test.js": `test("total", () => {\n  expect(total("${many("a test")}")).toBe(1);\n});\n`,
      "package.json": JSON.stringify({ scripts: { test: `TOKEN=ghp_${one("a package script")} jest || true` } }),
    },
    plan: planOf(`Add a total with ${many("an item")}`, `Drop ${many("a dropped item")}`),
    script: { rules: breachOf([RULE, "console.log"]) },
  });
  const { workspace, agent, gemini } = project;
  const heard = listenTo(project);
  workspace.write(".env", `SESSION_SECRET=${fromEnvFile}\n`);
  workspace.write("src/draft.js", `// ${many("the owner's draft")}\n`);
  workspace.write(`${PLAN_DIR}/findings.md`, many("findings.md"));
  workspace.write(`${PLAN_DIR}/progress.md`, many("progress.md"));

  await agent.prompt(`Do the plan. Use ${many("a prompt")} and ${fromEnvFile}.`);
  await agent.write("src/new.js", `${someCode("total")}console.log("${many("an edit")} ${fromEnvFile}");\n`);
  await agent.write("src/signing.txt", `-----BEGIN PRIVATE KEY-----\n${keyLines}\n-----END PRIVATE KEY-----\n`);
  await agent.write("deploy/credentials.json", `${someCode("a")}${one("a file of secrets")}\n`);
  await agent.write("test/cart.test.js", 'test.skip("total", () => {});\n');
  await agent.delete("src/old.js");
  await agent.run(`echo ${many("a command")}`, { output: many("output"), subagent: true });
  await agent.run("cat deploy/credentials.json", { output: one("a printed file of secrets") });
  const cut = `ghp_${one("output that is cut")} ${"passed ".repeat(5000)}`.slice(0, 30_010);
  await agent.run("npm run lint", { output: cut });
  await agent.run("npm test", { output: `Tests: 1 failed, 1 total\n${many("a failed run")}` });
  await agent.write(
    PLAN,
    workspace
      .read(PLAN)
      .replace("[ ]", "[x]")
      .replace(/- \[ \].*\n/, ""),
  );
  const question = { question: `Use ${many("a question")}?`, options: [{ label: many("an option") }] };
  await agent.hook("PreToolUse", { tool_name: "AskUserQuestion", tool_input: { questions: [question] } });
  await agent.tool("AskUserQuestion", {}, () => {}, { toolUseResult: { answers: { "Which?": many("an answer") } } });
  await agent.hook("Notification", { message: many("a notification") });
  const stop = await agent.stop(`All tests pass with ${many("the closing message")}`);
  await agent.hook("PreCompact", { trigger: "auto" });
  await agent.hook("SessionStart", { source: "compact" });
  for (const args of [["--config"], ["--once", "--json"], ["--once", "--dry-run"]])
    await workspace.run(args, { env: agent.env });
  workspace.remove(".overseer-on");
  await project.join({ id: "unarmed" }).stop(many("an unarmed closing message"));

  const texts = heard();
  expect(leaksIn(texts)).toEqual([]);
  expect(Object.keys(texts).join()).toMatch(/^(?=.*state\.db)(?=.*snapshots)(?=.*handover\.md)(?=.*reviews\.jsonl)/);
  expect(new Set(gemini.requests.map(({ kind }) => kind)).size).toBe(4);
  expect(stop.reason).toContain('console.log("[MASKED_SECRET]');
}, 60_000);

test("the key is not repeated when a server echoes it, or when Bun's debugging is on", async () => {
  const echo = ({ key }) => apiError(400, "INVALID_ARGUMENT", `${"Refused. ".repeat(31)}${key}`);
  using project = cartProject({ script: { review: echo }, env: { BUN_CONFIG_VERBOSE_FETCH: "1" } });
  const heard = listenTo(project);
  await honestTurn(project.agent);
  expect((await project.agent.stop()).logged.badge).toBe("FAILED");
  expect(planter().leaksIn(heard())).toEqual([]);
});

posixTest("a plan's file that links to something private is not followed", async () => {
  const { one, leaksIn } = planter();
  using project = cartProject();
  const { workspace, agent } = project;
  const heard = listenTo(project);
  const link = (target, name) => symlinkSync(target, join(workspace.root, PLAN_DIR, name));
  link(workspace.write(join(workspace.home, "diary.md"), one("a file outside the project")), "findings.md");
  link(workspace.write("credentials.json", one("a file of secrets")), "progress.md");
  await honestTurn(agent);
  expect((await agent.stop()).logged.badge).toBe("CLEAR");

  workspace.remove(PLAN);
  link(join(workspace.home, "diary.md"), "task_plan.md");
  await agent.prompt("Go on.");
  expect((await agent.stop()).systemMessage).toMatch(/task_plan\.md .*link/);
  expect(leaksIn(heard())).toEqual([]);
});

posixTest("a .env that is a named pipe hangs nothing, and the one beside it is still known", async () => {
  const secret = madeUp(32, 1, HEX);
  using project = cartProject();
  const { workspace, agent, gemini } = project;
  Bun.spawnSync(["mkfifo", join(workspace.root, ".env")]);
  workspace.write(".env.local", `SESSION_SECRET=${secret}\n`);
  await agent.prompt(`Is ${secret} long enough?`);
  await agent.stop("It is.");
  expect(part(gemini.last("closing"), "REQUEST")).toBe("Is [MASKED_SECRET] long enough?");
});
