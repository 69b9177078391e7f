import { posix } from "node:path";
import type { Delivery } from "../../evidence/changes/checkout.ts";
import { addedLines, type FileChange } from "../../evidence/changes/file-change.ts";
import { languageOf } from "../../evidence/languages.ts";

export interface Work {
  changes: readonly FileChange[];
  delivery: Delivery;
  turnPaths: readonly string[];
}

const MOST_UNTRACKED = 200;
const IMPORT =
  /^\s*(?:import|from|export .* from|\} from|(?:pub )?mod|use|require|include|#include)|\b(?:require|import)\(/;

/** Untracked files that committed code imports, so that the commit cannot work without them. */
export function importedButUntracked({ delivery, changes, turnPaths }: Work): { path: string; by: string }[] {
  const pending = new Set([...delivery.uncommitted, ...delivery.untracked]);
  const own = new Set(turnPaths);
  const imports = changes
    .filter(({ path }) => !pending.has(path) && (own.size === 0 || own.has(path)))
    .flatMap((change) => addedLines(change).map(({ text }) => ({ by: change.path, text: text.slice(0, 300) })))
    .filter(({ text }) => IMPORT.test(text));
  return delivery.untracked
    .filter(languageOf)
    .slice(0, MOST_UNTRACKED)
    .flatMap((path) => {
      const found = imports.find(({ by, text }) => languageOf(by) === languageOf(path) && namesFile(text, by, path));
      return found ? [{ path, by: found.by }] : [];
    });
}

function namesFile(statement: string, importer: string, path: string): boolean {
  const bare = (file: string) => file.replace(/\.\w+$/, "").replace(/\/(?:index|mod|__init__)$/, "");
  const relative = /["'](\.\.?\/[^"']+)["']/.exec(statement)?.[1];
  if (relative) return bare(posix.join(posix.dirname(importer), relative)) === bare(path);
  if (languageOf(path) === "js" && !/["'][@~]\//.test(statement)) return false;
  const module = /^\s*from (\S+) import/.exec(statement)?.[1] ?? statement;
  return module.split(/[^\w-]+/).includes(posix.basename(bare(path)));
}
