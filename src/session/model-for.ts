import { type Known, known, unavailable } from "../base/errors/known.ts";
import { type Gemini, type GeminiOptions, openGemini } from "../models/open-gemini.ts";
import { whyNotReady } from "../models/reviewers.ts";
import type { Model } from "../review/review.ts";
import type { Workspace } from "./workspace.ts";

/** The model, with a workspace's key and its share of the quota. `settings` are the turn's, which may not be today's. */
export function modelFor(
  { configuration, store }: Workspace,
  options: Omit<GeminiOptions, "key" | "store">,
): { model: Known<Model>; usage: Gemini["usage"] } {
  const key = configuration.key?.value ?? null;
  const { ask, usage } = openGemini({ ...options, key, store });
  const lack = options.dryRun ? null : whyNotReady({ key, settings: options.settings });
  if (lack?.cause === "no-key") return { model: unavailable(lack.message), usage };
  return { model: lack?.cause === "no-reviewer" ? unavailable("") : known({ ask, memory: store }), usage };
}
