import { expect, test } from "bun:test";
import { apiError, NOTHING_FOUND, rateLimit, startGemini } from "../helpers/gemini.ts";
import { asking, EMPTY_ANSWER } from "./asking.ts";
import { ERRORS, PER_MINUTE, SLOW, UNUSABLE } from "./bad-replies.ts";

const ATTEMPTS = { unavailable: 3, "a limit with no details": 3, "a proxy's refusal": 1, "a gateway's refusal": 1 };

test.concurrent.each([...ERRORS, ...UNUSABLE])(
  "%s is sorted as %s, and is never cached",
  async (title, cause, advice, reply) => {
    using gemini = asking(reply);
    const calls = ATTEMPTS[title] ?? ATTEMPTS[cause] ?? 1;
    expect(await gemini.ask()).toMatchObject({
      kind: "failed",
      cause,
      message: expect.stringContaining(advice),
      calls,
    });
    expect(gemini.requests).toHaveLength(calls);
    gemini.script.any = undefined;
    expect(await gemini.ask("Done.", { urgency: "owner" })).toMatchObject({ kind: "answered", calls: 1 });
  },
);

test.each(SLOW)(
  "%s ends at timeout_ms or the hook's deadline, and edits stop waiting for it",
  async (...[, cause, , reply]) => {
    using gemini = asking(reply);
    expect(await gemini.ask("One.", { settings: { timeout_ms: 200 } })).toMatchObject({ cause });
    expect(await gemini.ask("Two.", { deadline: Date.now() + 200 })).toMatchObject({ cause });
    gemini.script.any = undefined;
    expect(await gemini.ask("Three.", { urgency: "edit" })).toMatchObject({ cause: "gave-way", calls: 0 });
    expect(await gemini.ask("Four.")).toMatchObject({ kind: "answered" });
  },
);

test("an edit does not wait for a limit to lift", async () => {
  using gemini = asking(() => rateLimit(PER_MINUTE, "1s"));
  expect(await gemini.ask("Done.", { urgency: "edit" })).toMatchObject({ cause: "gave-way", calls: 1 });
});

test("a refused connection names the setting to look at", async () => {
  const gemini = asking();
  gemini[Symbol.dispose]();
  expect(await gemini.ask()).toMatchObject({ cause: "unavailable", message: expect.stringContaining("base_url") });
});

test("an overload that passes is ridden out", async () => {
  using gemini = asking(() => (gemini.requests.length < 3 ? apiError(503, "UNAVAILABLE", "Busy.") : undefined));
  expect(await gemini.ask()).toMatchObject({ kind: "answered", calls: 3 });
});

test("an answer in several parts after a thought is joined, and thinking is counted as output", async () => {
  const text = JSON.stringify(NOTHING_FOUND.closing);
  const parts = [{ text: "Let me see.", thought: true }, { text: text.slice(0, 9) }, { text: text.slice(9) }];
  const usageMetadata = { promptTokenCount: 100, candidatesTokenCount: 20, thoughtsTokenCount: 3 };
  using gemini = asking(() =>
    Response.json({ candidates: [{ content: { parts }, finishReason: "STOP" }], usageMetadata }),
  );
  expect(await gemini.ask()).toMatchObject({ answer: EMPTY_ANSWER, tokens_in: 100, tokens_out: 23 });
});

test("with no key, or no time left, nothing is sent", async () => {
  using gemini = asking();
  expect(await gemini.ask("Done.", { key: null })).toMatchObject({ cause: "no-key" });
  expect(await gemini.ask("Done.", { deadline: Date.now() - 1 })).toMatchObject({ cause: "timeout" });
  expect(gemini.requests).toEqual([]);
});

test.each([
  ["gemini-3.5-flash-lite", { thinkingLevel: "LOW" }],
  ["gemini-2.5-flash", undefined],
  ["gemma-4-31b-it", undefined],
])("%s is sent the thinking level %j", async (model, thinking) => {
  using gemini = asking();
  await gemini.ask("Done.", { settings: { model } });
  expect(JSON.parse(gemini.requests[0].body).generationConfig.thinkingConfig).toEqual(thinking);
});

test("a redirect takes neither the key nor the code to another server", async () => {
  using other = startGemini();
  using gemini = asking(({ path }) => Response.redirect(other.env.OVERSEER_BASE_URL + path, 307));
  expect(await gemini.ask()).toMatchObject({ cause: "not-set-up", message: expect.stringContaining("redirected") });
  expect(other.requests).toEqual([]);
});
