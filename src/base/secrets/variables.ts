import { parseEnv } from "node:util";
import { NAME_STEMS, sensitivityOf } from "./names.ts";
import { isSecretLiteral, looksRandom } from "./values.ts";

/** PWD and OLDPWD hold folders. */
const MAY_BE_SECRET = new RegExp(`^(?!(?:OLD)?PWD$).*(?:${NAME_STEMS})`, "i");

/** The values in a .env file that are safe to mask wherever they stand: secret, and unlike any ordinary word. */
export const secretsInEnvFile = (text: string): string[] => secretsAmong(Object.entries(parseEnv(text)));

/** The same for a process's environment, where only a name or a URL says that a value is a secret. */
export const secretsInEnvironment = (env: Record<string, string | undefined>): string[] =>
  secretsAmong(
    Object.entries(env).filter(([name, value]) =>
      MAY_BE_SECRET.test(name) ? sensitivityOf(name) : value?.includes("://") && value.includes("@"),
    ),
  );

function secretsAmong(variables: [name: string, value: string | undefined][]): string[] {
  const secrets = variables.flatMap(([name, value = ""]) => {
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
