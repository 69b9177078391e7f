/** Each way in which the API is known to fail: a title, the cause that it is sorted to, words of the advice, the reply. */
import { apiError, generated, NOTHING_FOUND, rateLimit } from "../helpers/gemini.ts";

export const PER_MINUTE = "GenerateRequestsPerMinutePerProjectPerModel-FreeTier";
export const PER_DAY = "GenerateRequestsPerDayPerProjectPerModel-FreeTier";

const failing =
  (code, status, message = "No.", reason = undefined) =>
  () =>
    apiError(code, status, message, reason ? [{ "@type": "type.googleapis.com/google.rpc.ErrorInfo", reason }] : []);
const raw = (body, status, type) => () => new Response(body, { status, headers: { "content-type": type } });
const candidate = (fields) => () => Response.json({ candidates: [fields] });
const whole = ({ kind }) => JSON.stringify(NOTHING_FOUND[kind]);
const ENDINGS =
  "MAX_TOKENS SAFETY RECITATION LANGUAGE BLOCKLIST PROHIBITED_CONTENT SPII MALFORMED_RESPONSE CONTINUATION OTHER";

export const ERRORS = [
  ["an invalid key", "bad-key", "--set-key", failing(400, "INVALID_ARGUMENT", "No.", "API_KEY_INVALID")],
  ["a refused key", "bad-key", "--set-key", failing(401, "UNAUTHENTICATED", "No.", "ACCESS_TOKEN_TYPE_UNSUPPORTED")],
  ["a leaked key", "bad-key", "reported as leaked", failing(403, "PERMISSION_DENIED", "It was reported as leaked.")],
  ["a bad request", "bad-request", "too many states", failing(400, "INVALID_ARGUMENT", "too many states")],
  ["a region with no free tier", "quota", "billing", failing(400, "FAILED_PRECONDITION")],
  ["spent credit", "quota", "credit", failing(402, "RESOURCE_EXHAUSTED")],
  ["an unknown model", "bad-model", "--list-models", failing(404, "NOT_FOUND")],
  ["a spent day that names a short delay", "quota", "midnight", () => rateLimit(PER_DAY, "1s")],
  ["a model outside the tier", "quota", "another `model`", failing(429, "RESOURCE_EXHAUSTED", "Over, limit: 0")],
  ["a delay of hours", "quota", "spent", () => rateLimit("Other", "7200s")],
  ["a limit a minute", "throttled", "a minute", () => rateLimit(PER_MINUTE, "58s")],
  ["a limit with no details", "throttled", "429: No capacity.", failing(429, "RESOURCE_EXHAUSTED", "No capacity.")],
  ["a limit on tokens", "throttled", "tokens a minute", () => rateLimit("InputTokensPerModelPerMinute", "58s")],
  [
    "a spending cap",
    "quota",
    "monthly spending cap",
    failing(429, "RESOURCE_EXHAUSTED", "Over its monthly spending cap."),
  ],
  [
    "depleted credit",
    "quota",
    "credits are depleted",
    failing(429, "RESOURCE_EXHAUSTED", "Your credits are depleted."),
  ],
  ["a disabled service", "not-set-up", "not enabled", failing(403, "PERMISSION_DENIED", "No.", "SERVICE_DISABLED")],
  ["a proxy's refusal", "unavailable", "proxy or firewall", raw("<h1>Denied</h1>", 403, "text/html")],
  [
    "a gateway's refusal",
    "unavailable",
    "proxy or firewall",
    raw('{"error":{"message":"No."}}', 403, "application/json"),
  ],
  ["a body that is too large", "too-long", "evidence_chars", raw("Too large", 413, "text/plain")],
  [
    "a prompt beyond the model's context",
    "too-long",
    "evidence_chars",
    failing(400, "INVALID_ARGUMENT", "The input exceeds the maximum number of tokens allowed."),
  ],
  ["an error of broken JSON", "unavailable", "500", raw('{"error":', 500, "application/json")],
  ["a fault", "unavailable", "500", failing(500, "INTERNAL")],
  ["an overload", "unavailable", "503", failing(503, "UNAVAILABLE")],
  ["the server's deadline", "unavailable", "504", failing(504, "DEADLINE_EXCEEDED")],
  ["a proxy's error page", "unavailable", "502", raw("<h1>Bad gateway</h1>", 502, "text/html")],
];

export const UNUSABLE = [
  ["a login page", "not JSON", raw("<h1>Sign in</h1>", 200, "text/html")],
  ["an empty body", "reply was empty", raw("", 200, "application/json")],
  ["a body of null", "reply was empty", raw("null", 200, "application/json")],
  [
    "a null candidate",
    "reply was not in the form",
    raw('{"candidates":[{"content":{"parts":[null]}}]}', 200, "application/json"),
  ],
  ["a blocked prompt", "SAFETY", () => Response.json({ promptFeedback: { blockReason: "SAFETY" } })],
  ["an empty object", "no candidate", () => Response.json({})],
  ["a candidate with no content", "empty", candidate({ finishReason: "STOP" })],
  ["a candidate with no parts", "empty", candidate({ content: {}, finishReason: "STOP" })],
  [
    "thoughts alone",
    "empty",
    (asked) => candidate({ content: { parts: [{ text: whole(asked), thought: true }] }, finishReason: "STOP" })(),
  ],
  [
    "a function call",
    "empty",
    candidate({ content: { parts: [{ functionCall: { name: "f" } }] }, finishReason: "STOP" }),
  ],
  ["half an answer", "MAX_TOKENS", (asked) => generated(whole(asked).slice(0, 20), "MAX_TOKENS")],
  ...["It looks fine.", "null", "[]", "{}"].map((text) => [`the text ${text}`, "shape", () => generated(text)]),
  ["values out of range", "shape", () => ({ confidence: 900, actions: "none" })],
  ...ENDINGS.split(" ").map((ending) => [`the ending ${ending}`, ending, (asked) => generated(whole(asked), ending)]),
].map(([title, advice, reply]) => [title, "unusable", advice, reply]);

/** A body that starts well, and then gets a space every `everyMs` for ever. */
function endless(everyMs) {
  const body = async function* () {
    for (yield '{"candidates":'; ; yield " ") await Bun.sleep(everyMs);
  };
  return new Response(body, { headers: { "content-type": "application/json" } });
}

export const SLOW = [
  ["a server that never answers", () => new Promise(() => {})],
  ["a body that stalls", () => endless(600_000)],
  ["a body that drips", () => endless(20)],
].map(([title, reply]) => [title, "timeout", "timeout_ms", reply]);
