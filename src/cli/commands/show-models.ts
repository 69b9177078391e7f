import { loadConfiguration } from "../../base/settings/load.ts";
import { listModels } from "../../models/list-models.ts";
import type { Invocation } from "./invocation.ts";

/** Standard output holds the ids and nothing else, one a line. */
export async function showModels({ env, terminal }: Invocation): Promise<void> {
  const configuration = loadConfiguration(env);
  const ids = await listModels(configuration);
  if (ids.length === 0) throw new Error("Gemini lists no model that this key can generate with.");
  terminal.print(ids.join("\n"));
  for (const setting of ["model", "model_stop"] as const) {
    const chosen = configuration.settings[setting];
    if (chosen !== null && !ids.includes(chosen.replace(/^models\//, "")))
      terminal.warn(`${setting} is set to ${chosen}, which is not in this list.`);
  }
}
