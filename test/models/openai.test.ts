import { expect, test } from "bun:test";
import { wasCutShort } from "../../src/models/backends/cut-prompt.ts";
import { chatRequest } from "../../src/models/backends/openai.ts";
import { TEST_KEY } from "../helpers/gemini.ts";
import { completion, LOCAL_MODEL, startOpenAiServer } from "../helpers/openai-server.ts";
import { asking, EMPTY_ANSWER } from "./asking.ts";

const local = (answer = undefined, limits = {}) => asking(answer, { server: startOpenAiServer({}, limits), key: null });
const failing =
  (status, error, headers = {}) =>
  () =>
    Response.json({ error }, { status, headers });
const WHOLE = JSON.stringify(EMPTY_ANSWER);
const code = (lines) => "  const total = items.reduce((sum, item) => sum + item.price, 0);\n".repeat(lines);

test("a local server is asked with no key, in the form that all four servers read", async () => {
  using server = local();
  expect(await server.ask()).toMatchObject({ kind: "answered", answer: EMPTY_ANSWER, tokens_out: 7 });
  const item = {
    type: "object",
    properties: { quote: { type: "string" } },
    required: ["quote"],
    additionalProperties: false,
  };
  const schema = {
    type: "object",
    properties: { actions: { type: "array", items: item } },
    required: ["actions"],
    additionalProperties: false,
  };
  expect(server.requests[0].key).toBeNull();
  expect(JSON.parse(server.requests[0].body)).toEqual({
    model: LOCAL_MODEL,
    stream: false,
    max_tokens: 8192,
    messages: [
      { role: "system", content: expect.stringMatching(/^List the actions\..*"required":\["actions"\]/s) },
      { role: "user", content: "Done." },
    ],
    response_format: { type: "json_schema", json_schema: { name: "answer", strict: true, schema } },
  });
});

test("a key goes as a bearer token, and is kept out of a message", async () => {
  using server = local(failing(401, { message: `Incorrect key ${TEST_KEY}` }));
  const { cause, message } = await server.ask("Done.", { key: TEST_KEY });
  expect([cause, server.requests[0].key]).toEqual(["bad-key", `Bearer ${TEST_KEY}`]);
  expect(message).toContain("Incorrect key [the key]");
});

test("OpenRouter and OpenAI each get the fields that only they know", () => {
  const request = { model: "a/b:free", instructions: "", prompt: "", schema: {} };
  expect(chatRequest(request, "https://openrouter.ai/api/v1")).toMatchObject({
    provider: { require_parameters: true },
    plugins: [{ id: "context-compression", enabled: false }],
  });
  const { max_tokens, max_completion_tokens } = chatRequest(request, "https://api.openai.com/v1");
  expect([max_tokens, max_completion_tokens]).toEqual([undefined, 8192]);
});

test.each([`<think>Hm.</think>\n${WHOLE}`, `\`\`\`json\n${WHOLE}\n\`\`\``])("the answer %j is read", async (text) => {
  using server = local(() => completion(text));
  expect(await server.ask()).toMatchObject({ answer: EMPTY_ANSWER });
});

test.concurrent.each([
  ["prose", "unusable", "shape", () => completion("It all looks fine.")],
  ["a broken schema", "unusable", "shape", () => ({ actions: "none" })],
  ["no content", "unusable", "empty", () => completion(null)],
  ["a cut answer", "unusable", "length", () => completion(WHOLE, { finish_reason: "length" })],
  ["an empty body", "unusable", "reply was empty", () => new Response("")],
  ["another API's reply", "unusable", "base_url", () => Response.json({ done: true })],
  ["a model that is not pulled", "bad-model", "--list-models", failing(404, { message: "model not found" })],
  ["an address without /v1", "not-set-up", "ends in /v1", () => new Response("404 page not found", { status: 404 })],
  ["a redirect", "not-set-up", "follows no redirect", () => Response.redirect("/elsewhere", 308)],
  ["a missing key", "bad-key", "wants a key", failing(401, { message: "No auth" })],
  ["no credit", "quota", "credit", failing(402, { message: "Insufficient credits" })],
  ["a spent balance", "quota", "billing", failing(429, { message: "Over quota.", code: "insufficient_quota" })],
  ["a rate limit", "throttled", "Slow down", failing(429, { message: "Slow down" }, { "retry-after": "59" })],
  ["moderation", "bad-request", "403: Flagged", failing(403, { message: "Flagged" })],
  ["a proxy's refusal", "unavailable", "proxy", () => new Response("<h1>Denied</h1>", { status: 403 })],
  ["an error inside a 200", "unavailable", "Provider down", failing(200, { code: 502, message: "Provider down" })],
  [
    "llama.cpp's overflow",
    "too-long",
    "evidence_chars",
    failing(400, { message: "exceeds the available context size" }),
  ],
  [
    "vLLM's overflow",
    "too-long",
    "evidence_chars",
    () => Response.json({ object: "error", message: "The maximum context length is 4096 tokens." }, { status: 400 }),
  ],
])("%s is sorted as %s", async (_, cause, advice, reply) => {
  using server = local(reply);
  expect(await server.ask()).toMatchObject({ kind: "failed", cause, message: expect.stringContaining(advice) });
});

test("a server that is down is named as such", async () => {
  const server = local();
  server[Symbol.dispose]();
  expect(await server.ask()).toMatchObject({ cause: "unavailable", message: expect.stringContaining("is running") });
});

test("a prompt that the server silently cut is no answer, even one that only just overflowed", async () => {
  using server = local(undefined, { contextTokens: 4096 });
  expect(await server.ask(code(240))).toMatchObject({ kind: "answered" });
  expect(await server.ask(code(250))).toMatchObject({ cause: "too-long", message: expect.stringContaining("2050") });
});

test.each([
  ["failed", 4096, 4096],
  ["failed", 5000, 5000],
  ["answered", 4096, 4103],
])("a call is %s when the count of its prompt is %d, and a longer one's is %d", async (kind, ...counts) => {
  using server = local(() => completion(WHOLE, { prompt_tokens: counts.shift() }));
  expect(await server.ask(code(250))).toMatchObject({ kind });
  expect(server.requests).toHaveLength(2);
});

test("text that packs into few tokens is not taken for cut", () => {
  expect(wasCutShort(`${" ".repeat(80)}${"=".repeat(80)}\n`.repeat(100), 400)).toBe(false);
});
