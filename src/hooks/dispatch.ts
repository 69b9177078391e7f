import { orElse } from "../base/errors/cannot-check.ts";
import { findPlaces } from "../base/settings/places.ts";
import { recordHookRun } from "../base/storage/hook-activity.ts";
import { openStore } from "../base/storage/store.ts";
import type { HookOutput } from "../hosts/claude-code/hook-output.ts";
import { isOtherRoutesTurn } from "../hosts/claude-code/install/routes.ts";
import { parsePayload } from "../hosts/claude-code/payloads.ts";
import type { Hook } from "./hook.ts";

type Arrival = Pick<Hook, "project" | "env" | "startedAt" | "deadline" | "extendBy" | "headStart">;

export async function dispatch(rawPayload: string, value: unknown, arrival: Arrival): Promise<HookOutput> {
  const payload = parsePayload(value);
  if (payload === null) return {};
  const { event, sessionId } = payload;
  const { env, project } = arrival;
  const store = openStore(findPlaces(env).cacheDir);
  if (isOtherRoutesTurn({ event, rawPayload, sessionId, env, store })) return {};
  recordHookRun(store, project.root, event, Date.now());

  if ("edit" in payload) {
    const { noteSmallEdit } = await import("./small-edit.ts");
    // The full handler meets the same fault, and tells the owner.
    if (orElse(() => noteSmallEdit(payload, project, store), false)) return {};
  }
  return (await import("./handle-event.ts")).handleEvent({ ...arrival, payload, store });
}
