import { expect, test } from "bun:test";
import { maskPrintedSecrets, printsSecretFile } from "../../../../src/base/secrets/command-output.ts";
import { SECRET_MARKER as M } from "../../../../src/base/secrets/spans.ts";
import { HEX, madeUp } from "./made-up.ts";

test.each([
  ["cat .env", true],
  ["cat apps/web/.env*", true],
  ["head -n 5 apps/*/.env.*", true],
  ["cat deploy/*.env", true],
  ["cat .env{,.local}", true],
  ["cat .env.example", false],
  ["cat src/*", false],
  ["ls .env* && cat README.md", false],
])("%j prints a file of secrets: %p", (command, expected) => {
  expect(printsSecretFile(command)).toBe(expected);
});

test.each([
  ["echo $ACME_API_TOKEN", "§\n"],
  ['echo "using ${ACME_API_TOKEN}" && npm test', "using §\nTests: 12 passed, 12 total\nsrc/a1.test.ts (1.2s)"],
  ["printenv DB_PASSWORD", "§"],
  ["node -e 'console.log(process.env.STRIPE_KEY)'", "§"],
  ["Write-Output $env:API_KEY", "§\r\n"],
  ["gh auth token", "§"],
  ["grep -rn MAILER .", "./api/.env:3:MAILER=§\n./api/mail.ts:9:send(env.MAILER)"],
])("the secret in the output of %j is masked, and no more", (command, output) => {
  for (const secret of [madeUp(24), madeUp(32, 0, HEX), "hunter2"])
    expect(maskPrintedSecrets(command, output.replace("§", secret))).toBe(output.replace("§", M));
});

test("a plain word is masked when it is all that was printed", () => {
  expect(maskPrintedSecrets("echo $DB_PASSWORD", "swordfish\n")).toBe(`${M}\n`);
});

test.each([
  ["echo $HOME $PWD", `/home/${madeUp(12)}`],
  ['[ -n "$API_TOKEN" ] && echo present', "present"],
  ['echo "${API_TOKEN:+present}"', "present"],
  ["git rev-parse HEAD", madeUp(40, 0, HEX)],
])("the output of %j is left alone", (command, output) => {
  expect(maskPrintedSecrets(command, output)).toBe(output);
});
