import { expect, test } from "bun:test";
import { isReadOnlyCommand, ranCommand } from "../../../../src/evidence/commands/ran-command.ts";
import { ROOT, scriptsOf } from "../../../helpers/run-facts.ts";

test.each([
  ["git status && git diff | head", true],
  ["rg TODO src 2>/dev/null", true],
  ["sed -n 1,5p a.ts", true],
  ["sed -i s/a/b/ a.ts", false],
  ["echo hi > a.ts", false],
  ["cat $(rm a.ts)", false],
  ["find . -delete", false],
  ["git branch -D old", false],
  ["./unknown", false],
  ["ls 'unclosed", false],
])("%j only reads: %p", (command, expected) => expect(isReadOnlyCommand(command)).toBe(expected));

test.each([
  ["npm run lint", ["cd /project && npm run lint -- --fix | tail"], true],
  ["npm run lint", ["npx eslint src"], true],
  ["`pytest`", ["uv run python -m pytest -q"], true],
  ["npm run lint", ["npm test", "echo npm run lint"], false],
  ["npm run lint", [], false],
  ["npm run lint", ["./scripts/all.sh"], null],
  ["npm run lint", ["biome check ."], null],
  ["/review", [], null],
  ["run the linter", [], null],
])("%j, after %j, ran: %p", (named, commands, expected) => {
  const record = commands.map((command) => ({ command, cwd: ROOT }));
  expect(ranCommand(named, record, scriptsOf({ "package lint": "eslint ." }))).toBe(expected);
});
