import { type Connection, titleOf } from "./backend.ts";
import { REVIEWERS, whyNotReady } from "./reviewers.ts";

/** The ids of the models that the reviewer can answer with. Throws with a message for the owner. */
export async function listModels({ key, settings }: Connection): Promise<string[]> {
  // The list is how an owner finds a model, so it must not need one.
  const lack = whyNotReady({ key, settings: { ...settings, model: "any" } });
  if (lack?.cause === "no-key") throw new Error("There is no Gemini key. Run `overseer --set-key`.");
  if (lack) throw new Error(lack.message);
  const { load } = REVIEWERS[settings.reviewer];
  const signal = AbortSignal.timeout(settings.timeout_ms);
  const ids = await (await load()).listModels({ key, settings }, signal);
  if (Array.isArray(ids)) return ids;
  throw new Error(signal.aborted ? `${titleOf({ settings })} did not answer in time.` : ids.message);
}
