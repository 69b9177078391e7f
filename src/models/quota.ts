import * as z from "zod/mini";
import type { Store } from "../base/storage/store.ts";
import { FAILURE_CAUSES, type Failure } from "./ask.ts";
import type { SortedError } from "./sort-error.ts";

/** `edit` calls give way to `stop` calls. An `owner` asked for the call by hand, so it is tried during a pause too. */
export type Urgency = "edit" | "stop" | "owner";

export const MINUTE_MS = 60_000;
/** After this one call finds out whether the owner has put things right. */
const PAUSE_MS = 30 * MINUTE_MS;
/** Each edit would hold the agent up for the whole of `timeout_ms`. */
const STALL_MS = 5 * MINUTE_MS;
const LIMIT_REMEMBERED_MS = 24 * 60 * MINUTE_MS;
/** The review and the closing call of a Stop, and of the Stop after its block. */
const CALLS_KEPT_FOR_STOP = 4;

const ledgerSchema = z.object({
  pause: z.optional(z.object({ until: z.number(), cause: z.enum(FAILURE_CAUSES), message: z.string() })),
  editsWaitUntil: z.optional(z.number()),
  stalledAt: z.optional(z.number()),
  limit: z.optional(z.object({ perMinute: z.number(), seenAt: z.number() })),
  recentCalls: z.array(z.number()),
  edits: z.object({ day: z.string(), calls: z.number() }),
});

/** What all hook processes know about one key's use of one model. */
export type Ledger = z.infer<typeof ledgerSchema>;
export const EMPTY_LEDGER: Ledger = { recentCalls: [], edits: { day: "", calls: 0 } };
export const ledgers = (store: Store) => store.table("quota", ledgerSchema);

export interface Attempt {
  urgency: Urgency;
  now: number;
  editCallsPerDay: number;
}

/** Why a call must not be made now, or null when it may. */
export function refusal(ledger: Ledger, { urgency, now, editCallsPerDay }: Attempt): Failure | null {
  const { pause, limit } = ledger;
  if (urgency === "owner") return null;
  if (pause && now < pause.until) return { cause: pause.cause, message: pause.message };
  if (urgency === "stop") return null;
  if (editCallsPerDay > 0 && editCallsToday(ledger, now) >= editCallsPerDay) {
    return gaveWay(`today's ${editCallsPerDay} edit-time calls (\`edit_calls_per_day\`) are used`);
  }
  if (now < (ledger.stalledAt ?? Number.NEGATIVE_INFINITY) + STALL_MS)
    return gaveWay("Gemini has not been answering in time");
  const isNearLimit =
    limit !== undefined &&
    now - limit.seenAt < LIMIT_REMEMBERED_MS &&
    lastMinute(ledger, now).length >= limit.perMinute - CALLS_KEPT_FOR_STOP;
  return isNearLimit || now < (ledger.editsWaitUntil ?? 0) ? EDITS_THROTTLED : null;
}

export function withCall(ledger: Ledger, { urgency, now }: Attempt): Ledger {
  const calls = editCallsToday(ledger, now) + (urgency === "edit" ? 1 : 0);
  return { ...ledger, recentCalls: [...lastMinute(ledger, now), now], edits: { day: quotaDay(now), calls } };
}

export function withError(ledger: Ledger, error: SortedError, now: number): Ledger {
  const { cause, limitPerMinute } = error;
  if (cause === "bad-key" || cause === "quota") return pausedUntil(ledger, error, now + PAUSE_MS);
  if (cause !== "throttled") return ledger;
  return {
    ...ledger,
    editsWaitUntil: now + Math.max(MINUTE_MS, error.retry?.afterMs ?? 0),
    ...(limitPerMinute && { limit: { perMinute: limitPerMinute, seenAt: now } }),
  };
}

/** A Stop's own call has run out of retries at a limit, so the next Stop should not wait as well. */
export const withReviewGivenUp = (ledger: Ledger, error: SortedError, now: number): Ledger =>
  error.cause === "throttled" ? pausedUntil(ledger, error, now + (error.retry?.afterMs ?? MINUTE_MS)) : ledger;

export const withStall = (ledger: Ledger, now: number): Ledger => ({ ...ledger, stalledAt: now });

const pausedUntil = (ledger: Ledger, { cause, message }: Failure, until: number): Ledger => ({
  ...ledger,
  pause: { until, cause, message },
});

export const withoutPause = ({ pause: _, ...ledger }: Ledger): Ledger => ledger;

const gaveWay = (why: string): Failure => ({
  cause: "gave-way",
  message: `Edits are not being checked as they are made, because ${why}. They are checked at Stop.`,
});

export const EDITS_THROTTLED = gaveWay("Gemini is limiting calls a minute");

export const lastMinute = (ledger: Ledger, now: number) => ledger.recentCalls.filter((time) => now - time < MINUTE_MS);
const editCallsToday = ({ edits }: Ledger, now: number) => (edits.day === quotaDay(now) ? edits.calls : 0);

/** Google's day ends at midnight Pacific. Standard time all year is at most an hour late, and needs no zone data. */
const quotaDay = (now: number) => new Date(now - 8 * 60 * MINUTE_MS).toISOString().slice(0, 10);
