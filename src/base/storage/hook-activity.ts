import * as z from "zod/mini";
import type { Store } from "./store.ts";

const activity = (store: Store) => store.table("hook-activity", z.record(z.string(), z.number()));

export function recordHookRun(store: Store, root: string, event: string, time: number): void {
  activity(store).update(root, (known) => ({ ...known, [event]: time }));
}

/** When each event last reached overseer in a project, in epoch milliseconds. Edits count only while it is armed. */
export const lastHookRuns = (store: Store, root: string): Record<string, number> => activity(store).get(root) ?? {};
