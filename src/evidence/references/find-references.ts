import { lstatSync, readFileSync } from "node:fs";
import { isMissing } from "../../base/errors/cannot-check.ts";
import { DIFFED_FILE_BYTES } from "../../base/files/limits.ts";
import type { Checkout } from "../changes/checkout.ts";
import type { FileChange } from "../changes/file-change.ts";
import { isTestFile } from "../languages.ts";
import { type Definition, definitionReader, isComment, newDefinitions } from "./definitions.ts";
import { isWorthSearching, searchOrder } from "./search-order.ts";

export interface SymbolUses {
  kind: Definition["kind"];
  name: string;
  /** "path:line" */
  definedAt: string;
  /** A few of the places that name it, those outside tests first. */
  usedAt: string[];
  usedInTestsOnly: boolean;
}

export interface References {
  symbols: SymbolUses[];
  /** False when the search was cut short. An empty `usedAt` then means "not found nearby", not "unused". */
  complete: boolean;
}

/** Files and bytes bound the search, so that one tree always gives one answer. The clock only guards against a slow disk. */
const LIMITS = { symbols: 40, files: 1200, nearby: 100, bytes: 8 * 1024 * 1024, milliseconds: 500 };
const MOST_USES = 3;

interface Search {
  root: string;
  changes: readonly FileChange[];
  pathsAround: Checkout["pathsAround"];
  limits?: Partial<typeof LIMITS>;
}

type Sought = Definition & { pattern: RegExp; inCode: string[]; inTests: string[] };

/** Where the functions, classes, exports and modules that the changes introduce are named. It matches names, not types. */
export async function findReferences({ root, changes, pathsAround, limits: given }: Search): Promise<References> {
  const limits = { ...LIMITS, ...given };
  const defined = newDefinitions(changes.filter(({ path }) => !isTestFile(path)));
  if (defined.length === 0) return { symbols: [], complete: true };

  const sought = defined
    .slice(0, limits.symbols)
    .map((each): Sought => ({ ...each, pattern: mentionOf(each), inCode: [], inTests: [] }));
  const changed = changes.filter(({ kind }) => kind !== "deleted").map(({ path }) => path);
  const homes = sought.map(({ path }) => path);
  const { paths, isAll } = pathsAround(homes);
  const candidates = paths.filter(isWorthSearching);
  // A new name is nearly always used by a changed file. Reading on is worth it only if it can show that nothing uses it.
  const canFinish = isAll && candidates.length <= limits.files;
  const files = canFinish ? limits.files : Math.min(limits.files, changed.length + limits.nearby);
  const searchedAll = search(root, searchOrder(changed, homes, candidates), sought, { ...limits, files });
  return {
    symbols: sought.map(({ kind, name, path, line, inCode, inTests }) => ({
      kind,
      name,
      definedAt: `${path}:${line}`,
      usedAt: [...inCode, ...inTests].slice(0, MOST_USES),
      usedInTestsOnly: inCode.length === 0 && inTests.length > 0,
    })),
    complete:
      (sought.every(({ inCode }) => inCode.length > 0) || (searchedAll && isAll)) && defined.length === sought.length,
  };
}

/** Looks for each name until something outside tests uses it. Returns whether nothing was left unsearched. */
function search(root: string, order: Iterable<string>, sought: Sought[], limits: typeof LIMITS): boolean {
  const deadline = performance.now() + limits.milliseconds;
  const homes = new Set(sought.map(({ path }) => path));
  let [files, bytes, skipped] = [0, 0, false];
  let unused = sought;
  // Most files name none of them, and one pass over a file tells that.
  const anyName = new RegExp(sought.map(({ name }) => RegExp.escape(name)).join("|"));
  for (const path of order) {
    if (files++ >= limits.files || bytes >= limits.bytes || performance.now() > deadline) return false;
    const content = readSource(`${root}/${path}`);
    if (content === null) skipped = true;
    bytes += content?.length ?? 0;
    if (content === null || !anyName.test(content)) continue;
    const named = (homes.has(path) ? sought : unused).filter(({ name }) => content.includes(name));
    recordUses(path, content, named);
    unused = unused.filter(({ inCode }) => inCode.length === 0);
    if (unused.length === 0) return true;
  }
  return !skipped;
}

/** Empty for what is no file, a link included. Null for a file that could not be searched. */
function readSource(path: string): string | null {
  try {
    const stats = lstatSync(path);
    if (!stats.isFile()) return "";
    return stats.size <= DIFFED_FILE_BYTES ? readFileSync(path, "utf8") : null;
  } catch (error) {
    return isMissing(error) ? "" : null;
  }
}

function recordUses(path: string, text: string, sought: Sought[]): void {
  const [lines, nameIn] = [text.split("\n"), definitionReader(path)];
  const inlineTests = path.endsWith(".rs") ? lines.findIndex((line) => line.startsWith("#[cfg(test)]")) : -1;
  const testsFrom = isTestFile(path) ? 0 : inlineTests < 0 ? lines.length : inlineTests;
  const naming = new Map<string, number[]>();
  for (const each of sought) {
    const definedAt = each.kind === "symbol" && path === each.path ? each.line - 1 : -1;
    const bodyEnd = definedAt < 0 ? -1 : endOfBody(lines, definedAt);
    const mentions = naming.getOrInsertComputed(each.name, (name) =>
      lines.flatMap((line, index) => (line.includes(name) ? index : [])),
    );
    // The line above a definition can register it without naming it.
    const candidates = definedAt > 0 ? [...new Set([definedAt - 1, ...mentions])].sort((a, b) => a - b) : mentions;
    for (const index of candidates) {
      const line = lines[index] ?? "";
      const uses = index >= testsFrom ? each.inTests : each.inCode;
      if (uses.length >= MOST_USES || (index > definedAt && index < bodyEnd)) continue;
      const isRegistered = index === definedAt - 1 && REGISTERS.test(line);
      if (isRegistered || (line.includes(each.name) && isUse(each, path, line, nameIn)))
        uses.push(`${path}:${index + 1}`);
    }
  }
}

/** A decorator that takes arguments or belongs to an object, such as a route's. */
const REGISTERS = /^\s*@\w+[.(]/;

/** The first line after a definition that is indented no deeper than it. */
function endOfBody(lines: string[], definedAt: number): number {
  const indent = (line = "") => line.search(/\S/);
  const depth = indent(lines[definedAt]);
  const end = lines.findIndex((line, index) => index > definedAt && indent(line) >= 0 && indent(line) <= depth);
  return end < 0 ? lines.length : end;
}

/** A file that only lists a name among its own exports has not used it. */
const OWN_EXPORT = /^\s*(?:export \{|export default \w+;?\s*$|module\.exports\b|exports\.\w+ = \w+;?\s*$|__all__\b)/;

function isUse(
  { kind, name, path: home, pattern }: Sought,
  path: string,
  line: string,
  nameIn: (line: string) => string | null,
): boolean {
  if (!pattern.test(line) || isComment(line)) return false;
  if (kind === "module") return path !== home;
  return nameIn(line) !== name && !(path === home && OWN_EXPORT.test(line));
}

function mentionOf({ kind, name, path }: Definition): RegExp {
  const word = RegExp.escape(name);
  if (kind === "symbol") return new RegExp(String.raw`(?<![\w$])${word}(?![\w$])`);
  // A module's name is often an everyday word, so it counts only as part of a path or an import.
  const asPath = String.raw`/${word}(?:/index)?(?:\.\w+)?["'\x60]|(?<![\w-])${word}\.(?:[cm]?[jt]sx?|vue|svelte|py|rs)\b`;
  if (path.endsWith(".rs")) return new RegExp(String.raw`\b${word}::|^\s*(?:pub )?use .*\b${word}\b|${asPath}`);
  if (!path.endsWith(".py")) return new RegExp(asPath);
  return new RegExp(
    String.raw`^\s*(?:from|import) .*\b${word}\b|^\s*${word},\s*$|\b${word}[.:]\w|\.${word}["']|-m ${word}\b`,
  );
}
