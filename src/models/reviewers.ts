import { isLoopback, REVIEWER_NAMES, type ReviewerName } from "../base/settings/reviewers.ts";
import type { Settings } from "../base/settings/table.ts";
import type { Failure } from "./ask.ts";
import type { Backend, Connection } from "./backend.ts";

/** What is known of a reviewer without loading its client library. */
interface ReviewerTraits {
  /** Where the material goes, for the note that `--enable` prints. */
  privacy(settings: Settings): string;
  /** Why it cannot be asked, or null when it can. */
  lacks(connection: Connection): Failure | null;
  load(): Promise<Backend>;
  /** For a reviewer whose every call is a process on this machine. */
  mostAtOnce?: number;
  /** For a reviewer whose calls are slow and come out of the owner's own plan. */
  mostCallsPerAudit?: number;
}

const notSetUp = (message: string): Failure => ({ cause: "not-set-up", message });

const NO_KEY: Failure = {
  cause: "no-key",
  message:
    "There is no Gemini key, so only the checks that need no model ran. Run `overseer --set-key`, or choose with " +
    "`overseer --set-reviewer`: `claude` uses your Claude Code login, `openai` a local or hosted server, " +
    "`vertex` Google Cloud, and `none` ends this reminder.",
};

/** Google's library adds the version itself, so such an address was written for the `openai` reviewer. */
const strayAddress = ({ base_url, reviewer }: Settings) =>
  /\/v1\/?$/.test(base_url)
    ? notSetUp(
        `\`base_url\` ends in /v1, as an OpenAI-compatible server's does, so the ${reviewer} reviewer sent nothing there. Unset it, or set \`reviewer\` to openai.`,
      )
    : null;

const withoutModel = (failure: Failure): ReviewerTraits => ({
  privacy: () => "No model is asked, so nothing leaves this machine.",
  lacks: () => failure,
  load: () => Promise.reject(new Error(failure.message)),
});

export const REVIEWERS: Record<ReviewerName, ReviewerTraits> = {
  gemini: {
    privacy: () =>
      "It goes to Google's Gemini API. On the free tier Google may use it to improve its products, and people may\nread it. Keep confidential code to a key with billing enabled, or to another reviewer (--set-reviewer).",
    lacks: ({ key, settings }) => (key === null ? NO_KEY : strayAddress(settings)),
    load: async () => (await import("./backends/gemini.ts")).gemini,
  },
  vertex: {
    privacy: () => "It goes to Google's Vertex AI, under the terms of your Google Cloud account.",
    lacks: ({ key, settings }) =>
      key === null && settings.vertex_project === null
        ? notSetUp("Vertex AI has no key and no project. Run `overseer --set-key`, or set `vertex_project`.")
        : strayAddress(settings),
    load: async () => (await import("./backends/vertex.ts")).vertex,
  },
  openai: {
    privacy: ({ base_url }) =>
      isLoopback(base_url)
        ? `It goes to the server at ${URL.parse(base_url)?.origin}, and stays on this machine unless that server passes it on.`
        : `It goes to the server at ${URL.parse(base_url)?.origin ?? "base_url"}, under the terms of whoever runs it.`,
    lacks: ({ settings: { base_url, model } }) =>
      base_url === "" || model === ""
        ? notSetUp(
            `The openai reviewer needs \`${base_url === "" ? "base_url" : "model"}\`. Run \`overseer --set-reviewer openai --base-url URL --model ID\`. Ollama's URL is http://localhost:11434/v1.`,
          )
        : null,
    load: async () => (await import("./backends/openai.ts")).openai,
  },
  claude: {
    privacy: () =>
      "It goes through your own Claude Code, to the service that it already uses. Each call counts against your plan.",
    lacks: () =>
      Bun.which("claude") === null
        ? notSetUp("There is no `claude` on PATH. Install Claude Code, or run `overseer --set-reviewer`.")
        : null,
    load: async () => (await import("./backends/claude.ts")).claude,
    mostAtOnce: 3,
    mostCallsPerAudit: 4,
  },
  none: withoutModel({ cause: "no-reviewer", message: "The reviewer is `none`, so no model is asked." }),
  unknown: withoutModel(
    notSetUp(
      `The \`reviewer\` setting could not be read, so no model was asked. It takes ${REVIEWER_NAMES.join(", ")}. \`overseer --config\` shows what is wrong.`,
    ),
  ),
};

/** Why the chosen reviewer cannot be asked, or null when it can. */
export const whyNotReady = (connection: Connection): Failure | null =>
  REVIEWERS[connection.settings.reviewer].lacks(connection);
