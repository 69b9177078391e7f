import { dirname, join, resolve } from "node:path";
import { MARKER_FILE } from "../../base/files/names.ts";

/**
 * False only where `findProject` would find no marker. This is all that runs after an edit in most repositories, and
 * loading `node:fs` would be a fifth of its time. A `.git` that is a file may lead to an armed checkout elsewhere.
 */
export async function mayBeArmed(cwd: string): Promise<boolean> {
  for (let dir = resolve(cwd); ; dir = dirname(dir)) {
    for (const name of [MARKER_FILE, ".git"]) if (await Bun.file(join(dir, name)).exists()) return true;
    if (dir === dirname(dir)) return false;
  }
}
