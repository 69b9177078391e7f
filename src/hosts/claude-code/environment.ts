import type { Env } from "../../base/settings/places.ts";

/** Where Claude Code was started. Only a process that it started has this. */
export const givenLaunchDirectory = (env: Env): string | null => env.CLAUDE_PROJECT_DIR || null;

export const isStartedByPlugin = (env: Env): boolean => Boolean(env.CLAUDE_PLUGIN_ROOT);

/** False under `claude -p`, where nobody can answer a question. */
export const isAttended = (env: Env): boolean =>
  env.CLAUDE_CODE_SESSION_ATTENDED
    ? env.CLAUDE_CODE_SESSION_ATTENDED !== "0"
    : env.CLAUDE_CODE_ENTRYPOINT !== "sdk-cli";

/** A hook is given secrets that the agent's own shell is not, and the agent's code must not get them from overseer. */
export const withoutHostSecrets = (env: Env): Env =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !/^CLAUDE_(?:PLUGIN_OPTION_|CODE_MESSAGING_)/.test(name)));
