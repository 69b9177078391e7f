import * as z from "zod/mini";
import type { Settings } from "../base/settings/table.ts";
import type { Store } from "../base/storage/store.ts";
import { digest } from "../base/text/digest.ts";
import type { Ask, AuditSize, Failure, Question, Reply } from "./ask.ts";
import { type Generated, type Request, titleOf } from "./backend.ts";
import { openLedger, serviceOf, type Urgency } from "./quota.ts";
import { ration } from "./rationing.ts";
import { REVIEWERS, whyNotReady } from "./reviewers.ts";
import { send } from "./send.ts";
import { wireSchema } from "./wire-schema.ts";

export interface ReviewerOptions {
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

export interface Reviewer {
  ask: Ask;
  usage(): Usage;
}

export function openReviewer({ key, settings, store, urgency, deadline, dryRun }: ReviewerOptions): Reviewer {
  const answers = store.table("answers", z.string());
  const usage = { model: null as string | null, calls: 0, tokens_in: 0, tokens_out: 0 };
  const connection = { key, settings };
  const { mostCallsPerAudit = Number.POSITIVE_INFINITY } = REVIEWERS[settings.reviewer];
  const lack = whyNotReady(connection);
  let cacheHits = 0;
  let auditAtStop = 1;

  async function ask<Answer>(question: Question<Answer>, signal?: AbortSignal): Promise<Reply<Answer>> {
    const isMainReview = question.kind === "review" && urgency !== "edit";
    const model = (isMainReview && settings.model_stop) || settings.model;
    const { instructions, prompt } = question;
    const request = { model, instructions, prompt, schema: wireSchema(question.schema) };
    if (dryRun) {
      dryRun(question.kind, request);
      return { kind: "failed", cause: "dry-run", message: "Nothing was sent." };
    }
    if (lack) return { kind: "failed", ...lack };
    if (isMainReview || usage.model === null) usage.model = model;

    const cacheKey = digest(serviceOf(connection), JSON.stringify(request));
    const known = parseAnswer(question, answers.get(cacheKey));
    if (known.success) {
      cacheHits++;
      return { kind: "answered", answer: known.data };
    }
    const sending = { connection, store, urgency, deadline, auditAtStop, isVital: question.kind !== "rules" };
    const result = await send(request, { ...sending, onCall: () => usage.calls++ }, signal);
    if ("cause" in result) return { kind: "failed", cause: result.cause, message: result.message };
    usage.tokens_in += result.tokensIn;
    usage.tokens_out += result.tokensOut;
    const parsed = parseAnswer(question, result.text);
    if (result.cutOff !== null || !parsed.success) return { kind: "failed", ...unusable(titleOf(connection), result) };
    answers.set(cacheKey, JSON.stringify(parsed.data));
    return { kind: "answered", answer: parsed.data };
  }

  ask.ration = (size: AuditSize): number | Failure => {
    if (lack && !dryRun) return lack;
    auditAtStop = size.atStop;
    const ledger = openLedger(store, connection, settings.model).read();
    const calls = ration(ledger, { urgency, now: Date.now(), settings, auditAtStop }, size);
    return typeof calls === "number" ? Math.min(calls, mostCallsPerAudit) : calls;
  };

  return { ask, usage: () => ({ ...usage, cached: cacheHits > 0 && usage.calls === 0 }) };
}

function unusable(title: string, { cutOff, text }: Generated): Failure {
  const why = cutOff ?? (text.trim() === "" ? "it was empty" : "not the shape asked for");
  return {
    cause: "unusable",
    message: `${title}'s answer could not be used (${why}). If this repeats, try another \`model\`.`,
  };
}

function parseAnswer<Answer>(question: Question<Answer>, text: string | undefined) {
  try {
    return question.schema.safeParse(JSON.parse(text ?? ""));
  } catch {
    return { success: false } as const;
  }
}
