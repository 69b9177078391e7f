import { expect, test } from "bun:test";
import { parseConfig } from "../../../../src/base/settings/config-file.ts";
import { withSettings } from "../../../../src/base/settings/edit-config.ts";
import { exampleConfig } from "../../../../src/base/settings/example.ts";
import { keyFor, resolveKey } from "../../../../src/base/settings/keys.ts";
import { resolveSettings } from "../../../../src/base/settings/load.ts";
import { DEFAULT_SETTINGS } from "../../../../src/base/settings/table.ts";
import { whyNotReady } from "../../../../src/models/reviewers.ts";

const settingsOf = (text, env = {}) => resolveSettings(env, parseConfig(text)).settings;
const LOCAL = '{ "reviewer": " OpenAI ", "model": "team/coder:7b", "base_url": "http://localhost:1/v1" }';

test("a reviewer's name may be in any case, and its model may hold / and :", () => {
  expect(settingsOf(LOCAL)).toMatchObject({ reviewer: "openai", model: "team/coder:7b" });
});

test.each([
  ["claude", "haiku"],
  ["vertex", DEFAULT_SETTINGS.model],
  ["openai", ""],
])("a copy of the example, changed to %s, does not keep Gemini's defaults", (reviewer, model) => {
  expect(settingsOf(withSettings(exampleConfig(), { reviewer }))).toMatchObject({ reviewer, model, base_url: "" });
});

test("the file's address and model are not used for a reviewer that a variable picks", () => {
  expect(settingsOf(LOCAL, { OVERSEER_REVIEWER: "gemini" })).toEqual(DEFAULT_SETTINGS);
});

test("Gemini's key is not sent to an address that was left over from an OpenAI-compatible server", () => {
  const settings = settingsOf(LOCAL.replace("OpenAI", "gemini"));
  expect(whyNotReady({ key: "a-key", settings })).toMatchObject({ cause: "not-set-up" });
});

test.each(['{ "reviewer": "olama" }', '{ "reviewer": "none" "notify": 0 }', Buffer.from(LOCAL, "utf16le").toString()])(
  "%j does not fall back to Gemini",
  (text) => expect(whyNotReady({ key: "a-key", settings: settingsOf(text) })).toMatchObject({ cause: "not-set-up" }),
);

test("a broken file that chose no other reviewer leaves Gemini in place", () => {
  expect(settingsOf(exampleConfig().replace("70,", "70")).reviewer).toBe("gemini");
});

test("no reviewer is given a key from another's places, or the key meant for OpenAI itself", () => {
  const env = {
    GEMINI_API_KEY: "a",
    GOOGLE_API_KEY: "b",
    CLAUDE_PLUGIN_OPTION_GEMINI_API_KEY: "c",
    OPENAI_API_KEY: "d",
  };
  const file = parseConfig('{ "api_key": "e" }');
  expect(["vertex", "openai"].map((name) => resolveKey(name, env, file, () => null))).toEqual([null, null]);
  expect(
    resolveKey("gemini", { OVERSEER_OPENAI_KEY: "f", OVERSEER_VERTEX_KEY: "g" }, parseConfig(""), () => null),
  ).toBeNull();
});

test("a stored key goes only to the server that it was given for", () => {
  const keys = { openai: resolveKey("openai", {}, parseConfig(""), () => "a-key\r\nhttps://one.invalid\r\n") };
  const keyAt = (base_url) => keyFor(keys, { reviewer: "openai", base_url })?.value;
  expect([keyAt("https://one.invalid/api/v1"), keyAt("https://two.invalid/v1")]).toEqual(["a-key", undefined]);
});

test.each([
  ["", '{\n  "reviewer": "none"\n}\n'],
  ["// mine", '// mine\n{\n  "reviewer": "none"\n}\n'],
  ['{\r\n\t// why\r\n\t"notify": 0,\r\n}', '{\r\n\t"reviewer": "none",\r\n\t// why\r\n\t"notify": 0,\r\n}'],
  [
    '{ "OVERSEER_REVIEWER": "claude" /* why */, "model": "opus" }',
    '{ "OVERSEER_REVIEWER": "none" /* why */, "model": null }',
  ],
  ['{ "reviewer": "a", "Reviewer": "b" }', '{ "reviewer": null, "Reviewer": "none" }'],
])("setting the reviewer in %j changes nothing else", (before, after) => {
  expect(withSettings(before, { reviewer: "none", model: null })).toBe(after);
});
