import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "../base/storage/store.ts";
import type { Failure } from "./ask.ts";
import { type Connection, type Generated, type Request, titleOf } from "./backend.ts";
import { openLedger, type Urgency, withAnswer, withCall, withError, withReviewGivenUp, withStall } from "./quota.ts";
import { EDITS_THROTTLED, refusal } from "./rationing.ts";
import { planRetry } from "./retry.ts";
import { REVIEWERS } from "./reviewers.ts";
import { takeSlot } from "./slots.ts";

interface Sending {
  connection: Connection;
  store: Store;
  urgency: Urgency;
  deadline: number;
  /** It is one of the two calls without which a Stop is not reviewed. */
  isVital: boolean;
  /** The calls that the rule audit at Stop needs. */
  auditAtStop: number;
  onCall(): void;
}

const timedOut = (connection: Connection): Failure => ({
  cause: "timeout",
  message: `${titleOf(connection)} did not answer in time. If this repeats, raise \`timeout_ms\` or choose a faster \`model\`.`,
});

/** Gets one request answered, within the quota that all hooks share, and with retries. `outer` ends it sooner. */
export async function send(request: Request, sending: Sending, outer?: AbortSignal): Promise<Generated | Failure> {
  const { connection, store, deadline, isVital } = sending;
  const { mostAtOnce } = REVIEWERS[connection.settings.reviewer];
  if (mostAtOnce === undefined) return sendWithRetries(request, sending, outer);
  // The rulebook's many calls leave one slot to the review.
  const free = await takeSlot(store, { most: mostAtOnce - (isVital ? 0 : 1), until: deadline, signal: outer });
  return free ? sendWithRetries(request, sending, outer).finally(free) : timedOut(connection);
}

async function sendWithRetries(request: Request, sending: Sending, outer?: AbortSignal): Promise<Generated | Failure> {
  const { connection, store, urgency, deadline, isVital, auditAtStop, onCall } = sending;
  const { settings } = connection;
  const { update } = openLedger(store, connection, request.model);
  let endsAt = Math.min(deadline, Date.now() + settings.timeout_ms);

  for (let attempt = 1; Date.now() < endsAt && !outer?.aborted; attempt++) {
    const demand = { urgency, now: Date.now(), settings, auditAtStop };
    let refused = null as Failure | null;
    const admitted = update((ledger) => {
      refused = refusal(ledger, demand);
      return refused ? ledger : withCall(ledger, demand);
    });
    if (refused) return refused;

    const backend = await REVIEWERS[settings.reviewer].load();
    const timeout = AbortSignal.timeout(Math.max(0, endsAt - Date.now()));
    const signal = outer ? AbortSignal.any([timeout, outer]) : timeout;
    if (signal.aborted) break;
    onCall();
    // Fetching Google Cloud credentials does not heed the signal, so the wait is ended here as well.
    const aborted = once(signal, "abort").then(() => timedOut(connection));
    const result = await Promise.race([backend.generate(connection, request, signal), aborted]);
    if (!("cause" in result)) {
      if (!Bun.deepEquals(admitted, withAnswer(admitted, demand.now))) update((known) => withAnswer(known, demand.now));
      return result;
    }
    if (timeout.aborted) update((ledger) => withStall(ledger, Date.now()));
    if (signal.aborted) break;

    const ledger = update((known) => withError(known, result, Date.now()));
    // This has a cause of its own, so that the owner still hears when the same limit costs a Stop something.
    if (urgency === "edit" && result.cause === "throttled") return EDITS_THROTTLED;
    const retry = planRetry(result, ledger, { isVital, attempt, now: Date.now(), endsAt, deadline });
    if (retry === null) {
      if (isVital && urgency === "stop") update((known) => withReviewGivenUp(known, result, Date.now()));
      return result;
    }
    endsAt = retry.endsAt;
    await sleep(retry.waitMs, undefined, { signal: outer }).catch(() => {});
  }
  return timedOut(connection);
}
