import { expect, test } from "bun:test";
import { thirdPartyLicences } from "../../build/licences.ts";

test("each bundled package is named once with its own text, beside Bun", () => {
  const text = thirdPartyLicences([
    "src/main.ts",
    "node_modules/zod/index.js",
    "node_modules\\zod\\mini\\index.js",
    "node_modules/@google/genai/dist/index.mjs",
  ]);
  expect(text.match(/^\S+(?= \d+\.\d+\.\d+$)/gm)).toEqual(["Bun", "@google/genai", "zod"]);
  for (const licence of ["JavaScriptCore", "Apache License", "Permission is hereby granted"])
    expect(text).toContain(licence);
});
