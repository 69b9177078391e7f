import type { SortedError } from "./backend.ts";
import { FREE_TIER, type Ledger, lastMinute, MINUTE_MS } from "./quota.ts";

const ATTEMPTS = 3;
const FIRST_BACKOFF_MS = 400;
/** A retry is not worth its wait unless this much time is left for the answer. */
const SHORTEST_CALL_MS = 500;
/** A delay named in whole seconds may be a little short. */
const LIMIT_SLACK_MS = 1000;

export interface FailedAttempt {
  isVital: boolean;
  /** From 1. */
  attempt: number;
  now: number;
  /** When `timeout_ms` runs out for this call. */
  endsAt: number;
  /** When the hook's own time runs out. */
  deadline: number;
}

/** How long to wait before trying again, and by when the call must then end. Null to give up. */
export function planRetry(
  error: SortedError,
  ledger: Ledger,
  { isVital, attempt, now, endsAt, deadline }: FailedAttempt,
): { waitMs: number; endsAt: number } | null {
  const isThrottled = error.cause === "throttled";
  if (!error.retry || attempt >= ATTEMPTS) return null;
  const calls = lastMinute(ledger, now);
  // A minute that overseer's own calls used up is sure to end, unlike an outage, and must not cost the review.
  const waitsOut = isThrottled && isVital && calls.length >= (error.limits?.perMinute ?? FREE_TIER.perMinute);
  const guessMs = waitsOut ? (calls[0] ?? now) + MINUTE_MS - now : FIRST_BACKOFF_MS * 2 ** (attempt - 1);
  // When a limit lifts, the review is to be ahead of the rulebook's many calls.
  const slackMs = isThrottled ? LIMIT_SLACK_MS * (isVital ? 1 : 2) : 0;
  const waitMs = (error.retry.afterMs ?? guessMs) + slackMs;
  const until = waitsOut ? Math.min(deadline, endsAt + waitMs) : endsAt;
  return now + waitMs + SHORTEST_CALL_MS < until ? { waitMs, endsAt: until } : null;
}
