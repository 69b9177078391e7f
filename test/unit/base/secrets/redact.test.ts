import { describe, expect, test } from "bun:test";
import { generateKeyPairSync } from "node:crypto";
import * as fc from "fast-check";
import { createRedactor } from "../../../../src/base/secrets/redact.ts";
import { SECRET_MARKER as M } from "../../../../src/base/secrets/spans.ts";
import { BASE64, CAPITALS, HEX, madeUp } from "./made-up.ts";

const redact = createRedactor([]);
const PASSWORD = ["Tr0ub", "4dor!x9"].join("");
const RANDOM = madeUp(32);

const TOKENS = {
  "a Google key of the old shape": `AI${"za"}${madeUp(35)}`,
  "a Google key of the new shape": `A${"Q."}${madeUp(30)}_${madeUp(19, 1)}`,
  "a Google access token": `ya${"29."}${madeUp(80)}`,
  "an Anthropic key": `sk-${"ant"}-api03-${madeUp(90)}`,
  "an OpenAI key": `sk-${"proj"}-${madeUp(48)}`,
  "an AWS key id": `AK${"IA"}${madeUp(16, 0, CAPITALS)}`,
  "a GitHub token": `gh${"p_"}${madeUp(36)}`,
  "a fine-grained GitHub token": `github_${"pat"}_${madeUp(22)}_${madeUp(59)}`,
  "a GitLab token": `gl${"pat"}-${madeUp(20)}`,
  "a Slack token": `xo${"xb"}-1234567890-${madeUp(24)}`,
  "a Stripe key": `sk_${"live"}_${madeUp(24)}`,
  "an npm token": `np${"m_"}${madeUp(36)}`,
  "a SendGrid key": `S${"G."}${madeUp(22)}.${madeUp(43)}`,
  "a Hugging Face token": `h${"f_"}${madeUp(34)}`,
  "a JWT": `ey${"J"}${madeUp(30)}.ey${"J"}${madeUp(60)}.${madeUp(43)}`,
};

describe("a token is masked by its shape alone", () => {
  test.each(Object.entries(TOKENS))("%s", (_, token) => {
    for (const form of ["§", "use § here.", 'connect("§")', "+§", "line\\n§\\n", "?x=1%20§", "\x1b[32m§\x1b[0m"]) {
      expect(redact(form.replace("§", token))).toBe(form.replace("§", M));
    }
  });
});

/** § stands for the secret. */
const PASSWORD_FORMS = [
  'const password = "§";',
  "const dbPassword: string = '§';",
  'password: str = "§"',
  'const API_KEY: &str = "§";',
  'var clientSecret string = "§"',
  'password := "§"',
  'public string Password { get; set; } = "§";',
  "'password' => '§',",
  "$config['db_password'] = '§';",
  'SECRET_KEY = b"§"',
  'password = """§"""',
  'const apiKey =\n  "§";',
  'if (password === "§") {',
  'const secret = process.env.JWT_SECRET || "§";',
  'os.getenv("DB_PASSWORD", "§")',
  "define('DB_PASSWORD', '§');",
  'source.setPassword("§");',
  '#define WIFI_PASSWORD "§"',
  '{"user":"a","password":"§","port":1}',
  '"{\\"password\\": \\"§\\"}"',
  "  password: §",
  "  password: § # rotate\r\n",
  "+  POSTGRES_PASSWORD: §",
  "password: |\n  §\nport: 1",
  "- name: DB_PASSWORD\n  value: §",
  "DB_PASSWORD=§",
  "export SMTP_PASS='§'",
  "     3\tDB_PASSWORD=§",
  "PGPASSWORD=§ psql -h db",
  "PASSWORD=${DB_PASSWORD:-§}",
  "ENV ADMIN_PASSWORD §",
  "spring.datasource.password=§",
  "password = §",
  "<password>§</password>",
  "<password><![CDATA[§]]></password>",
  '<add key="ApiKey" value="§" />',
  '<user name="a" password="§"/>',
  "Server=db;User Id=sa;Password=§;Encrypt=true",
  "postgres://app:§@db:5432/shop",
  "redis://:§@cache",
  "https://host/login?user=a&password=§&next=1",
  "tool --password § --verbose",
  "tool --client-secret=§",
  "mysql -u root -p§ shop",
  "sshpass -p '§' ssh host",
  "docker login -u me -p § host",
  "redis-cli -h cache -a § ping",
  "curl -s -u admin:§ https://host",
  "curl https://host \\\n  --user 'admin:§'",
  "CREATE USER app WITH PASSWORD '§';",
  "CREATE USER app IDENTIFIED BY '§';",
  "machine host login me password §",
  "The admin password is § for now",
  "**Password:** `§`",
  "the password for staging is §",
  "The password for the admin user is `§`.",
  "I changed the password to §, try again",
  "here is my API key: §",
  "use this API key:\n```\n§\n```",
  "Client secret (production) - §",
  "| DB_PASSWORD | § |",
  "| **Admin password** | `§` | rotate monthly |",
  "| user | password |\n|---|---|\n| admin | § |",
  " name | password | role\n------+----------+-----\n ann  | § | admin",
  "name,password\r\nann,§\r\n",
  "DB_PASSWORD\t§",
  "user admin, password §",
  "The password for the staging database server in Frankfurt is §",
  "git config service.token §",
  'api_key <- "§"',
  '{"name":"API_KEY","value":"§"}',
  "<key>APIKey</key>\n\t<string>§</string>",
  'variable "db_password" {\n  type    = string\n  default = "§"\n}',
  "alter user app identified with caching_sha2_password by '§'",
  "app:§@/shop",
  "jdbc:oracle:thin:app/§@db",
  "zip -r -P § out.zip src",
  "ldapsearch -D cn=admin -w § uid=ann",
  "create user app with password '§';",
  "alter role app login encrypted password '§';",
  "insert into users (name, password) values ('ann', '§');",
  'page.getByLabel("Password").fill("§");',
  'sql.Open("mysql", "app:§@tcp(db:3306)/shop")',
  "gh secret set DEPLOY --body §",
  "gh secret set DEPLOY --repo a/b -b '§'",
  "kubectl create secret generic db --from-literal=dsn=§ -n shop",
  "aws secretsmanager create-secret --name db \\\n  --secret-string '§'",
  "fly secrets set MAILER=§",
  "echo § | docker login -u me --password-stdin",
  "printf '%s' \"§\" | wrangler secret put MAILER",
  "gh auth login --with-token <<< §",
  "cat > apps/web/.env <<'EOF'\nPORT=3000\nMAILER=§\nEOF\nMODE=release7 make",
  'cat <<EOF >> .env.local\nexport MAILER="§"\nEOF',
  'cd api && echo "MAILER=§" >> .env',
];
const TOKEN_FORMS = [
  'curl -H "Authorization: Bearer §" https://host',
  "Authorization: Basic §",
  "headers: { Authorization: 'Token §' }",
  "curl -H 'X-Api-Key: §'",
  "Cookie: §",
  'token = "§"',
  "GITHUB_TOKEN=§",
  "STRIPE_KEY=§",
  "//registry.example/:_authToken=§",
  "aws_secret_access_key = §",
  "aws configure set aws_secret_access_key §",
  "https://§@host/repo.git",
  "https://host/v1?key=§",
  "https://host/blob?sv=1&sig=§",
  "https://hooks.slack.com/services/§",
  "my api key is §",
  "use § as the API key",
  "the token I got from the dashboard yesterday, §, has expired",
  "netlify env:set ACME_API_TOKEN §",
  "aws ssm put-parameter --name /shop/api-key --value §",
  'client = Client("§")  # API key',
  "secret_key_base: §",
];

describe("a secret is masked by its place, and nothing around it is", () => {
  test.each(PASSWORD_FORMS)("%j", (form) => {
    for (const secret of [PASSWORD, RANDOM]) expect(redact(form.replace("§", secret))).toBe(form.replace("§", M));
  });
  test.each(TOKEN_FORMS)("%j", (form) => {
    expect(redact(form.replace("§", RANDOM))).toBe(form.replace("§", M));
  });
  test.each([
    ['password = "§"', "swordfish"],
    ["POSTGRES_PASSWORD: §", "swordfish"],
    ["DB_PASSWORD=§", "swordfish"],
    ["password: §", "hunter2"],
    ["the password for staging is §.", "hunter2"],
    ["the password for staging is §.", "win8ter31x"],
    ["Log in, and use § as the password.", "hunter2"],
    ["`§` is the admin password", "Summer-2031"],
    ["| DB_PASSWORD | § |", "Summer-2031"],
    ["create user app with password '§'", "swordfish"],
    ["here is my API key: §", madeUp(32, 0, HEX)],
    ["https://host/v1?q=1&key=§", madeUp(32, 0, HEX)],
    ["app:§@tcp(db)/shop", "swordfish"],
    ['passphrase = "§"', "correct horse battery staple"],
    ["mysql://root:§@db/shop", "p@ssw0rd"],
    ['api_token = "§"', "123e4567-e89b-12d3-a456-426614174000"],
    ["MAPS_KEY=§", madeUp(32, 0, HEX)],
    ["AWS_SECRET_ACCESS_KEY=§", `/${madeUp(39, 3, BASE64)}`],
    ["Cookie: §", `sid=${RANDOM}; csrf=${madeUp(20, 2)}`],
    ['password = "§', "cut off her"],
  ])("%j with %j", (form, secret) => {
    expect(redact(form.replace("§", secret))).toBe(form.replace("§", M));
  });
});

describe("scenario 26: a quote inside a password leaves no tail", () => {
  test.each([
    ['password = "§"; next()', 'ab1\\"tail9'],
    ["password = '§'; next()", "ab1\\'tail9"],
    ['password = "§"; next("x")', "ab1tail9\\\\"],
    ["password: '§'", "ab1''tail9"],
    ["PASSWORD='§' run", "ab1'\\''tail9"],
    ["PASSWORD='§' run", `ab1'"'"'tail9`],
    ['"{\\"password\\":\\"§\\",\\"a\\":1}"', 'ab1\\\\\\"tail9'],
    ["DB_PASSWORD=§", 'ab1\\"tail9'],
    ["password: §", "ab1'tail9"],
  ])("%j with %j", (form, secret) => {
    expect(redact(form.replace("§", secret))).toBe(form.replace("§", M));
  });
});

describe("ordinary code is left alone", () => {
  test.each([
    "password = process.env.DB_PASSWORD",
    'password = os.environ["DB_PASSWORD"]',
    'SECRET_KEY=os.getenv("SECRET_KEY"),',
    "const apiKey = await loadKey(path);",
    "self.password = password",
    "password = candidate",
    "connect(user=user, password=password)",
    "  password: hashedPassword,",
    "  password: string;",
    "  password: string",
    "  password: SecretStr",
    "  password: Optional[str] = None",
    "  secretKey: Uint8Array",
    "  pub api_key: Option<String>,",
    "fn login(password: &str) {",
    'Password string `json:"password"`',
    "password: z.string().min(8),",
    "DB_PASSWORD=${DB_PASSWORD}",
    "DB_PASSWORD=$DB_PASSWORD",
    "API_KEY=",
    "API_KEY=your-api-key-here",
    "API_KEY=<key>",
    "GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}",
    "id-token: write",
    "secrets: inherit",
    'password: ""',
    'password: "Password"',
    'password: "Mot de passe"',
    'password: "Password must be at least 8 characters"',
    "'password' => 'required|min:8',",
    'forgotPassword: "/forgot-password"',
    'const ACCESS_TOKEN = "access_token";',
    'apiKey: "GEMINI_API_KEY"',
    'type={shown ? "password" : "text"}',
    '<input type="password" name="password" />',
    '<label for="password">Password</label>',
    'const fields = ["password", "email2fa"];',
    'input("Password: ").strip() + "x"',
    'log("password=" + password + "&user=" + user)',
    "Authorization: `Bearer ${token}`",
    'headers["Authorization"] = "Bearer " + token',
    "postgres://${USER}:${PASSWORD}@db/shop",
    "postgres://user:password@host/db",
    "http://localhost:3000/@scope/name",
    "ssh://git@host/repo.git",
    "max_tokens: 4096, tokens_in = 15000, tokenCount: 12",
    'token = "identifier"',
    'credentials: "same-origin"',
    'key: "user-profile-2024"',
    'key: "123e4567-e89b-12d3-a456-426614174000"',
    `cacheKey = "${madeUp(40, 0, HEX)}"`,
    `commit ${madeUp(40, 0, HEX)}`,
    `"integrity": "sha512-${madeUp(86, 0, BASE64)}=="`,
    [1, 2, 3, 4].map((seed) => madeUp(64, seed, HEX)).join("\n"),
    `//# sourceMappingURL=data:application/json;base64,ey${"J"}${madeUp(200)}`,
    '"js-tokens": "^4.0.0"',
    'class="sk-folding-cube-child-element"',
    "npm_config_registry_scope_override_value",
    "--- PASS: TestCheckout2Items (0.00s)",
    "PASS: test_login_v2",
    "PWD=/home/dev/app2",
    "tests/test_auth.py::test_password PASSED",
    "mkdir -p src/auth && docker run -p 8080:80 -u 1000:1000 mysql",
    "mysql -u root -p shop",
    "docker login --password-stdin host",
    "  --password PASSWORD   the password to use",
    "Pass the --password flag to sign in.",
    "- [ ] Reset password: send the email",
    "{ name: 'auth_token', value: token }",
    "name: 'auth_token',\n  value: user.token,",
    "    password: the user's password",
    "Each object is identified by its persistent id.",
    "The password is hashed with argon2id.",
    "We use argon2id as the password hash, and AES-256-GCM is the secret cipher.",
    "The API key is base64-encoded, and the secret is 32-byte.",
    "The password for staging is in the vault.",
    "The API key is `GEMINI_API_KEY`.",
    "| `DB_PASSWORD` | The password of the database | required |",
    "| password | varchar(255) |",
    "| name | password |\n|---|---|\n| ann | required |",
    `Refresh the token before it expires (${madeUp(40, 0, HEX)})`,
    "token refresh moved to src/auth/v2/Refresh2Handler.ts:120",
    'fmt.Sprintf("%s:%s@tcp(%s)/shop", user, password, host)',
    'echo "$REGISTRY_TOKEN" | docker login --password-stdin',
    'gh secret set DEPLOY --body "$DEPLOY"',
    "cat > .env.example <<EOF\nMAILER=smtp2go\nEOF",
    "https://host/list?key=name&page=2",
    'if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return parseEncryptedPrivateKeyInfo(pem);',
  ])("%j", (code) => {
    expect(redact(code)).toBe(code);
  });
});

describe("a private key", () => {
  const pem = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs8", format: "pem" });
  const lines = String(pem).trim().split("\n");
  const body = lines.slice(1, -1);

  test.each([
    ["whole", lines.join("\n")],
    ["with CRLF", lines.join("\r\n")],
    ["without its end", lines.slice(0, 9).join("\n")],
    ["without its start", lines.slice(9).join("\n")],
    ["without either", lines.slice(4, 12).join("\n")],
    ["in a diff", lines.map((line) => `+${line}`).join("\n")],
    ["with line numbers", lines.map((line, at) => `    ${at + 1}\t${line}`).join("\n")],
    ["in JSON", JSON.stringify({ private_key: pem })],
    ["in YAML", `private_key: |\n${lines.map((line) => `  ${line}`).join("\n")}`],
    ["joined in code", lines.map((line) => `  "${line}\\n" +`).join("\n")],
    ["on one line", lines.join(" ")],
  ])("is masked %s", (_, text) => {
    const masked = redact(text);
    expect(body.filter((line) => masked.includes(line.slice(1, 13)))).toEqual([]);
    expect(masked.split("\n").length).toBe(text.split("\n").length);
    expect(redact(masked)).toBe(masked);
  });

  test("keeps the signs of a diff, and the code after a cut key", () => {
    expect(redact(`+${lines[0]}\n+${body[0]}\n+${body[1]}\n start();`)).toBe(`+${lines[0]}\n+${M}\n+${M}\n start();`);
  });

  test("is told from a certificate", () => {
    const certificate = lines.join("\n").replaceAll("PRIVATE KEY", "CERTIFICATE");
    expect(redact(certificate)).toBe(certificate);
  });
});

describe("a known value", () => {
  const value = 'open "sesame" (7)';
  test.each([value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value), btoa(value)])(
    "is masked as %s",
    (form) => {
      expect(createRedactor([value])(`a${form}b`)).toBe(`a${M}b`);
    },
  );

  test("that overlaps another leaves nothing of either", () => {
    expect(createRedactor(["abcdef", "defghi"])("abcdefghi")).toBe(M);
  });

  test("that is empty, or part of the marker, changes nothing", () => {
    expect(createRedactor(["", " ", "SECRET"])(`a ${M} b`)).toBe(`a ${M} b`);
  });
});

test("any mixture keeps its line count, and a second pass changes nothing", () => {
  const forms = [...PASSWORD_FORMS, ...TOKEN_FORMS].flatMap((form) => [
    form.replace("§", PASSWORD),
    form.replace("§", RANDOM),
  ]);
  const pieces = fc.constantFrom(...forms, ...Object.values(TOKENS), ...forms.flatMap((form) => form.split(" ")));
  const texts = fc.array(fc.tuple(fc.oneof(pieces, fc.string()), fc.constantFrom("\n", "\r\n", " ", "")), {
    maxLength: 8,
  });
  fc.assert(
    fc.property(texts, (parts) => {
      const text = parts.flat().join("");
      const masked = redact(text);
      expect(masked.split("\n").length).toBe(text.split("\n").length);
      expect(redact(masked)).toBe(masked);
    }),
    { seed: 26, numRuns: 3000 },
  );
});
