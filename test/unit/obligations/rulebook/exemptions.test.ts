import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { excuse, readExemptions, unexcuse } from "../../../../src/obligations/rulebook/exemptions.ts";
import { createWorkspace } from "../../../helpers/workspace.ts";

const [ONE, TWO, THREE] = ["0123456789abcdef", "1111111111111111", "2222222222222222"];
const little = (text) => Buffer.from(text, "utf16le");
const TEXT = `${ONE} für später\r\n${TWO}\r\n`;

test.each([
  ["UTF-16, little end first", little(`\ufeff${TEXT}`)],
  ["UTF-16, big end first", little(`\ufeff${TEXT}`).swap16()],
  ["UTF-8", Buffer.from(TEXT)],
])("a file in %s is read, added to and restored byte for byte", (_, bytes) => {
  using space = createWorkspace({ git: false });
  const path = space.write(".overseer-exempt", bytes);
  expect(excuse(space.root, [TWO, THREE])).toEqual([THREE]);
  expect(readExemptions(space.root)).toEqual([ONE, TWO, THREE]);
  unexcuse(space.root, [THREE]);
  expect(readFileSync(path)).toEqual(bytes);
});

test.each([
  ["UTF-16 added to UTF-8", [Buffer.from(`${ONE}\n`), little(`${TWO}\r\n${THREE}\r\n`)]],
  ["UTF-8 added to UTF-16", [little(`\ufeff${ONE}\r\n`), Buffer.from(`\n${TWO}\n${THREE}\n`)]],
])("a file of %s gives all its hashes", (_, parts) => {
  using space = createWorkspace({ git: false });
  space.write(".overseer-exempt", Buffer.concat(parts));
  expect(readExemptions(space.root)).toEqual([ONE, TWO, THREE]);
});
