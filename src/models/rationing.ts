/** Decides who may spend a key's calls. The Stop comes first, because an edit that goes unaudited is audited there. */
import type { Settings } from "../base/settings/table.ts";
import type { AuditSize, Failure } from "./ask.ts";
import { FREE_TIER, knownLimit, type Ledger, lastMinute, MINUTE_MS, type Urgency, usedToday } from "./quota.ts";

/** The review and the question about the closing message. */
const VITAL_CALLS = 2;
const STOPS_KEPT_FOR = 100;
/** However large the rulebook is, this share of the day's calls may be spent freely. */
const LEAST_FREE_SHARE = 0.2;
/** After a call that timed out, edits stop asking for this long. Each would hold the agent up for `timeout_ms`. */
const STALL_MS = 5 * MINUTE_MS;

export interface Demand {
  urgency: Urgency;
  now: number;
  settings: Pick<Settings, "reviewer" | "model" | "edit_calls_per_day">;
  /** The calls that the rule audit at Stop needs. */
  auditAtStop: number;
}

/** Why `calls` more calls must not be made now, or null when they may. */
export function refusal(ledger: Ledger, demand: Demand, calls = 1): Failure | null {
  const { urgency, now, settings } = demand;
  if (urgency === "owner") return null;
  if (ledger.pause && now < ledger.pause.until) return { cause: ledger.pause.cause, message: ledger.pause.message };
  if (urgency === "stop") return null;

  const cap = settings.edit_calls_per_day;
  if (cap > 0 && usedToday(ledger, now).editCalls >= cap)
    return gaveWay(`today's ${cap} edit-time calls (\`edit_calls_per_day\`) are used`);
  if (spareToday(ledger, demand) < calls)
    return knownLimit(ledger.perDay, now) === null
      ? gaveWay("the rest of a free key's day is kept for Stops (with a paid key, set `edit_calls_per_day` to 0)")
      : gaveWay("the rest of today's quota is kept for Stops");
  if (ledger.stalledAt !== undefined && now < ledger.stalledAt + STALL_MS)
    return gaveWay("the reviewer has not been answering in time");
  return spareThisMinute(ledger, demand) < calls || now < (ledger.editsWaitUntil ?? 0) ? EDITS_THROTTLED : null;
}

/** The most calls that a rule audit may make. An edit is audited whole or not at all, and a Stop always is. */
export function ration(ledger: Ledger, demand: Demand, { loose, packed }: AuditSize): number | Failure {
  const [minute, day] = [spareThisMinute(ledger, demand), spareToday(ledger, demand)];
  if (loose <= Math.min(minute, day)) return loose;
  if (demand.urgency === "edit") return refusal(ledger, demand, packed) ?? packed;
  // Half of what the minute has left stays for the Stop that follows a block.
  const wanted = day > 0 && Number.isFinite(minute) ? Math.max(packed, Math.min(day, Math.floor(minute / 2))) : packed;
  return Math.max(1, Math.min(wanted, minute));
}

/** An edit leaves room for a Stop, and for the two vital calls of the Stop after a block. */
function spareThisMinute(ledger: Ledger, { urgency, now, auditAtStop }: Demand): number {
  const kept = urgency === "edit" ? 2 * VITAL_CALLS + auditAtStop : VITAL_CALLS;
  return (knownLimit(ledger.perMinute, now) ?? Number.POSITIVE_INFINITY) - lastMinute(ledger, now).length - kept;
}

/** What is left of today's calls, beyond those that a day of Stops needs with this rulebook. */
function spareToday(ledger: Ledger, { now, settings, auditAtStop }: Demand): number {
  const perDay = knownLimit(ledger.perDay, now) ?? presumedPerDay(ledger, settings);
  const free = Math.max(perDay * LEAST_FREE_SHARE, perDay - STOPS_KEPT_FOR * (VITAL_CALLS + auditAtStop));
  return Math.floor(free) - usedToday(ledger, now).calls;
}

/** Google names the daily limit only once it is spent, so a key counts as free until it shows that it is not. */
function presumedPerDay({ isPaid }: Ledger, { reviewer, model, edit_calls_per_day }: Demand["settings"]): number {
  const mayBeFree = reviewer === "gemini" && model.includes("flash-lite") && !isPaid && edit_calls_per_day > 0;
  return mayBeFree ? FREE_TIER.perDay : Number.POSITIVE_INFINITY;
}

const gaveWay = (why: string): Failure => ({
  cause: "gave-way",
  message: `Edits are not being checked as they are made, because ${why}. They are checked at Stop.`,
});

export const EDITS_THROTTLED = gaveWay("the reviewer is limiting calls");
