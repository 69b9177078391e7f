import { describe, expect, test } from "bun:test";
import { EMPTY_LEDGER, withCall, withError, withStall } from "../../src/models/quota.ts";
import { refusal } from "../../src/models/rationing.ts";
import { planRetry } from "../../src/models/retry.ts";
import { rateLimit } from "../helpers/gemini.ts";
import { asking } from "./asking.ts";
import { PER_DAY } from "./bad-replies.ts";

const NOON = Date.parse("2026-01-05T12:00:00-08:00");
const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3600_000];
const THROTTLED = { cause: "throttled", message: "", retry: { afterMs: 58 * SECOND }, limits: { perMinute: 15 } };

const attempt = (urgency, now, edit_calls_per_day = 350) => ({
  urgency,
  now,
  auditAtStop: 0,
  settings: { reviewer: "openai", model: "any", edit_calls_per_day },
});
const afterCalls = (count, now, ledger = EMPTY_LEDGER) =>
  Array.from({ length: count }).reduce((known) => withCall(known, attempt("edit", now)), ledger);
const causeAt = (ledger, ...when) => refusal(ledger, attempt(...when))?.cause;

test("an answer is reused only for the same question to the same model", async () => {
  using gemini = asking();
  expect(await gemini.ask("Done.")).toMatchObject({ calls: 1, cached: false });
  expect(await gemini.ask("Done.")).toMatchObject({ kind: "answered", calls: 0, cached: true });
  expect(await gemini.ask("Done!")).toMatchObject({ calls: 1 });
  expect(await gemini.ask("Done.", { settings: { model: "gemini-3.8-flash" } })).toMatchObject({ calls: 1 });
});

describe("a pause", () => {
  async function paused() {
    const gemini = asking();
    await gemini.ask("Known.");
    gemini.script.any = () => rateLimit(PER_DAY);
    await gemini.ask("Spent.");
    gemini.script.any = undefined;
    return gemini;
  }

  test("holds back every hook, but not the cache, a new key or another model", async () => {
    using gemini = await paused();
    for (const urgency of ["stop", "edit"])
      expect(await gemini.ask("New.", { urgency })).toMatchObject({ cause: "quota", calls: 0 });
    expect(await gemini.ask("Known.")).toMatchObject({ kind: "answered", cached: true });
    expect(await gemini.ask("One.", { key: "another-key" })).toMatchObject({ kind: "answered" });
    expect(await gemini.ask("Two.", { settings: { model: "gemini-3.8-flash" } })).toMatchObject({ kind: "answered" });
  });

  test("ends when the owner's own call comes back", async () => {
    using gemini = await paused();
    await gemini.ask("By hand.", { urgency: "owner" });
    expect(await gemini.ask("New.")).toMatchObject({ kind: "answered" });
  });

  test("ends by itself after half an hour, and a stall after five minutes", () => {
    const ledger = withError(EMPTY_LEDGER, { cause: "bad-key", message: "" }, NOON);
    expect([29, 30].map((minutes) => causeAt(ledger, "stop", NOON + minutes * MINUTE))).toEqual(["bad-key", undefined]);
    const stalled = withStall(EMPTY_LEDGER, NOON);
    expect([4, 5].map((minutes) => causeAt(stalled, "edit", NOON + minutes * MINUTE))).toEqual(["gave-way", undefined]);
  });
});

test("edit-time calls end at the day's cap, until midnight Pacific time", () => {
  const ledger = afterCalls(350, NOON);
  expect(causeAt(afterCalls(349, NOON), "edit", NOON)).toBeUndefined();
  expect([11.9, 12.1].map((hours) => causeAt(ledger, "edit", NOON + hours * HOUR))).toEqual(["gave-way", undefined]);
  expect([causeAt(ledger, "stop", NOON), causeAt(ledger, "edit", NOON, 0)]).toEqual([undefined, undefined]);
});

test("once a limit of 15 a minute has been met, edits leave four calls of each minute for Stop", () => {
  const ledger = withError(EMPTY_LEDGER, THROTTLED, NOON);
  const later = NOON + HOUR;
  expect(causeAt(ledger, "edit", NOON + 59 * SECOND)).toBe("gave-way");
  expect([10, 11].map((calls) => causeAt(afterCalls(calls, later, ledger), "edit", later))).toEqual([
    undefined,
    "gave-way",
  ]);
  expect(causeAt(afterCalls(11, later, ledger), "stop", later)).toBeUndefined();
});

describe("a limit that lifts after timeout_ms", () => {
  const review = { isVital: true, attempt: 1, now: NOON };
  const retry = (calls, change = {}, error = THROTTLED) =>
    planRetry(error, afterCalls(calls, NOON - 10 * SECOND), {
      ...review,
      endsAt: NOON + 45 * SECOND,
      deadline: NOON + 90 * SECOND,
      ...change,
    });

  test("is waited out by a review, if overseer's own calls used the minute up", () => {
    expect(retry(16)).toEqual({ waitMs: 59 * SECOND, endsAt: NOON + 90 * SECOND });
    expect(retry(16, {}, { ...THROTTLED, retry: { afterMs: null } }).waitMs).toBe(51 * SECOND);
  });

  test("is not in an outage, past the hook's deadline, or for the rulebook", () => {
    const others = [{ deadline: NOON + 50 * SECOND }, { isVital: false }];
    expect([retry(2), ...others.map((change) => retry(16, change))]).toEqual([null, null, null]);
  });
});
