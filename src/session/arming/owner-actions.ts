import * as z from "zod/mini";
import type { Env } from "../../base/settings/places.ts";
import type { Store } from "../../base/storage/store.ts";

/**
 * A turn is judged by the marker and the excusals that it started with, because the agent can change both. What is
 * recorded here was plainly the owner's doing, and takes effect at once.
 */
const disarmings = (store: Store) => store.table("owner-disarmed", z.number());
const excusals = (store: Store) => store.table("owner-excused", z.array(z.string()));

/** Claude Code sets this variable for everything that it starts, the agent's shell included. */
export const isOutsideClaude = (env: Env): boolean => !env.CLAUDECODE;

export function recordOwnerDisarm(store: Store, marker: string): void {
  disarmings(store).set(marker, Date.now());
}

export function ownerDisarmedSince(store: Store, marker: string, time: number): boolean {
  return (disarmings(store).get(marker) ?? 0) >= time;
}

export function recordOwnerExcusal(store: Store, root: string, hashes: string[], excused: boolean): void {
  excusals(store).update(root, (known = []) => [
    ...known.filter((hash) => !hashes.includes(hash)),
    ...(excused ? hashes : []),
  ]);
}

export const ownerExcusals = (store: Store, root: string): string[] => excusals(store).get(root) ?? [];
