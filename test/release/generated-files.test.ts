import { expect, test } from "bun:test";
import { join } from "node:path";
import { generatedFiles } from "../../build/generate.ts";
import { CHECKOUT } from "../helpers/workspace.ts";

test.each(Object.entries(generatedFiles()))("%s is as npm run generate writes it", async (path, text) => {
  expect(await Bun.file(join(CHECKOUT, path)).text()).toBe(text);
});

test("the plugin holds no other file", () => {
  const found = [...new Bun.Glob(".claude-plugin/**").scanSync({ cwd: CHECKOUT, dot: true })];
  expect(Object.keys(generatedFiles())).toContainValues(found.map((path) => path.replaceAll("\\", "/")));
});
