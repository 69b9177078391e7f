import * as z from "zod/mini";
import type { Store } from "../base/storage/store.ts";
import { digest } from "../base/text/digest.ts";
import { FAILURE_CAUSES, type Failure } from "./ask.ts";
import type { Connection, SortedError } from "./backend.ts";

/** `edit` calls give way to `stop` calls. An `owner` asked for the call by hand, so it is tried during a pause too. */
export type Urgency = "edit" | "stop" | "owner";

export const MINUTE_MS = 60_000;
/** What Google allows a free key on a Flash-Lite model. */
export const FREE_TIER = { perMinute: 15, perDay: 500 };
/** After a pause this long, one call finds out whether the owner has put things right. */
const PAUSE_MS = 30 * MINUTE_MS;
/** overseer stays within a limit that it knows, so it has to forget one to notice that billing has lifted it. */
const LIMIT_REMEMBERED_MS = 7 * 24 * 60 * MINUTE_MS;
/** The server's minute and ours do not line up, so a call or two beyond the free limit prove nothing. */
const BEYOND_FREE_MINUTE = FREE_TIER.perMinute + 5;

const limit = z.optional(z.object({ calls: z.number(), seenAt: z.number() }));
const ledgerSchema = z.object({
  pause: z.optional(z.object({ until: z.number(), cause: z.enum(FAILURE_CAUSES), message: z.string() })),
  editsWaitUntil: z.optional(z.number()),
  stalledAt: z.optional(z.number()),
  perMinute: limit,
  perDay: limit,
  /** The key has been answered more often than a free one would be. */
  isPaid: z.optional(z.boolean()),
  recentCalls: z.array(z.number()),
  today: z.object({ day: z.string(), calls: z.number(), editCalls: z.number() }),
});

/** What all hook processes know about one key's use of one model. */
export type Ledger = z.infer<typeof ledgerSchema>;
export const EMPTY_LEDGER: Ledger = { recentCalls: [], today: { day: "", calls: 0, editCalls: 0 } };

/** Names the service that is asked. Answers and quotas are never shared between two of them. */
export const serviceOf = ({ settings }: Connection): string =>
  [settings.reviewer, settings.base_url, settings.vertex_project, settings.vertex_location].join(" ");

export function openLedger(store: Store, connection: Connection, model: string) {
  const table = store.table("quota", ledgerSchema);
  const account = digest(connection.key ?? "", serviceOf(connection), model);
  return {
    read: (): Ledger => table.get(account) ?? EMPTY_LEDGER,
    update: (change: (ledger: Ledger) => Ledger): Ledger =>
      table.update(account, (ledger = EMPTY_LEDGER) => change(ledger)),
  };
}

export function withCall(ledger: Ledger, { urgency, now }: { urgency: Urgency; now: number }): Ledger {
  const { day, calls, editCalls } = usedToday(ledger, now);
  const today = { day, calls: calls + 1, editCalls: editCalls + (urgency === "edit" ? 1 : 0) };
  return { ...ledger, recentCalls: [...lastMinute(ledger, now), now], today };
}

/** An answer ends a pause. One that a free key would not have got shows that this key is not one. */
export function withAnswer({ pause: _, ...ledger }: Ledger, now: number): Ledger {
  const isBeyondFree =
    lastMinute(ledger, now).length > BEYOND_FREE_MINUTE || usedToday(ledger, now).calls > FREE_TIER.perDay;
  const isLimited = knownLimit(ledger.perMinute, now) !== null || knownLimit(ledger.perDay, now) !== null;
  return isBeyondFree && !isLimited ? { ...ledger, isPaid: true } : ledger;
}

export function withError(known: Ledger, error: SortedError, now: number): Ledger {
  const { perMinute, perDay } = error.limits ?? {};
  const ledger = {
    ...known,
    ...(perMinute && { perMinute: { calls: perMinute, seenAt: now }, isPaid: perMinute > BEYOND_FREE_MINUTE }),
    ...(perDay && { perDay: { calls: perDay, seenAt: now }, isPaid: perDay > FREE_TIER.perDay }),
  };
  if (error.cause === "bad-key" || error.cause === "quota") return pausedUntil(ledger, error, now + PAUSE_MS);
  if (error.cause !== "throttled") return ledger;
  return { ...ledger, editsWaitUntil: now + Math.max(MINUTE_MS, error.retry?.afterMs ?? 0) };
}

/** A Stop's own call has run out of retries at a limit, so the next Stop should not wait as well. */
export const withReviewGivenUp = (ledger: Ledger, error: SortedError, now: number): Ledger =>
  error.cause === "throttled" ? pausedUntil(ledger, error, now + (error.retry?.afterMs ?? MINUTE_MS)) : ledger;

export const withStall = (ledger: Ledger, now: number): Ledger => ({ ...ledger, stalledAt: now });

export const withoutLimits = ({ recentCalls, today }: Ledger): Ledger => ({ recentCalls, today });

const pausedUntil = (ledger: Ledger, { cause, message }: Failure, until: number): Ledger => ({
  ...ledger,
  pause: { until, cause, message },
});

export const knownLimit = (seen: Ledger["perDay"], now: number): number | null =>
  seen && now - seen.seenAt < LIMIT_REMEMBERED_MS ? seen.calls : null;

export const lastMinute = (ledger: Ledger, now: number) => ledger.recentCalls.filter((time) => now - time < MINUTE_MS);

export const usedToday = ({ today }: Ledger, now: number): Ledger["today"] =>
  today.day === quotaDay(now) ? today : { day: quotaDay(now), calls: 0, editCalls: 0 };

/** Google's day ends at midnight Pacific. Standard time all year is at most an hour late, and needs no zone data. */
const quotaDay = (now: number) => new Date(now - 8 * 60 * MINUTE_MS).toISOString().slice(0, 10);
