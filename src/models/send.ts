import { setTimeout as sleep } from "node:timers/promises";
import type { Settings } from "../base/settings/table.ts";
import type { Store } from "../base/storage/store.ts";
import { digest } from "../base/text/digest.ts";
import type { Failure } from "./ask.ts";
import type { Generated, Request } from "./backends/gemini.ts";
import {
  EDITS_THROTTLED,
  EMPTY_LEDGER,
  type Ledger,
  ledgers,
  refusal,
  type Urgency,
  withCall,
  withError,
  withoutPause,
  withReviewGivenUp,
  withStall,
} from "./quota.ts";
import { planRetry } from "./retry.ts";
import { sortError } from "./sort-error.ts";

interface Sending {
  key: string;
  settings: Settings;
  store: Store;
  urgency: Urgency;
  deadline: number;
  /** It is one of the two calls without which a Stop is not reviewed. */
  isVital: boolean;
  onCall(): void;
}

const TIMED_OUT: Failure = {
  cause: "timeout",
  message: "Gemini did not answer in time. If this repeats, raise `timeout_ms` or choose a faster `model`.",
};

/** Gets one request answered, within the quota that all hooks share, and with retries. `outer` ends it sooner. */
export async function send(request: Request, sending: Sending, outer?: AbortSignal): Promise<Generated | Failure> {
  const { key, settings, store, urgency, deadline, isVital, onCall } = sending;
  let endsAt = Math.min(deadline, Date.now() + settings.timeout_ms);
  const account = digest(key, settings.base_url, request.model);
  const record = (change: (ledger: Ledger) => Ledger) =>
    ledgers(store).update(account, (ledger = EMPTY_LEDGER) => change(ledger));

  for (let attempt = 1; Date.now() < endsAt && !outer?.aborted; attempt++) {
    const admission = { urgency, now: Date.now(), editCallsPerDay: settings.edit_calls_per_day };
    let refused = null as Failure | null;
    const admitted = record((ledger) => {
      refused = refusal(ledger, admission);
      return refused ? ledger : withCall(ledger, admission);
    });
    if (refused) return refused;
    const timeout = AbortSignal.timeout(Math.max(0, endsAt - Date.now()));
    const signal = outer ? AbortSignal.any([timeout, outer]) : timeout;
    try {
      const { callModel } = await import("./backends/gemini.ts");
      onCall();
      const generated = await callModel({ key, baseUrl: settings.base_url }, request, signal);
      if (admitted.pause) record(withoutPause);
      return generated;
    } catch (thrown) {
      if (timeout.aborted) record((ledger) => withStall(ledger, Date.now()));
      if (signal.aborted) break;
      const error = sortError(thrown, request.model, key);
      const ledger = record((known) => withError(known, error, Date.now()));
      // A cause of its own, so that the owner still hears when the same limit costs a Stop something.
      if (urgency === "edit" && error.cause === "throttled") return EDITS_THROTTLED;
      const retry = planRetry(error, ledger, { isVital, attempt, now: Date.now(), endsAt, deadline });
      if (retry === null) {
        if (isVital && urgency === "stop") record((known) => withReviewGivenUp(known, error, Date.now()));
        return error;
      }
      endsAt = retry.endsAt;
      await sleep(retry.waitMs, undefined, { signal: outer }).catch(() => {});
    }
  }
  return TIMED_OUT;
}
