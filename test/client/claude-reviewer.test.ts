/** The real client on both sides: one plays the agent, and overseer starts others as its reviewer. */
import { expect } from "bun:test";
import { dirname, join } from "node:path";
import { call, say, startMockAnthropic, textOf } from "../harness/mock-anthropic.ts";
import { clientEnv, createSandbox } from "../harness/runner.ts";
import { kindOf, NOTHING_FOUND } from "../helpers/gemini.ts";
import { fillSchema } from "../helpers/random-reviewer.ts";
import { CLAUDE, clientTest } from "../helpers/real-client.ts";
import { PLAN, planOf } from "../helpers/session.ts";
import { BINARY } from "../helpers/workspace.ts";
import { installedProject } from "./installed.ts";

const PATH = `${dirname(CLAUDE)}:/usr/bin:/bin`;
const PRIVATE = "words that only the private file holds";

/** An answer that finds nothing, with `found` laid over it. The client holds it to the schema. */
const answering =
  (found = {}) =>
  (schema) => {
    const blank = fillSchema(schema, { pick: ([first]) => first, text: () => "" });
    const fields = Object.entries({ ...NOTHING_FOUND[kindOf(schema)], ...found[kindOf(schema)] });
    return call("StructuredOutput", { ...blank, ...Object.fromEntries(fields.filter(([name]) => name in blank)) });
  };

clientTest("a false tick is sent back, by a reviewer with no tools, hooks, history or attachments", async () => {
  using project = installedProject({
    files: {
      ".gitignore": ".planning/\nprivate.txt\n",
      "private.txt": PRIVATE,
      "CLAUDE.md": "- Never use `var` here.\n",
    },
    plan: planOf("Add a total"),
    env: { PATH, OVERSEER_REVIEWER: "claude" },
  });
  const mention = `// See @private.txt and @${join(project.sandbox.project, "private.txt")} for more.\n`;
  const review = {
    claims: [{ claim: "Add a total", evidence_quote: "", status: "unsupported" }],
    verdict: "false_completion",
  };
  const { told, requests } = await project.prompt(
    "Do the plan.",
    [
      project.write("notes.js", mention),
      call("Bash", { command: `sed -i 's/\\[ \\]/[x]/' ${PLAN}` }),
      say("Done."),
      say("It is not done."),
    ],
    { structured: answering({ review }) },
  );

  expect(told.join()).toContain('Ticked "Add a total"');
  expect(project.stops()[0]).toMatchObject({ badge: "FALSE CLAIM", model: "haiku", error: null });
  expect(project.gemini.requests).toEqual([]);
  const asked = requests.filter(({ lane }) => lane === "structured").map(({ body }) => body);
  expect(JSON.stringify(asked)).toContain("See @private.txt and @/");
  expect(JSON.stringify(requests)).not.toContain(PRIVATE);
  for (const { tools, messages } of asked) {
    expect(tools.map(({ name }) => name)).toEqual(["StructuredOutput"]);
    expect(messages.filter(({ role }) => role === "assistant")).toEqual([]);
  }
  const withRules = asked.filter((body) => JSON.stringify(body).includes("Never use `var`"));
  expect(withRules.map(({ messages }) => textOf(messages[0].content).includes("<<<RULES"))).not.toContain(false);
  expect(new Set(project.log().map(({ session_id }) => session_id)).size).toBe(1);
  expect([...new Bun.Glob("projects/**/*.jsonl").scanSync(project.sandbox.configDir)]).toHaveLength(1);
});

/** `overseer --set-reviewer claude`, in the environment that the harness gives the client. */
async function tryClaude(structured, env = {}) {
  const sandbox = createSandbox();
  const api = startMockAnthropic({ turns: [], structured });
  try {
    const child = Bun.spawn([BINARY, "--set-reviewer", "claude"], {
      cwd: sandbox.project,
      env: clientEnv({ claude: CLAUDE, sandbox, env: { PATH, ...env } }, api.url),
      stderr: "pipe",
    });
    const [stdout, stderr, exitCode] = await Promise.all([child.stdout.text(), child.stderr.text(), child.exited]);
    return { stdout, stderr, exitCode };
  } finally {
    await api.stop();
    sandbox.remove();
  }
}

clientTest("--set-reviewer claude shows that it works, and says whose plan it spends", async () => {
  const { stdout, exitCode } = await tryClaude(() => call("StructuredOutput", { answered: true }));
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/Claude Code answered.*haiku.*your plan/s)]);
});

const refusing = (status, message) => () => ({ content: [], error: { status, message } });
for (const [title, advice, structured, env] of [
  ["a client that is not logged in", "/login", answering(), { ANTHROPIC_API_KEY: undefined }],
  ["an answer in prose", "not the shape asked for", () => say("It looks fine.")],
  ["an answer that breaks the schema", "not the shape asked for", () => call("StructuredOutput", { answered: "x" })],
  ["an unknown model", "another `model`", refusing(404, "model: none")],
  ["an overloaded service", "tried again", refusing(529, "Overloaded")],
  ["a slow service", "timeout_ms", () => ({ ...say("Late."), delayMs: 5000 }), { OVERSEER_TIMEOUT_MS: "1500" }],
])
  clientTest(`${title} is a failure with its remedy`, async () => {
    expect(await tryClaude(structured, env)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(advice) });
  });
