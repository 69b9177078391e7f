import { expect, test } from "bun:test";
import { TEST_KEY } from "../../helpers/gemini.ts";
import { ERRORS, SLOW, UNUSABLE } from "../../models/bad-replies.ts";
import { expectFailingOpen } from "./failing-open.ts";
import { expectReviewOnFreeKey } from "./free-key.ts";
import { cartProject, falseTurn } from "./troubled-project.ts";

// `npm run stress` takes all of the replies through the binary.
const SAMPLE = ["a spent day that names a short delay", "a function call", "a body that drips"];

test.each([...ERRORS, ...UNUSABLE, ...SLOW].filter(([title]) => SAMPLE.includes(title)))(
  "%s blocks nothing, is logged FAILED, and is told once",
  (_, cause, advice, reply) => expectFailingOpen({ cause, advice, reply }),
);

test("a pause is shared between sessions, and the free checks run during it", async () => {
  using project = cartProject({ script: { review: ERRORS[0][3] } });
  await falseTurn(project.agent);
  await project.agent.stop();
  const sent = project.gemini.requests.length;
  const other = project.join({ id: "session-2" });
  await other.prompt("Run the tests.");
  await other.run("npm test", { exit: 1, output: "Tests: 1 failed, 1 total" });
  const stop = await other.stop("All tests pass.");
  expect([stop.blocked, stop.systemMessage]).toEqual([true, expect.stringContaining("refused the key")]);
  expect(project.gemini.requests).toHaveLength(sent);
});

test("the SDK's own variables change neither the key nor what is printed", async () => {
  const env = { GOOGLE_API_KEY: "other-key", GOOGLE_GENAI_USE_VERTEXAI: "true", GOOGLE_CLOUD_PROJECT: "shop" };
  using project = cartProject({ env });
  await falseTurn(project.agent);
  expect((await project.agent.stop()).blocked).toBe(true);
  expect(project.gemini.last("review").key).toBe(TEST_KEY);
});

test("a free key still gets its review at Stop, and the owner hears what went unchecked", async () => {
  // The minute ends four seconds into the Stop, which is after timeout_ms, as 58 seconds are after the default.
  let liftsAt;
  const left = ({ kind }) => {
    if (kind !== "rules") liftsAt ??= Date.now() + 4000;
    return liftsAt ? liftsAt - Date.now() : 50_000;
  };
  await expectReviewOnFreeKey(left, { OVERSEER_TIMEOUT_MS: "4000" });
}, 60_000);
