import { CannotCheck } from "../base/errors/cannot-check.ts";

const UNIT_MS = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const SPAN = /^(\d{1,6}(?:\.\d+)?) ?([mhdw])$/i;
const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/i;

/** The moment that `--since` names, in epoch milliseconds. A date or time with no zone is local. */
export function parseSince(text: string, now: number): number {
  const [, count, unit] = SPAN.exec(text.trim()) ?? [];
  if (count && unit) return Math.max(0, now - Number(count) * UNIT_MS[unit.toLowerCase() as keyof typeof UNIT_MS]);

  const [, day = "", clock = "00:00", zone = ""] = DATE.exec(text.trim()) ?? [];
  const time = isRealDay(day) ? Date.parse(`${day}T${clock}${zone.toUpperCase()}`) : Number.NaN;
  if (Number.isNaN(time))
    throw new CannotCheck(`--since takes a date such as 2026-03-01, or a span such as 12h or 7d, not "${text}".`);
  if (time > now) throw new CannotCheck(`--since "${text}" is in the future.`);
  return time;
}

/** Date.parse would turn 30 February into a day of March. */
const isRealDay = (day: string) => new Date(`${day}T00:00Z`).toJSON()?.startsWith(day) === true;
