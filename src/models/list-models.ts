import type { Configuration } from "../base/settings/load.ts";
import { connect } from "./backends/gemini.ts";
import { sortError } from "./sort-error.ts";

/** The ids of the models that the key can generate with. Throws with a message for the owner. */
export async function listModels({ key, settings }: Configuration): Promise<string[]> {
  if (key === null) throw new Error("There is no Gemini key. Run `overseer --set-key`.");
  const abortSignal = AbortSignal.timeout(settings.timeout_ms);
  const ids: string[] = [];
  try {
    const pages = await connect({ key: key.value, baseUrl: settings.base_url }).models.list({
      config: { abortSignal },
    });
    for await (const { name, supportedActions } of pages) {
      if (name && supportedActions?.includes("generateContent")) ids.push(name.replace(/^models\//, ""));
    }
    return ids;
  } catch (error) {
    if (abortSignal.aborted) throw new Error("Gemini did not answer in time.");
    throw new Error(sortError(error, "a model list", key.value).message);
  }
}
