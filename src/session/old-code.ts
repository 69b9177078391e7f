import type { SnapshotId } from "../evidence/changes/checkout.ts";
import { scanCheckout, type Workspace } from "./workspace.ts";

/** Tells code that was in the repository before the turn. The tree is scanned only once there is code to ask about. */
export function oldCodeTest(workspace: Workspace, planDir: string | null, snapshot: SnapshotId | null) {
  async function look() {
    const checkout = await scanCheckout(workspace, planDir);
    const sinceStart = snapshot === null ? null : await checkout.changesSince(snapshot);
    const changes = sinceStart ?? (await checkout.changesFrom({ commit: checkout.head, time: null }));
    return { root: workspace.root, paths: checkout.paths(), changes };
  }
  let looked: ReturnType<typeof look> | undefined;
  return async (code: string, near: string): Promise<boolean> => {
    const { stoodBefore } = await import("../evidence/changes/old-code.ts");
    looked ??= look();
    return looked.then((search) => stoodBefore(search, code, near)).catch(() => false);
  };
}
