import { expect, test } from "bun:test";
import { createRedactor } from "../../../../src/base/secrets/redact.ts";
import { isSecretFile } from "../../../../src/base/secrets/secret-files.ts";
import { SECRET_MARKER as M } from "../../../../src/base/secrets/spans.ts";
import { secretsInEnvFile, secretsInEnvironment } from "../../../../src/base/secrets/variables.ts";
import { madeUp } from "./made-up.ts";

test.each([
  ".env",
  "api/.env.production",
  "API\\.ENV",
  "deploy/prod.env",
  "id_ed25519",
  "certs/server.key",
  ".netrc",
  ".token",
  "config/secrets.yml",
  ".aws/credentials",
  "service-account-prod.json",
  "infra/terraform.tfstate",
  ".kube/config",
])("%s is named and never quoted", (path) => {
  expect(isSecretFile(path)).toBe(true);
});

test.each([".env.example", "env.ts", "src/secrets.ts", "id_ed25519.pub", "docs/credentials.md", "keys.json", "config"])(
  "%s is an ordinary file",
  (path) => {
    expect(isSecretFile(path)).toBe(false);
  },
);

const [TOKEN, PASSWORD, UNNAMED] = [madeUp(24), `pw-${madeUp(9, 1)}7`, madeUp(30, 2)];
const ENV = [
  `SERVICE_TOKEN=${TOKEN}`,
  "# Local settings",
  `export DATABASE_URL="postgres://app:${PASSWORD}@db/shop"`,
  `MAILER='${UNNAMED}' # rotate`,
  "DB_PASSWORD=postgres",
  "API_KEY=your-key-here",
  `NEXT_PUBLIC_KEY=${madeUp(30, 3)}`,
  "PORT=3000",
];

test.each([
  ["as written", ENV.join("\n")],
  ["with a byte-order mark and CRLF", `\ufeff${ENV.join("\r\n")}\r\n`],
])("a .env file %s yields its secrets and no ordinary word", (_, text) => {
  expect(secretsInEnvFile(text).toSorted()).toEqual([TOKEN, PASSWORD, UNNAMED].toSorted());
});

test("a secret of .env is masked where nothing else gives it away, and the line still shows that one stood there", () => {
  const redact = createRedactor(secretsInEnvFile(ENV.join("\n")));
  expect(redact(`connect("postgres", "${PASSWORD}");\n$ ./show\n${UNNAMED}`)).toBe(
    `connect("postgres", "${M}");\n$ ./show\n${M}`,
  );
});

test("of the environment, only what is named as a secret is one", () => {
  const env = { ACME_API_TOKEN: TOKEN, DATABASE_URL: `postgres://app:${PASSWORD}@db/shop`, SESSION: UNNAMED };
  const harmless = { PWD: `/${UNNAMED}`, SSH_AUTH_SOCK: `/tmp/ssh-${UNNAMED}/agent.1`, MAX_TOKENS: "32000000" };
  expect(secretsInEnvironment({ ...env, ...harmless })).toEqual([TOKEN, PASSWORD]);
});
