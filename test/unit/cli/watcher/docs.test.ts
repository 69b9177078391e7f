import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { VERDICTS } from "../../../../src/base/log/record.ts";
import { CHECKOUT } from "../../../helpers/workspace.ts";
import { logLine } from "./records.ts";

test("the page on the log format names every field and verdict", () => {
  const page = readFileSync(join(CHECKOUT, "docs", "log-format.md"), "utf8");
  const names = [...Object.keys(JSON.parse(logLine(0))), ...VERDICTS];
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
