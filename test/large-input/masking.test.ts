/** Work that grows with the square of a megabyte takes minutes, so a test's timeout is its assertion on speed. */
import { expect, test } from "bun:test";
import { createRedactor } from "../../src/base/secrets/redact.ts";
import { SECRET_MARKER as M } from "../../src/base/secrets/spans.ts";
import { HOSTILE_TO_MASKING, repeatTo } from "../helpers/hostile-text.ts";

const redact = createRedactor([]);
const PASSWORD = ["Tr0ub", "4dor!x9"].join("");

test.each(HOSTILE_TO_MASKING)("a megabyte of %j is read to its end", (piece) => {
  const masked = redact(`${repeatTo(piece, 2 ** 20)}\n\nDB_PASSWORD=${PASSWORD}`);
  expect(masked.slice(-60)).toEndWith(`DB_PASSWORD=${M}`);
});
