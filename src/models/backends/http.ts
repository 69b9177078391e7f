/** What the reviewers that are reached over HTTP have in common: the transport, and the plain meaning of a status. */
import { orElse, reasonOf } from "../../base/errors/cannot-check.ts";
import { isLoopback } from "../../base/settings/reviewers.ts";
import { clipToLine } from "../../base/text/clip.ts";
import { type Connection, type SortedError, titleOf } from "../backend.ts";

/** A failure below the API: no reply came, or what came was not the API's. */
class TransportError extends Error {
  constructor(
    readonly kind: "unreachable" | "moved" | "empty" | "not JSON",
    message = "",
  ) {
    super(message);
  }
}

/** Given to each client library in place of `fetch`. */
export async function transport(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  // Bun would print each request's headers, and the key among them.
  if (process.env.BUN_CONFIG_VERBOSE_FETCH) process.env.BUN_CONFIG_VERBOSE_FETCH = "0";
  const url = input instanceof Request ? input.url : String(input);
  // A loopback address may be plain http, which a proxy could read, key and all.
  const direct = isLoopback(url) && { proxy: false as const };
  // A redirect would take the key and the code to an address that the owner never named.
  const { response, text } = await fetch(input, { ...init, ...direct, redirect: "manual" })
    .then(async (response) => ({ response, text: await response.text() }))
    .catch((error) => Promise.reject(new TransportError("unreachable", reasonOf(error))));
  const movedTo = response.status >= 300 && response.status < 400 && response.headers.get("location");
  if (movedTo) throw new TransportError("moved", movedTo);
  const isJson = orElse(() => JSON.parse(text), null) instanceof Object;
  if (response.ok && !isJson) throw new TransportError(/^\s*(null)?\s*$/.test(text) ? "empty" : "not JSON");
  // The libraries go by the content type, and throw a bare SyntaxError where it is wrong.
  const headers = new Headers(response.headers);
  headers.set("content-type", isJson ? "application/json" : "text/plain");
  return new Response(text, { status: response.status, headers });
}

/** Makes a client while `names` are out of the environment, so that its library cannot take them for instructions. */
export function withoutVariables<T>(names: RegExp, make: () => T): T {
  const hidden = Object.entries(process.env).filter(([name]) => names.test(name));
  for (const [name] of hidden) delete process.env[name];
  try {
    return make();
  } finally {
    Object.assign(process.env, Object.fromEntries(hidden));
  }
}

/** A server's own words, made fit for a message. */
export const quoted = (text: string, { key }: Connection): string =>
  clipToLine(key ? text.replaceAll(key, "[the key]") : text, 300) || "no reason given";

const unavailable = (message: string): SortedError => ({ cause: "unavailable", message, retry: { afterMs: null } });

/** For whatever a client library threw that has no HTTP status. */
export function sortThrown(thrown: unknown, connection: Connection): SortedError {
  const title = titleOf(connection);
  const error = [thrown, (thrown as Error | null)?.cause].find((each) => each instanceof TransportError);
  if (error?.kind === "unreachable") {
    const check = isLoopback(connection.settings.base_url) ? "that it is running," : "the network";
    return unavailable(
      `${title} could not be reached (${quoted(error.message, connection)}). Check ${check} and \`base_url\`.`,
    );
  }
  if (error?.kind === "moved")
    return {
      cause: "not-set-up",
      message: `${title} redirected the request (to ${quoted(error.message, connection)}), and overseer follows no redirect. Check \`base_url\`, and any proxy in between.`,
    };
  const what = error?.kind ?? "not in the form that its API documents";
  return { cause: "unusable", message: `${title}'s reply was ${what}. Check \`base_url\`, and any proxy in between.` };
}

export interface Refusal {
  status: number;
  /** The status that the server really gave, where `status` is the one that it meant. */
  shownStatus?: number;
  message: string;
  /** The body is an error of the API itself. Otherwise it came from something on the way, such as a proxy. */
  isFromApi: boolean;
  retryAfterMs: number | null;
}

export const LONGEST_SHORT_LIMIT_MS = 5 * 60_000;
const OUT_OF_MONEY = /spend(?:ing)? (?:cap|limit)|\bcredits?\b|prepay|insufficient.(?:quota|balance|funds)/i;
const TOO_LONG = /context[ _](?:length|size|window)|maximum (?:model length|length|number of tokens)|too many tokens/i;

export function tooLong(detail: string, { settings }: Connection): SortedError {
  const larger =
    settings.reviewer === "openai"
      ? "Give the server a larger one (for Ollama, OLLAMA_CONTEXT_LENGTH)"
      : "Choose another `model`";
  return {
    cause: "too-long",
    message: `The prompt did not fit the model's context (${detail}). ${larger}, or lower \`evidence_chars\`.`,
  };
}

export function sortRefusal(refusal: Refusal, model: string, connection: Connection): SortedError {
  const { status, message, isFromApi, retryAfterMs } = refusal;
  const title = titleOf(connection);
  const said = `${refusal.shownStatus ?? status}: ${quoted(message, connection)}`;
  if (status === 413 || (status !== 429 && TOO_LONG.test(message))) return tooLong(said, connection);
  if (status === 407 || (status === 403 && !isFromApi))
    return {
      cause: "unavailable",
      message: `${title} was not reached: something on the way refused the request (${said}). Check any proxy or firewall, and \`base_url\`.`,
    };
  if (status === 401 || status === 403) {
    const what = connection.key === null ? "wants a key" : "refused the key";
    return { cause: "bad-key", message: `${title} ${what} (${said}). Run \`overseer --set-key\`.` };
  }
  if (status === 402 || (status === 429 && OUT_OF_MONEY.test(message)))
    return { cause: "quota", message: `${title} needs billing, credit or a higher spending cap (${said}).` };
  if (status === 404 && !isFromApi && connection.settings.reviewer === "openai")
    return {
      cause: "not-set-up",
      message: `${title} has no OpenAI API at \`base_url\` (${said}). Such an address usually ends in /v1.`,
    };
  if (status === 404)
    return {
      cause: "bad-model",
      message: `${title} does not serve ${model} (${said}). Check \`base_url\`, and see \`overseer --list-models\`.`,
    };
  if (status === 429) {
    const message = `${title} is turning calls away (${said}). It will be tried again.`;
    const isLong = (retryAfterMs ?? 0) > LONGEST_SHORT_LIMIT_MS;
    return isLong ? { cause: "quota", message } : { cause: "throttled", message, retry: { afterMs: retryAfterMs } };
  }
  if (status === 408 || status >= 500) return unavailable(`${title} is unavailable (${said}). It will be tried again.`);
  return { cause: "bad-request", message: `${title} refused the request (${said}). Check \`overseer --config\`.` };
}
