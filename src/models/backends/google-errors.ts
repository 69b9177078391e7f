import * as z from "zod/mini";
import { orElse, reasonOf } from "../../base/errors/cannot-check.ts";
import { type Connection, type SortedError, titleOf } from "../backend.ts";
import { FREE_TIER } from "../quota.ts";
import { LONGEST_SHORT_LIMIT_MS, quoted, type Refusal, sortRefusal, sortThrown } from "./http.ts";

const violation = z.object({ quotaId: z._default(z.string(), ""), quotaValue: z.optional(z.coerce.number()) });
const detail = z.object({
  reason: z.optional(z.string()),
  retryDelay: z.optional(z.string()),
  violations: z.optional(z.array(violation)),
});
const errorBody = z.object({
  error: z.object({ message: z.string(), status: z.optional(z.string()), details: z.optional(z.array(detail)) }),
});
type Body = z.infer<typeof errorBody>["error"];
type Violation = z.infer<typeof violation>;

/** The key itself is good, but its project or its restrictions rule the call out. */
const PROJECT_FAULT = /^(?:SERVICE_DISABLED|BILLING_DISABLED|API_KEY_\w+_BLOCKED|CONSUMER_\w+)$/;

/** What Google's library threw, as a cause and as advice for the owner. */
export function sortGoogleError(thrown: unknown, model: string, connection: Connection): SortedError {
  const status = (thrown as { status?: unknown } | null)?.status;
  if (typeof status !== "number") return sortThrown(thrown, connection);
  const text = reasonOf(thrown);
  const body: Body = orElse(() => errorBody.parse(JSON.parse(text)).error, { message: text, status: "" });
  const { message, details = [] } = body;
  const hasReason = (pattern: RegExp) => details.some(({ reason }) => pattern.test(reason ?? ""));
  const delayMs = Number.parseFloat(details.find((entry) => entry.retryDelay)?.retryDelay ?? "") * 1000;
  const refusal = {
    // Google reports these two as 400.
    status: hasReason(/^API_KEY_INVALID$/) ? 401 : body.status === "FAILED_PRECONDITION" ? 402 : status,
    message,
    // Google names a status in each error. The library wraps a body that is not JSON in one whose status is empty.
    isFromApi: Boolean(body.status),
    retryAfterMs: Number.isNaN(delayMs) ? null : delayMs,
  };

  if (hasReason(PROJECT_FAULT) || (status === 403 && /has not been used in project|it is disabled/.test(message)))
    return {
      cause: "not-set-up",
      message: `${titleOf(connection)} is not enabled for this project or key (${status}: ${quoted(message, connection)}). Enable it in the Google Cloud console.`,
    };
  const violations = details.flatMap((entry) => entry.violations ?? []);
  const sorted = status === 429 ? sortQuota(refusal, violations, model, connection) : null;
  return sorted ?? sortRefusal({ ...refusal, shownStatus: status }, model, connection);
}

/**
 * Null when the error names no quota. A spent daily quota also suggests retrying within a minute, so the delay alone
 * does not tell the two apart.
 */
function sortQuota(
  refusal: Refusal,
  violations: Violation[],
  model: string,
  connection: Connection,
): SortedError | null {
  const title = titleOf(connection);
  const named = (pattern: RegExp) => violations.find(({ quotaId }) => pattern.test(quotaId));
  const [minute, day] = [named(/RequestsPerMinute/), named(/RequestsPerDay/)];
  if (/limit: 0\b/.test(refusal.message))
    return {
      cause: "quota",
      message: `This key has no ${title} quota for ${model}. Enable billing, or choose another \`model\`.`,
    };
  const limits = {
    ...(minute && { perMinute: minute.quotaValue || FREE_TIER.perMinute }),
    ...(day?.quotaValue && { perDay: day.quotaValue }),
  };
  if (named(/PerDay|Daily/) || (named(/./) && (refusal.retryAfterMs ?? 0) > LONGEST_SHORT_LIMIT_MS)) {
    const advice = "Daily quotas reset at midnight Pacific time; billing or another `model` lifts it sooner.";
    return { cause: "quota", message: `The ${title} quota for ${model} is spent. ${advice}`, limits };
  }
  if (!named(/PerMinute/)) return null;
  const [what, saving] = minute
    ? ["calls", "`rule_check_edits: 0` saves calls"]
    : ["tokens", "A lower `evidence_chars` saves tokens"];
  return {
    cause: "throttled",
    message: `${title} is limiting this key's ${what} a minute. ${saving}; billing lifts the limit.`,
    retry: { afterMs: refusal.retryAfterMs },
    limits,
  };
}
