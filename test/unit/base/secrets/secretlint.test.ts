/** secretlint keeps up with the shapes of providers' tokens. Whatever its recommended rules find must be masked. */
import { expect, test } from "bun:test";
import { generateKeyPairSync } from "node:crypto";
import { lintSource } from "@secretlint/core";
import { creator, rules } from "@secretlint/secretlint-rule-preset-recommend";
import { createRedactor } from "../../../../src/base/secrets/redact.ts";
import { SECRET_MARKER as M } from "../../../../src/base/secrets/spans.ts";
import { BASE64, CAPITALS, HEX, madeUp } from "./made-up.ts";

const redact = createRedactor([]);
const LETTERS = BASE64.slice(0, 52);
const URL_SAFE = `${BASE64.slice(0, 62)}_-`;
const pem = String(
  generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey.export({ type: "pkcs8", format: "pem" }),
);

/** By rule. Each sample is a secret, or a text with "§" and the secret that stands there. */
function samples(seed: number): Record<string, (string | [text: string, secret: string])[]> {
  const some = (length: number, alphabet?: string) => madeUp(length, seed + length, alphabet);
  const each = (prefixes: string, rest: string) => prefixes.split(" ").map((prefix) => prefix + rest);
  const account = { type: "service_account", private_key_id: some(40, HEX), private_key: pem };
  return {
    "1password": [`ops_${btoa(`{"email":"${some(90)}?~>~?>","secretKey":"${some(34)}"}`)}`],
    anthropic: [`sk-ant-${"api03"}-${some(93, URL_SAFE)}AA`],
    aws: [...each("AKIA ASIA A3TX", some(16, CAPITALS)), ["aws_secret_access_key = §", `${some(39, BASE64)}a`]],
    basicauth: [["https://ann:§@shop.test.org", some(14)]],
    cloudflare: each("cfk_ cfut_ cfat_", some(40) + some(8, HEX)),
    "database-connection-string": ["mongodb+srv", "mysql", "postgresql"].map((scheme) => [
      `${scheme}://app:§@db/shop`,
      some(14),
    ]),
    databricks: [`dapi${some(32, HEX)}`, `dapi${some(32, HEX)}-2`],
    docker: [`dckr_pat_${some(27, URL_SAFE)}`],
    figma: [`figd_${some(40, URL_SAFE)}`],
    gcp: [[JSON.stringify(account).replace(pem.split("\n")[3] ?? "", "§"), pem.split("\n")[3] ?? ""]],
    github: [
      ...each("ghp_ gho_ ghu_ ghs_ ghr_", some(36)),
      `github_pat_${some(22)}_${some(59)}`,
      `ghs_12345_${some(36, URL_SAFE)}.${some(200, URL_SAFE)}.${some(86, URL_SAFE)}`,
    ],
    gitlab: [`glpat-${some(20, URL_SAFE)}`],
    grafana: [`glc_${some(90, BASE64)}==`, `glsa_${some(32)}_${some(8, HEX)}`],
    groq: [`gsk_${some(52)}`],
    "hashicorp-vault": [...each("hvs. hvr.", some(95, URL_SAFE)), `hvb.${some(150, URL_SAFE)}`],
    huggingface: [`hf_${some(34, LETTERS)}`],
    linear: [`lin_api_${some(40)}`],
    notion: [`ntn_${some(11, "0123456789")}${some(35)}`],
    npm: [`npm_${some(36)}`],
    openai: [
      ...each("sk-proj- sk-svcacct- sk-admin-", `${some(74, URL_SAFE)}T3Blbk${"FJ"}${some(73, URL_SAFE)}A`),
      `sk-${some(20)}T3Blbk${"FJ"}${some(20)}`,
    ],
    privatekey: [[pem.replace(pem.split("\n")[3] ?? "", "§"), pem.split("\n")[3] ?? ""]],
    sendgrid: [`SG.${some(22)}.${some(43)}`],
    shopify: each("shppa_ shpca_ shpat_ shpss_", some(32, HEX)),
    slack: [
      ...each("xoxb- xoxp- xapp- xoxa- xoxo- xoxr-", `1-${some(12, "0123456789")}-${some(24)}`),
      ["https://hooks.slack.com/services/§", `T${some(8, CAPITALS)}/B${some(9, CAPITALS)}/${some(24)}`],
    ],
    stripe: each("sk_live_ sk_test_ rk_live_ rk_test_", some(24)),
    tailscale: each("tskey-auth- tskey-api-", `${some(12)}-${some(32)}`),
    vercel: each("vcp_ vci_ vca_ vcr_ vck_", some(24)),
  };
}

const idOf = (rule: string) => `@secretlint/secretlint-rule-${rule}`;

async function rulesThatFind(content: string) {
  const options = { enableIDScanRule: true };
  const preset = { id: idOf("preset-recommend"), rule: creator, rules: [{ id: idOf("aws"), options }] };
  const source = { content, filePath: "sample.json", ext: ".json", contentType: "text" } as const;
  const { messages } = await lintSource({ source, options: { config: { rules: [preset] }, noPhysicFilePath: true } });
  return messages.map(({ ruleId }) => ruleId);
}

test("every rule has samples", () => {
  const scanning = rules.map(({ meta }) => meta.id).filter((id) => id !== idOf("filter-comments"));
  expect(Object.keys(samples(0)).map(idOf)).toEqual(scanning.sort());
});

test.each(Object.keys(samples(0)))("%s", async (rule) => {
  for (let seed = 0; seed < 40; seed++) {
    for (const sample of samples(seed * 1000)[rule] ?? []) {
      const [text, secret] = typeof sample === "string" ? ["see § here", sample] : sample;
      const masked = redact(text.replace("§", secret));
      if (typeof sample === "string") expect(masked).toBe(`see ${M} here`);
      else expect(masked).not.toContain(secret.slice(1, 12));
      if (seed === 0) expect(await rulesThatFind(text.replace("§", secret))).toContain(idOf(rule));
    }
  }
});
