import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod/mini";
import { orElse } from "../base/errors/cannot-check.ts";
import type { Store } from "../base/storage/store.ts";

const POLL_MS = 100;
const holders = z.array(z.object({ id: z.string(), pid: z.number(), until: z.number() }));

/**
 * Waits until fewer than `most` calls are running in all hook processes together, and gives the function that frees
 * the slot. Null when `until` or the signal comes first. The slot of a process that was killed is free at once.
 */
export async function takeSlot(
  store: Store,
  { most, until, signal }: { most: number; until: number; signal: AbortSignal | undefined },
): Promise<(() => void) | null> {
  const table = store.table("running", holders);
  const mine = { id: crypto.randomUUID(), pid: process.pid, until };
  while (Date.now() < until && !signal?.aborted) {
    const running = table.update("calls", (all = []) => {
      const live = all.filter(
        (holder) => Date.now() < holder.until && orElse(() => process.kill(holder.pid, 0), false),
      );
      return live.length < most ? [...live, mine] : live;
    });
    if (running.includes(mine))
      return () => table.update("calls", (all = []) => all.filter(({ id }) => id !== mine.id));
    await sleep(POLL_MS);
  }
  return null;
}
