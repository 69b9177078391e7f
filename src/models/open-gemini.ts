import * as z from "zod/mini";
import type { Settings } from "../base/settings/table.ts";
import type { Store } from "../base/storage/store.ts";
import { digest } from "../base/text/digest.ts";
import type { Ask, Failure, Question, Reply } from "./ask.ts";
import type { Generated, Request } from "./backends/gemini.ts";
import type { Urgency } from "./quota.ts";
import { send } from "./send.ts";
import { NO_KEY } from "./sort-error.ts";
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
    const sending = { key, settings, store, urgency, deadline, isVital: question.kind !== "rules" };
    const result = await send(request, { ...sending, onCall: () => usage.calls++ }, signal);
    if ("cause" in result) return { kind: "failed", cause: result.cause, message: result.message };
    usage.tokens_in += result.tokensIn;
    usage.tokens_out += result.tokensOut;
    const parsed = parseAnswer(question, result.text);
    if (result.ending !== "STOP" || !parsed.success) return { kind: "failed", ...unusable(result) };
    answers.set(cacheKey, JSON.stringify(parsed.data));
    return { kind: "answered", answer: parsed.data };
  }

  return { ask, usage: () => ({ ...usage, cached: cacheHits > 0 && usage.calls === 0 }) };
}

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
