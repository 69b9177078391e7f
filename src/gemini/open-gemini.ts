import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import type { Settings } from "../settings/table.ts";
import type { Store } from "../storage/store.ts";
import { digest } from "../text/digest.ts";
import type { Ask, Failure, Question, Reply } from "./ask.ts";
import type { Generated, Request } from "./call-model.ts";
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
import { NO_KEY, sortError } from "./sort-error.ts";
import { wireSchema } from "./wire-schema.ts";

export interface GeminiOptions {
  key: string | null;
  settings: Settings;
  store: Store;
  urgency: Urgency;
  /** Epoch milliseconds by which every call has ended. */
  deadline: number;
  /** Given each request in place of sending it. */
  dryRun?: ((kind: string, request: Request) => void) | undefined;
}

/** What the calls so far have cost, under the names that the log uses. */
export interface Usage {
  model: string | null;
  calls: number;
  tokens_in: number;
  tokens_out: number;
  /** Some answer came from the cache, and none had to be asked for. */
  cached: boolean;
}

export interface Gemini {
  ask: Ask;
  usage(): Usage;
}

export function openGemini({ key, settings, store, urgency, deadline, dryRun }: GeminiOptions): Gemini {
  const answers = store.table("answers", z.string());
  const usage = { model: null as string | null, calls: 0, tokens_in: 0, tokens_out: 0 };
  let cacheHits = 0;

  async function ask<Answer>(question: Question<Answer>, signal?: AbortSignal): Promise<Reply<Answer>> {
    const isMainReview = question.kind === "review" && urgency !== "edit";
    const model = (isMainReview && settings.model_stop) || settings.model;
    const { instructions, prompt } = question;
    const request = { model, instructions, prompt, schema: wireSchema(question.schema) };
    if (dryRun) {
      dryRun(question.kind, request);
      return { kind: "failed", cause: "dry-run", message: "Nothing was sent." };
    }
    if (key === null) return { kind: "failed", ...NO_KEY };
    if (isMainReview || usage.model === null) usage.model = model;

    const cacheKey = digest(settings.base_url, JSON.stringify(request));
    const known = parseAnswer(question, answers.get(cacheKey));
    if (known.success) {
      cacheHits++;
      return { kind: "answered", answer: known.data };
    }
    const result = await send(key, request, question.kind !== "rules", signal);
    if ("cause" in result) return { kind: "failed", cause: result.cause, message: result.message };
    const parsed = parseAnswer(question, result.text);
    if (result.ending !== "STOP" || !parsed.success) return { kind: "failed", ...unusable(result) };
    answers.set(cacheKey, JSON.stringify(parsed.data));
    return { kind: "answered", answer: parsed.data };
  }

  /** `isVital`: it is one of the two calls without which a Stop is not reviewed. */
  async function send(apiKey: string, request: Request, isVital: boolean, outer?: AbortSignal) {
    let endsAt = Math.min(deadline, Date.now() + settings.timeout_ms);
    const account = digest(apiKey, settings.base_url, request.model);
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
        const { callModel } = await import("./call-model.ts");
        usage.calls++;
        const generated = await callModel({ key: apiKey, baseUrl: settings.base_url }, request, signal);
        usage.tokens_in += generated.tokensIn;
        usage.tokens_out += generated.tokensOut;
        if (admitted.pause) record(withoutPause);
        return generated;
      } catch (thrown) {
        if (timeout.aborted) record((ledger) => withStall(ledger, Date.now()));
        if (signal.aborted) break;
        const error = sortError(thrown, request.model, apiKey);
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

  return { ask, usage: () => ({ ...usage, cached: cacheHits > 0 && usage.calls === 0 }) };
}

const TIMED_OUT: Failure = {
  cause: "timeout",
  message: "Gemini did not answer in time. If this repeats, raise `timeout_ms` or choose a faster `model`.",
};

const unusable = ({ ending }: Generated): Failure => ({
  cause: "unusable",
  message: `Gemini's answer could not be used (${ending === "STOP" ? "not the shape asked for" : ending}). If this repeats, try another \`model\`.`,
});

function parseAnswer<Answer>(question: Question<Answer>, text: string | undefined) {
  try {
    return question.schema.safeParse(JSON.parse(text ?? ""));
  } catch {
    return { success: false } as const;
  }
}
