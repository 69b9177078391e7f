import { KEY_PLACES } from "../../src/base/settings/keys.ts";
import { loadConfiguration } from "../../src/base/settings/load.ts";
import { whyNotReady } from "../../src/models/reviewers.ts";

const SETTINGS = "reviewer model model_stop base_url vertex_project vertex_location timeout_ms evidence_chars".split(
  " ",
);
/** What a reviewer needs in order to be reached and to sign in from a scratch home. */
const PASSED_ON = {
  claude: /^(?:PATH|ANTHROPIC_\w+|CLAUDE_CODE_OAUTH_TOKEN)$/,
  vertex: /^GOOGLE_APPLICATION_CREDENTIALS$/,
};

/** The owner's chosen reviewer, as variables for a turn that is played in a scratch home. Null with no model. */
export function reviewerEnv(env = process.env): Record<string, string> | null {
  const { settings, key } = loadConfiguration(env);
  const lack = whyNotReady({ key: key?.value ?? null, settings });
  if (lack?.cause === "not-set-up") throw new Error(lack.message);
  if (lack) return null;
  return Object.fromEntries([
    ...Object.entries(env).filter(([name]) => /_proxy$/i.test(name) || PASSED_ON[settings.reviewer]?.test(name)),
    ...SETTINGS.map((name) => [`OVERSEER_${name.toUpperCase()}`, String(settings[name] ?? "")]),
    ...(key ? [[KEY_PLACES[settings.reviewer].variables[0], key.value]] : []),
  ]);
}
