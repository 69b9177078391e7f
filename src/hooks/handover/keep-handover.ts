import { lstatSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { orElse, reasonOf } from "../../base/errors/cannot-check.ts";
import { HANDOVER_FILE } from "../../base/files/names.ts";
import { readText } from "../../base/files/read.ts";
import { keepingDirectoryTime, replaceFile } from "../../base/files/write.ts";
import type { Store } from "../../base/storage/store.ts";
import { HANDOVER_TITLE } from "./handover.ts";

/** A session's own copy, because two sessions can share a plan and a session can have none. */
const handovers = (store: Store) => store.table("handovers", z.string());

/** Returns why the file beside the plan was not written, or null. */
export function keepHandover(store: Store, id: string, planDir: string | null, text: string): string | null {
  handovers(store).set(id, text);
  if (planDir === null) return null;
  const path = join(planDir, HANDOVER_FILE);
  try {
    const existing = lstatSync(path, { throwIfNoEntry: false });
    if (existing && !(existing.isFile() && readText(path)?.startsWith(HANDOVER_TITLE)))
      return `${path} is not overseer's, so it was left as it is. The agent still gets the handover.`;
    keepingDirectoryTime(path, () => replaceFile(path, text));
    return null;
  } catch (error) {
    return `${path} could not be written: ${reasonOf(error)}`;
  }
}

export const recallHandover = (store: Store, id: string, planDir: string | null): string | null =>
  handovers(store).get(id) ?? (planDir && orElse(() => readText(join(planDir, HANDOVER_FILE)), null));
