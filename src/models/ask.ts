import type * as z from "zod/mini";

/** One narrow question. Everything in it has been masked already. */
export interface Question<Answer> {
  kind: "review" | "rules" | "closing" | "question";
  /** The system instruction: fixed text, with nothing from a repository in it. */
  instructions: string;
  /** The material, each part inside `fence`. */
  prompt: string;
  /** Sent as the response schema. The model writes fields in this order, so evidence goes before the verdict. */
  schema: z.ZodMiniType<Answer>;
}

export const FAILURE_CAUSES = [
  "no-key",
  "bad-key",
  "quota",
  "throttled",
  "gave-way",
  "bad-model",
  "bad-request",
  "unavailable",
  "timeout",
  "unusable",
  "dry-run",
] as const;
export type FailureCause = (typeof FAILURE_CAUSES)[number];

export interface Failure {
  cause: FailureCause;
  /** A sentence for the owner: what happened, and what to do. */
  message: string;
}

export type Reply<Answer> = { kind: "answered"; answer: Answer } | ({ kind: "failed" } & Failure);

/** Asks the model, through the cache and under the hook's deadline. Never throws. `signal` ends it sooner. */
export type Ask = <Answer>(question: Question<Answer>, signal?: AbortSignal) => Promise<Reply<Answer>>;
