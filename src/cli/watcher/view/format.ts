import { win32 } from "node:path";

const twoDigits = (value: number) => String(value).padStart(2, "0");
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

const clock = (date: Date) =>
  `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}:${twoDigits(date.getSeconds())}`;
const day = (date: Date) => `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;

export function dateAndTime(time: number): string {
  return time === 0 ? "time unknown" : `${day(new Date(time))} ${clock(new Date(time))}`;
}

/** Eight columns: the time within the last day, and before that the date. */
export function shortTime(time: number, now: number): string {
  const date = new Date(time);
  if (time === 0) return "--:--:--";
  return now - time < 24 * 3600_000 ? clock(date) : `${MONTHS[date.getMonth()]} ${twoDigits(date.getDate())}  `;
}

export function ago(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  if (seconds < 60) return `${seconds}s ago`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)}m ago`;
  return seconds < 2 * 86_400 ? `${Math.floor(seconds / 3600)}h ago` : `${Math.floor(seconds / 86_400)}d ago`;
}

export function compact(count: number): string {
  if (count < 1000) return String(count);
  return count < 999_950 ? `${(count / 1000).toFixed(1)}k` : `${(count / 1e6).toFixed(1)}M`;
}

/** Windows' path functions are used on every system, because they split at both kinds of slash. */
export const projectName = (repo: string): string => win32.basename(repo) || "?";
