import type { Env } from "../../base/settings/places.ts";

/** Where Claude Code was started. Only a process that it started has this. */
export const givenLaunchDirectory = (env: Env): string | null => env.CLAUDE_PROJECT_DIR || null;

export const isStartedByPlugin = (env: Env): boolean => Boolean(env.CLAUDE_PLUGIN_ROOT);

/** False under `claude -p`, where nobody can answer a question. */
export const isAttended = (env: Env): boolean =>
  env.CLAUDE_CODE_SESSION_ATTENDED
    ? env.CLAUDE_CODE_SESSION_ATTENDED !== "0"
    : env.CLAUDE_CODE_ENTRYPOINT !== "sdk-cli";
