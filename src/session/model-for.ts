import { type Known, known, unavailable } from "../base/errors/known.ts";
import { keyFor } from "../base/settings/keys.ts";
import { openReviewer, type Reviewer, type ReviewerOptions } from "../models/open-reviewer.ts";
import { whyNotReady } from "../models/reviewers.ts";
import type { Model } from "../review/review.ts";
import type { Workspace } from "./workspace.ts";

/** The model, with a workspace's key and its share of the quota. `settings` are the turn's, which may not be today's. */
export function modelFor(
  { configuration, store }: Workspace,
  options: Omit<ReviewerOptions, "key" | "store">,
): { model: Known<Model>; usage: Reviewer["usage"] } {
  const key = keyFor(configuration.keys, options.settings)?.value ?? null;
  const { ask, usage } = openReviewer({ ...options, key, store });
  const lack = options.dryRun ? null : whyNotReady({ key, settings: options.settings });
  if (lack?.cause === "no-key") return { model: unavailable(lack.message), usage };
  return { model: lack?.cause === "no-reviewer" ? unavailable("") : known({ ask, memory: store }), usage };
}
