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
  "no-reviewer",
  "not-set-up",
  "bad-key",
  "quota",
  "throttled",
  "gave-way",
  "bad-model",
  "bad-request",
  "unavailable",
  "timeout",
  "unusable",
  "too-long",
  "dry-run",
] as const;
export type FailureCause = (typeof FAILURE_CAUSES)[number];

export interface Failure {
  cause: FailureCause;
  /** A sentence for the owner: what happened, and what to do. */
  message: string;
}

export type Reply<Answer> = { kind: "answered"; answer: Answer } | ({ kind: "failed" } & Failure);

/** How many calls a rule audit would take. */
export interface AuditSize {
  /** With one slice of the rulebook a call. */
  loose: number;
  /** With the slices packed together as closely as a model reads well. */
  packed: number;
  /** What the audit at this turn's Stop will take when it is packed. */
  atStop: number;
}

export interface Ask {
  /** Asks the model, through the cache and under the hook's deadline. Never throws. `signal` ends it sooner. */
  <Answer>(question: Question<Answer>, signal?: AbortSignal): Promise<Reply<Answer>>;
  /** The most calls that a rule audit may make now, or why it must make none. Absent where calls cost nothing. */
  ration?: (size: AuditSize) => number | Failure;
}
