import { expect, test } from "bun:test";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseConfig } from "../../../../src/base/settings/config-file.ts";
import { exampleConfig } from "../../../../src/base/settings/example.ts";
import { resolveKey } from "../../../../src/base/settings/keys.ts";
import { resolveSettings } from "../../../../src/base/settings/load.ts";
import { findPlaces } from "../../../../src/base/settings/places.ts";
import { DEFAULT_SETTINGS } from "../../../../src/base/settings/table.ts";

const load = (text, env = {}) => resolveSettings(env, parseConfig(text));

test("the environment outranks a plugin option, which outranks the file", () => {
  const file = '{ "max_blocks": 3 }';
  const option = { CLAUDE_PLUGIN_OPTION_MAX_BLOCKS: "4" };
  const results = [load(""), load(file), load(file, option), load(file, { ...option, OVERSEER_MAX_BLOCKS: "5" })];
  expect(results.map(({ settings, sources }) => [settings.max_blocks, sources.max_blocks])).toEqual([
    [2, "default"],
    [3, "config.json"],
    [4, "plugin option"],
    [5, "environment (OVERSEER_MAX_BLOCKS)"],
  ]);
});

test("an empty variable counts as not given", () => {
  expect(load('{ "max_blocks": 0 }', { OVERSEER_MAX_BLOCKS: " " }).settings.max_blocks).toBe(0);
});

test("the example, copied as it is, gives the defaults and no key", () => {
  expect(load(exampleConfig())).toMatchObject({ settings: DEFAULT_SETTINGS, problems: [] });
  expect(resolveKey("gemini", {}, parseConfig(exampleConfig()), () => null)).toBeNull();
});

test.each([
  '{ "confidence": 80, "notify": false }',
  '{ "confidence": "80", "notify": "0" }',
  '{ "confidence": 80.0, "notify": "False" }',
  '{ "OVERSEER_CONFIDENCE": " 80 ", "Notify": 0 }',
  '// mine\r\n{\r\n\t"confidence": 80, /* why */\r\n\r\n\t"notify": 0,\r\n}\r\n',
  '{ "_comment": "mine", "//": "a", "//": "b", "$schema": "c", "confidence": 80, "notify": 0, "model": null }',
])("%j is read", (text) => {
  expect(load(text)).toMatchObject({ settings: { ...DEFAULT_SETTINGS, confidence: 80, notify: false }, problems: [] });
});

test.each([
  ["confidence", 101],
  ["confidence", "80%"],
  ["confidence", true],
  ["confidence", [80]],
  ["max_blocks", -1],
  ["max_blocks", 1.5],
  ["timeout_ms", "45,000"],
  ["timeout_ms", "Infinity"],
  ["notify", "maybe"],
  ["model", "../../files"],
  ["base_url", "http://example.invalid"],
  ["base_url", "http://127.0.0.1.example.invalid"],
  ["base_url", "http://localhost@example.invalid"],
  ["base_url", "example.invalid"],
])("%s: %j gives the default, and a warning", (name, value) => {
  const { settings, problems } = load(JSON.stringify({ [name]: value }));
  expect(settings).toEqual(DEFAULT_SETTINGS);
  expect(problems).toEqual([expect.stringContaining(`${name} from config.json is malformed`)]);
});

test.each(["https://example.invalid/gemini", "http://localhost:1", "http://127.0.0.1:1", "http://[::1]:1"])(
  "base_url may be %s",
  (url) => expect(load("", { OVERSEER_BASE_URL: url }).settings.base_url).toBe(url),
);

test.each([
  ['{\n"confidence": 80\n"notify": 0 }', "line 3 is not JSON"],
  ['{ "confidence": 80', "line 1 is not JSON"],
  ["[80]", "one JSON object"],
  [Buffer.from('{ "confidence": 80 }', "utf16le").toString(), "not saved as UTF-8"],
  ['{ "confidense": 80 }', 'unknown key, "confidense"'],
  ['{ "constructor": 80 }', 'unknown key, "constructor"'],
  ['{ "OVERSEER_CONFIDENCE": 80, "confidence": 70 }', '"confidence" more than once'],
])("%j changes nothing, and says why", (text, reason) => {
  expect(load(text)).toMatchObject({ settings: DEFAULT_SETTINGS, problems: [expect.stringContaining(reason)] });
});

test("a line added above the example's null counts", () => {
  const text = exampleConfig().replace("{\n", '{\n"model_stop": "stronger",\n');
  expect(load(text)).toMatchObject({ settings: { model_stop: "stronger" }, problems: [] });
});

test("the key comes from the first place that has one", () => {
  const variables = [
    ["GEMINI_API_KEY", "one"],
    ["GOOGLE_API_KEY", "two"],
    ["CLAUDE_PLUGIN_OPTION_GEMINI_API_KEY", "three"],
  ];
  const keyFrom = (first, config = '{ "api_key": "four" }') =>
    resolveKey("gemini", Object.fromEntries(variables.slice(first)), parseConfig(config), () => "five\r\n").value;
  expect([keyFrom(0), keyFrom(1), keyFrom(2), keyFrom(3), keyFrom(3, "")].join()).toBe("one,two,three,four,five");
});

test.each(["GEMINI_API_KEY=abc", '"abc"', "abc\ndef", "a\0b\0c\0"])("a .key of %j is named, not sent", (text) => {
  expect(() => resolveKey("gemini", {}, parseConfig(""), () => text)).toThrow("the key from .key is not used");
});

test("OVERSEER_HOME holds the data and the cache, and may begin with ~", () => {
  expect(findPlaces({ CLAUDE_CONFIG_DIR: "/config" }).dataDir).toBe(resolve("/config/overseer"));
  expect(findPlaces({ OVERSEER_HOME: "~/reviews" })).toMatchObject({
    dataDir: join(homedir(), "reviews"),
    cacheDir: join(homedir(), "reviews", "cache"),
  });
});
