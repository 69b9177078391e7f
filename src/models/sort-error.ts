import * as z from "zod/mini";
import { orElse, reasonOf } from "../base/errors/cannot-check.ts";
import { clipToLine } from "../base/text/clip.ts";
import type { Failure } from "./ask.ts";

export interface SortedError extends Failure {
  /** Present when another attempt could succeed. `afterMs` is the wait that the server asked for, if any. */
  retry?: { afterMs: number | null };
  /** Calls a minute, when the server named that limit. */
  limitPerMinute?: number;
}

const LONGEST_SHORT_LIMIT_MS = 5 * 60_000;
export const FREE_CALLS_PER_MINUTE = 15;

const violation = z.object({ quotaId: z.optional(z.string()), quotaValue: z.optional(z.coerce.number()) });
const detail = z.object({
  reason: z.optional(z.string()),
  retryDelay: z.optional(z.string()),
  violations: z.optional(z.array(violation)),
});
const errorBody = z.object({
  error: z.object({ message: z.string(), status: z.optional(z.string()), details: z.optional(z.array(detail)) }),
});
type Body = z.infer<typeof errorBody>["error"];

export const NO_KEY: Failure = {
  cause: "no-key",
  message: "There is no Gemini key, so only the free checks ran. Run `overseer --set-key`.",
};

/** What the SDK threw, as a cause and as advice for the owner. */
export function sortError(error: unknown, model: string, key: string): SortedError {
  const brief = (text: string) => clipToLine(text.replaceAll(key, "[the key]"), 300);
  const status = (error as { status?: unknown } | null)?.status;
  if (typeof status !== "number") {
    return error instanceof SyntaxError
      ? { cause: "unusable", message: "Gemini's reply was not JSON. Check `base_url`, and any proxy in between." }
      : unavailable(`Gemini could not be reached (${brief(reasonOf(error))}). Check the network and \`base_url\`.`);
  }
  const body = parseBody(reasonOf(error));
  const said = `${status}: ${brief(body.message)}`;
  if (status === 401 || status === 403 || body.details?.some(({ reason }) => reason === "API_KEY_INVALID")) {
    return { cause: "bad-key", message: `Gemini refused the key (${said}). Run \`overseer --set-key\`.` };
  }
  if (status === 402 || body.status === "FAILED_PRECONDITION") {
    return { cause: "quota", message: `Gemini needs billing or credit for this key (${said}).` };
  }
  if (status === 404) {
    return { cause: "bad-model", message: `Gemini does not serve ${model} (${said}). See \`overseer --list-models\`.` };
  }
  if (status === 429) return sortLimit(body, model);
  if (status === 408 || status >= 500) return unavailable(`Gemini is unavailable (${said}). It will be tried again.`);
  return { cause: "bad-request", message: `Gemini refused the request (${said}). Check \`overseer --config\`.` };
}

/** A spent daily quota also suggests retrying within a minute, so the delay alone does not tell the two apart. */
function sortLimit({ message, details = [] }: Body, model: string): SortedError {
  const violations = details.flatMap((entry) => entry.violations ?? []);
  const afterMs = Number.parseFloat(details.find((entry) => entry.retryDelay)?.retryDelay ?? "") * 1000;
  const isSpent =
    violations.some(({ quotaId }) => /PerDay|Daily/.test(quotaId ?? "")) ||
    /limit: 0\b/.test(message) ||
    afterMs > LONGEST_SHORT_LIMIT_MS;
  if (isSpent) {
    const advice = "Daily quotas reset at midnight Pacific time; billing or another `model` lifts it sooner.";
    return { cause: "quota", message: `The Gemini quota for ${model} is spent. ${advice}` };
  }
  const perMinute = violations.find(({ quotaId }) => /RequestsPerMinute/.test(quotaId ?? ""));
  return {
    cause: "throttled",
    message:
      "Gemini is limiting this key's calls a minute. `rule_check_edits: 0` saves calls; billing lifts the limit.",
    retry: { afterMs: Number.isNaN(afterMs) ? null : afterMs },
    ...(perMinute && { limitPerMinute: perMinute.quotaValue || FREE_CALLS_PER_MINUTE }),
  };
}

function parseBody(text: string): Body {
  return orElse(() => errorBody.parse(JSON.parse(text)).error, { message: text });
}

const unavailable = (message: string): SortedError => ({ cause: "unavailable", message, retry: { afterMs: null } });
