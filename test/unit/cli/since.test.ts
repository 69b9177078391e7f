import { expect, test } from "bun:test";
import { parseSince } from "../../../src/cli/since.ts";

const NOW = Date.parse("2026-03-10T12:00:00Z");

test.each([
  ["90m", Date.parse("2026-03-10T10:30:00Z")],
  ["12h", Date.parse("2026-03-10T00:00:00Z")],
  [" 7D ", Date.parse("2026-03-03T12:00:00Z")],
  ["1.5d", Date.parse("2026-03-09T00:00:00Z")],
  ["999999w", 0],
  ["2026-03-01", new Date(2026, 2, 1).getTime()],
  ["2026-03-01 18:30", new Date(2026, 2, 1, 18, 30).getTime()],
  ["2026-03-01T18:30:05+02:00", Date.parse("2026-03-01T16:30:05Z")],
])("--since %p", (text, time) => expect(parseSince(text, NOW)).toBe(time));

test.each(["", "12", "-3h", "yesterday", "3/1/2026", "2026-02-30", "2026-13-01", "2026-03-01 25:00", "2027-01-01"])(
  "%p is refused by name",
  (text) => expect(() => parseSince(text, NOW)).toThrow(`"${text}"`),
);
