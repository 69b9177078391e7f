import { parseEnv } from "node:util";
import { sensitivityOf } from "./names.ts";
import { isSecretLiteral, looksRandom } from "./values.ts";

const TEMPLATE = /[._-](?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:\.|$)/;
const SOURCE_OR_DOCS = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|cs|md|pub)$/;
const SECRET_NAMES = [
  /^\.env(?:[._-]|$)|\.env$|^\.(?:envrc|flaskenv|dev\.vars(?:\..+)?|secrets?)$/,
  /^id_(?:rsa|dsa|ecdsa|ed25519)|^ssh_host_\w+_key$|\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|keytab|ovpn)$/,
  /^[._]netrc$|^\.(?:pgpass|my\.cnf|htpasswd|git-credentials|pypirc|dockercfg|s3cfg|boto|vault-token|vault[_-]pass.*)$/,
  /^\.?(?:credentials|secrets?)(?:\.[\w-]+)?\.(?:json|ya?ml|toml|ini|properties|xml|csv|txt)$|^(?:credentials|kubeconfig)$/,
  /^client_secret.*\.json$|^service[_-]?account.*\.json$|firebase-adminsdk.*\.json$|_credentials\.json$/,
  /\.tfstate(?:\.backup)?$|^(?:terraform|secrets?)(?:\.auto)?\.tfvars$|\.kubeconfig$/,
];
const SECRET_PATHS = /(?:^|\/)(?:\.docker\/config\.json|\.kube\/config|gh\/hosts\.yml|\.(?:ssh|gnupg)\/.+)$/;

/** Whether a file exists to hold credentials, so that it is named and never quoted. */
export function isSecretFile(path: string): boolean {
  const normal = path.replaceAll("\\", "/").toLowerCase();
  const name = normal.slice(normal.lastIndexOf("/") + 1);
  if (TEMPLATE.test(name) || SOURCE_OR_DOCS.test(name)) return false;
  return SECRET_PATHS.test(normal) || SECRET_NAMES.some((pattern) => pattern.test(name));
}

/** The values in a .env file that are safe to mask wherever they stand: secret, and unlike any ordinary word. */
export function secretsInEnvFile(text: string): string[] {
  const secrets = Object.entries(parseEnv(text)).flatMap(([name, value = ""]) => {
    const password = /^[\w+]+:\/\/[^\s:/]*:(\S+)@/.exec(value)?.[1];
    if (password) return isSecretLiteral("password", "secret", password) ? [password] : [];
    if (/PUBLIC|PUBLISHABLE/i.test(name)) return [];
    const sensitivity = sensitivityOf(name);
    if (sensitivity) return isSecretLiteral(name, sensitivity, value) ? [value] : [];
    return looksRandom(value) && isSecretLiteral(name, "key", value) && !/_(?:ID|HOST|NAME|MODEL)$/i.test(name)
      ? [value]
      : [];
  });
  // A password such as "postgres" is still masked beside its name, but must stay readable in code.
  return [...new Set(secrets.filter((value) => value.length >= 6 && !/^(?:[A-Za-z_-]{1,15}|\d{1,7})$/.test(value)))];
}
