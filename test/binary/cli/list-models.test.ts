import { expect, test } from "bun:test";
import { createWorkspace } from "../../helpers/workspace.ts";

const KEY = "made-up-key-123";
const model = (id, method) => ({ name: `models/${id}`, supportedGenerationMethods: [method] });

async function listModels(fetch, env = {}) {
  using workspace = createWorkspace({ git: false });
  await using server = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch });
  const settings = { GEMINI_API_KEY: KEY, OVERSEER_BASE_URL: server.url.origin, OVERSEER_MODEL: "first", ...env };
  return await workspace.run(["--list-models"], { env: settings });
}

function twoPages(request) {
  if (request.headers.get("x-goog-api-key") !== KEY) return new Response("", { status: 403 });
  return new URL(request.url).searchParams.get("pageToken") === "next"
    ? Response.json({ models: [model("second", "generateContent")] })
    : Response.json({
        models: [model("first", "generateContent"), model("vectors", "embedContent")],
        nextPageToken: "next",
      });
}

test("it lists the models that can generate, from all pages", async () => {
  expect(await listModels(twoPages)).toEqual({ stdout: "first\nsecond\n", stderr: "", exitCode: 0 });
});

test("it points out a chosen model that is not among them", async () => {
  const { stderr } = await listModels(twoPages, { OVERSEER_MODEL: "models/first", OVERSEER_MODEL_STOP: "retired" });
  expect(stderr).toBe("model_stop is set to retired, which is not in this list.\n");
});

test.each([
  ["no Gemini key", twoPages, { GEMINI_API_KEY: "" }],
  [
    "refused the key",
    () => Response.json({ error: { message: `${KEY} is no key`, status: "PERMISSION_DENIED" } }, { status: 403 }),
    {},
  ],
  ["no model", () => Response.json({}), {}],
  ["not JSON", () => new Response("<html>Sign in</html>"), {}],
  ["in time", () => Bun.sleep(1000).then(() => Response.json({})), { OVERSEER_TIMEOUT_MS: "100" }],
])("it fails with %j, and never shows the key", async (reason, fetch, env) => {
  const result = await listModels(fetch, env);
  expect(result).toEqual({ stdout: "", stderr: expect.stringContaining(reason), exitCode: 2 });
  expect(result.stderr).not.toContain(KEY);
});
