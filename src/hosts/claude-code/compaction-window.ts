import * as z from "zod/mini";
import type { Env } from "../../base/settings/places.ts";
import { type SettingsScope, settingValues } from "./settings-files.ts";

const tokens = z.coerce.number().check(z.positive());
const perModel = z.record(z.string(), z.object({ autoCompactWindow: z.optional(z.unknown()) }));

/** The window that the owner has given Claude Code for compacting. Null where it is left at "auto". */
export function configuredCompactionWindow(model: string, env: Env, scope: SettingsScope): number | null {
  const forModel = settingValues(scope, "modelSettings").map((value) => {
    const models = perModel.safeParse(value).data;
    return (models?.[model] ?? models?.[model.replace(/\[1m]$/, "")])?.autoCompactWindow;
  });
  const given = [...settingValues(scope, "autoCompactWindow"), ...forModel, env.CLAUDE_CODE_AUTO_COMPACT_WINDOW];
  return tokens.safeParse(given.findLast(Boolean)).data ?? null;
}
