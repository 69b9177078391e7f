import * as z from "zod/mini";
import { openStore, type Store } from "../base/storage/store.ts";
import type { Failure } from "./ask.ts";
import type { Connection } from "./backend.ts";
import { openReviewer } from "./open-reviewer.ts";
import { openLedger, withoutLimits } from "./quota.ts";

/**
 * Makes one small call, with nothing of the owner's in it and past the cache. Null when it was answered. What was known
 * of the key's limits is then forgotten, since an owner who tries a reviewer may just have had them lifted.
 */
export async function tryReviewer(connection: Connection, store: Store): Promise<Failure | null> {
  const { settings } = connection;
  const deadline = Date.now() + settings.timeout_ms;
  const { ask } = openReviewer({ ...connection, store: openStore(null), urgency: "owner", deadline });
  const reply = await ask({
    kind: "question",
    instructions: "This call only shows that you can be reached. Answer in the shape asked for.",
    prompt: "Set answered to true.",
    schema: z.object({ answered: z.boolean() }),
  });
  if (reply.kind === "failed") return reply;
  for (const model of [settings.model, settings.model_stop ?? settings.model])
    openLedger(store, connection, model).update(withoutLimits);
  return null;
}
