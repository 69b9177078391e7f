import { posix } from "node:path";
import { fileTypeOf } from "../../base/files/file-types.ts";

/** Code, and the templates and configuration that can wire it up. Prose that names a function does not call it. */
const mayCallCode = (path: string): boolean =>
  !/^(?:prose|style|schema)$/.test(fileTypeOf(path) ?? "prose") || /(?:Make|Docker|Proc|Rake)file$/.test(path);
const NOT_WRITTEN_BY_HAND = /(?:^|\/)(?:node_modules|vendor)\/|[.-]lock\.\w+$|\.min\.js$/;

export const isWorthSearching = (path: string): boolean => mayCallCode(path) && !NOT_WRITTEN_BY_HAND.test(path);

/**
 * The files worth searching, likeliest first: the changed ones, then outwards from the folders of the definitions.
 * It is lazy, because most searches end among the changed files.
 */
export function* searchOrder(
  changed: readonly string[],
  definedIn: readonly string[],
  paths: readonly string[],
): Generator<string> {
  const first = new Set([...definedIn, ...changed]);
  yield* [...first].filter(isWorthSearching);

  const stepsUp = new Map<string, number>();
  for (const path of definedIn) {
    for (let steps = 0, folder = path; folder !== "."; steps++) {
      folder = posix.dirname(folder);
      stepsUp.set(folder, Math.min(steps, stepsUp.get(folder) ?? steps));
    }
  }
  // Entry points and route tables sit in the folders above, so a step down counts for more than a step up.
  const distances = new Map(stepsUp);
  const distanceOf = (folder: string): number =>
    distances.getOrInsertComputed(folder, () => (folder === "." ? 0 : distanceOf(folderOf(folder)) + 4));
  const rings: string[][] = [];
  for (const path of paths) {
    const distance = distanceOf(folderOf(path));
    rings[distance] ??= [];
    rings[distance].push(path);
  }
  for (const ring of rings) for (const path of ring ?? []) if (!first.has(path)) yield path;
}

const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0)) || ".";
