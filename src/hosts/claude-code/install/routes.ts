import * as z from "zod/mini";
import { type Env, findPlaces } from "../../../base/settings/places.ts";
import type { Store } from "../../../base/storage/store.ts";
import { digest } from "../../../base/text/digest.ts";
import { enabledPlugins } from "../plugins.ts";
import { PLUGIN_ID } from "./plugin-id.ts";

export interface Delivery {
  event: string;
  rawPayload: string;
  sessionId: string;
  env: Env;
  store: Store;
}

const routeSchema = z.enum(["settings", "plugin"]);
const ledgerSchema = z.object({
  /** Events that one route has taken, and whose twin from the other route has not come. */
  claims: z.array(z.object({ id: z.string(), route: routeSchema, time: z.number() })),
  /** Whether the plugin's process came the last time that it was due. */
  pluginRuns: z.boolean(),
});

/** Claude Code starts both processes together, so a twin that has not come by now never will. */
const TWIN_MS = 20_000;
const WAIT_FOR_PLUGIN_MS = 2000;
const POLL_MS = 5;

/**
 * With the hooks in settings.json and in the plugin, Claude Code starts two processes for each event. The first to claim
 * the event handles it, so a route that is broken loses nothing. Only the plugin's process holds the plugin's key, so the
 * other gives it a head start for as long as it keeps coming.
 */
export function isOtherRoutesTurn({ event, rawPayload, sessionId, env, store }: Delivery): boolean {
  const ledgers = store.table("routes", ledgerSchema);
  const route = env.CLAUDE_PLUGIN_ROOT ? "plugin" : "settings";
  const id = digest(event, rawPayload);
  const live = (ledger?: z.infer<typeof ledgerSchema>) =>
    (ledger?.claims ?? []).filter((claim) => Date.now() - claim.time < TWIN_MS);
  const isTwin = (claim: { id: string; route: string }) => claim.id === id && claim.route !== route;

  if (route === "settings" && (ledgers.get(sessionId)?.pluginRuns ?? isPluginEnabled(env)) && store.isDurable()) {
    const deadline = Date.now() + WAIT_FOR_PLUGIN_MS;
    while (!live(ledgers.get(sessionId)).some(isTwin) && Date.now() < deadline) Bun.sleepSync(POLL_MS);
  }

  let taken = false;
  ledgers.update(sessionId, (ledger) => {
    const claims = live(ledger);
    const twin = claims.findIndex(isTwin);
    taken = twin >= 0;
    return {
      claims: taken ? claims.toSpliced(twin, 1) : [...claims, { id, route, time: Date.now() }],
      pluginRuns: route === "plugin" || taken,
    };
  });
  return taken;
}

const isPluginEnabled = (env: Env) =>
  enabledPlugins({ claudeDir: findPlaces(env).claudeDir, projectDir: env.CLAUDE_PROJECT_DIR }).includes(PLUGIN_ID);
