import { expect, test } from "bun:test";
import { DEFAULT_SETTINGS } from "../../src/base/settings/table.ts";
import { openStore } from "../../src/base/storage/store.ts";
import { EMPTY_LEDGER, withAnswer, withCall, withError } from "../../src/models/quota.ts";
import { ration } from "../../src/models/rationing.ts";
import { takeSlot } from "../../src/models/slots.ts";

const NOON = Date.parse("2026-01-05T12:00:00-08:00");
const [HOUR, DAY] = [3600_000, 24 * 3600_000];
const SEVENTEEN = { loose: 17, packed: 3, atStop: 3 };
const TWO = { loose: 2, packed: 1, atStop: 1 };

const limitedTo = (limits) => withError(EMPTY_LEDGER, { cause: "throttled", message: "", limits }, NOON - HOUR);
const after = (calls, now, ledger = EMPTY_LEDGER) =>
  Array.from({ length: calls }).reduce((known) => withCall(known, { urgency: "stop", now }), ledger);
function allowed(ledger, urgency, size, { now = NOON, ...settings } = {}) {
  const demand = { urgency, now, settings: { ...DEFAULT_SETTINGS, ...settings }, auditAtStop: size.atStop };
  const calls = ration(ledger, demand, size);
  return calls.cause ?? calls;
}

test("with ample quota every slice keeps its own call", () => {
  for (const ledger of [EMPTY_LEDGER, limitedTo({ perMinute: 4000, perDay: 100_000 })])
    expect(["edit", "stop"].map((urgency) => allowed(ledger, urgency, SEVENTEEN))).toEqual([17, 17]);
});

test("at 15 calls a minute, edits are packed and then give way, and the Stop still has room", () => {
  const at = (calls, urgency) => allowed(after(calls, NOON, limitedTo({ perMinute: 15 })), urgency, SEVENTEEN);
  expect([at(0, "edit"), at(3, "edit"), at(6, "edit"), at(6, "stop")]).toEqual([3, 3, "gave-way", 3]);
  expect([at(0, "stop"), at(11, "stop"), at(15, "stop")]).toEqual([6, 2, 1]);
});

test("a limit is remembered the next day, and forgotten after a week", () => {
  const on = (days) => allowed(limitedTo({ perMinute: 15 }), "edit", SEVENTEEN, { now: NOON + days * DAY });
  expect([on(1), on(7)]).toEqual([3, 17]);
});

test("a larger rulebook keeps more of the day for its Stops", () => {
  const used = (calls, size) => allowed(after(calls, NOON - HOUR), "edit", size);
  expect([used(150, TWO), used(200, TWO), used(150, SEVENTEEN)]).toEqual([2, "gave-way", "gave-way"]);
  expect(allowed(after(200, NOON - HOUR), "stop", TWO)).toBe(1);
});

test("the free day is not presumed of a key that has outrun it, of another reviewer, or against the owner's word", () => {
  const busy = after(300, NOON - HOUR);
  expect([
    allowed(withAnswer(busy, NOON - HOUR), "edit", TWO),
    allowed(busy, "edit", TWO, { reviewer: "vertex" }),
    allowed(busy, "edit", TWO, { edit_calls_per_day: 0 }),
  ]).toEqual([2, 2, 2]);
});

test("a daily limit that an error named outranks the presumed one", () => {
  expect(allowed(after(4, NOON - HOUR, limitedTo({ perDay: 20 })), "edit", TWO)).toBe("gave-way");
});

test("a call waits for a free slot, until its time is up", async () => {
  const store = openStore(null);
  const take = (waitMs) => takeSlot(store, { most: 2, until: Date.now() + waitMs, signal: undefined });
  const [free] = [await take(60_000), await take(60_000)];
  expect(await take(20)).toBeNull();
  const waiting = take(60_000);
  free();
  expect(await waiting).toBeFunction();
});
