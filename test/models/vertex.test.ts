/** Every call here has a key, so the library never looks for Google's default credentials. */
import { expect, test } from "bun:test";
import { DEFAULT_SETTINGS } from "../../src/base/settings/table.ts";
import { sortVertexError, vertexOptions } from "../../src/models/backends/vertex.ts";
import { apiError, TEST_KEY } from "../helpers/gemini.ts";
import { asking } from "./asking.ts";

const vertex = (answer = undefined, env = {}) => asking(answer, { env: { OVERSEER_REVIEWER: "vertex", ...env } });
const MODEL = "publishers/google/models/gemini-3.5-flash-lite:generateContent";

test.each([
  [{}, `/v1beta1/${MODEL}`],
  [{ OVERSEER_MODEL: "models/gemini-3.5-flash-lite" }, `/v1beta1/${MODEL}`],
  [{ OVERSEER_VERTEX_PROJECT: "shop-1" }, `/v1beta1/projects/shop-1/locations/global/${MODEL}`],
  [
    { OVERSEER_VERTEX_PROJECT: "shop-1", OVERSEER_VERTEX_LOCATION: "europe-west4" },
    `/v1beta1/projects/shop-1/locations/europe-west4/${MODEL}`,
  ],
])("with %j the request goes to %s", async (env, path) => {
  using server = vertex(undefined, env);
  expect(await server.ask()).toMatchObject({ kind: "answered" });
  expect(server.requests).toMatchObject([{ path, key: TEST_KEY }]);
  const body = JSON.parse(server.requests[0].body);
  expect(Object.keys(body).sort()).toEqual(["contents", "generationConfig", "systemInstruction"]);
  expect(body.contents[0].role).toBe("user");
});

test("with neither a key nor a project, nothing is tried", async () => {
  using server = vertex();
  const message = expect.stringContaining("vertex_project");
  expect(await server.ask("Done.", { key: null })).toMatchObject({ cause: "not-set-up", message, calls: 0 });
});

test("a lack of capacity is quoted, and not called a limit a minute", async () => {
  using server = vertex(() => apiError(429, "RESOURCE_EXHAUSTED", "Resource exhausted. Please try again later."));
  const { message } = await server.ask("Done.", { settings: { timeout_ms: 1000 } });
  expect(message).toStartWith("Vertex AI is turning calls away (429: Resource exhausted.");
});

test("a project without a key is left to the Google Cloud login, and its failure says how to log in", () => {
  const connection = { key: null, settings: { ...DEFAULT_SETTINGS, reviewer: "vertex", vertex_project: "shop-1" } };
  expect(vertexOptions(connection)).toEqual({
    vertexai: true,
    apiVersion: "v1beta1",
    project: "shop-1",
    location: "global",
  });
  const { message } = sortVertexError(new Error("Could not load the default credentials."), "any", connection);
  expect(message).toContain("gcloud auth application-default login");
});
