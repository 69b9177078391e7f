import { loadConfiguration } from "../../base/settings/load.ts";
import { printable } from "../../base/text/printable.ts";
import { titleOf } from "../../models/backend.ts";
import { listModels } from "../../models/list-models.ts";
import type { Invocation } from "./invocation.ts";

/** Standard output holds the ids and nothing else, one a line. */
export async function showModels({ env, terminal }: Invocation): Promise<void> {
  const { key, settings } = loadConfiguration(env);
  const ids = await listModels({ key: key?.value ?? null, settings });
  if (ids.length === 0) throw new Error(`${titleOf({ settings })} lists no model that can be used.`);
  terminal.print(ids.map(printable).join("\n"));
  // Claude Code also takes full ids, which it cannot list.
  if (settings.reviewer === "claude") return;
  for (const setting of ["model", "model_stop"] as const) {
    const chosen = settings[setting];
    if (chosen && ![chosen, chosen.replace(/^models\//, ""), `${chosen}:latest`].some((id) => ids.includes(id)))
      terminal.warn(`${setting} is set to ${chosen}, which is not in this list.`);
  }
}
