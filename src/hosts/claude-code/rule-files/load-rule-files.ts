import { existsSync, readdirSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import { CannotCheck, isMissing, reasonOf } from "../../../base/errors/cannot-check.ts";
import { hasTooManyLines, OVER_MOST_LINES } from "../../../base/files/limits.ts";
import { pathWithin, realPath } from "../../../base/files/paths.ts";
import { isFile, readText } from "../../../base/files/read.ts";
import { isSecretFile } from "../../../base/secrets/secret-files.ts";
import { readFrontmatter } from "../../../obligations/rulebook/frontmatter.ts";
import { isProse } from "../../../obligations/rulebook/rule-files.ts";
import type { RuleFile } from "../../../obligations/rulebook/rule-set.ts";
import { isExcluded } from "./excludes.ts";

export interface Surroundings {
  root: string;
  launchDir: string;
  home: string;
  excludes: string[];
  approvesOutside: () => boolean;
  redact: (text: string) => string;
}

/** What a file takes from the place where it is found, and hands down to its imports. */
export type Standing = Pick<RuleFile, "origin" | "scope" | "nested">;

const IMPORT_DEPTH = 4;
const MOST_FILES = 1000;
/** Beside prose, the kinds of file that Claude Code was seen to import. It passes over `.mdx` and `.mdc`. */
const IMPORTED_DATA =
  /^(\.(json|ya?ml|toml|xml|csv|ini|cfg|conf|lock|log|[mc]?[jt]sx?|py|rb|go|rs|java|kt|cs|c|h|cpp|swift|php|sh|sql|graphql|proto|html|css|vue))?$/i;

/** Collects rule files in the order asked for, each once, with what they import. */
export function createLoader({ root, launchDir, home, excludes, approvesOutside, redact }: Surroundings) {
  const files = new Map<string, RuleFile>();
  const problems = new Set<string>();
  const unreadable = new Set<string>();
  const walked = new Set<string>();

  function nameOf(path: string): string {
    const fromHome = pathWithin(home, path);
    return pathWithin(root, path) ?? (fromHome === null ? path : `~/${fromHome}`);
  }

  const mayReach = (path: string, { origin }: Standing) =>
    origin !== "project" || pathWithin(launchDir, realPath(path)) !== null || approvesOutside();

  function read(path: string, real: string): string | null {
    try {
      // A repository must not be able to have a key or a settings file sent out by linking to it.
      if (isSecretFile(real) || (real !== path && extname(real) !== extname(path) && !/\.(md|mdc|txt)$/i.test(real)))
        throw new Error(`${nameOf(path)} is left out of the rulebook: it may hold secrets`);
      if (files.size >= MOST_FILES) throw new Error(`${root} has over ${MOST_FILES} rule files; the rest are left out`);
      const text = readText(path);
      if (text?.includes("\0"))
        throw new CannotCheck(`${nameOf(path)} is not UTF-8 text, so its rules are not enforced`);
      if (text && hasTooManyLines(text))
        throw new CannotCheck(`${nameOf(path)} could not be read: it ${OVER_MOST_LINES}`);
      return text === null ? null : redact(text.replace(/\r\n?/g, "\n"));
    } catch (error) {
      (error instanceof CannotCheck ? unreadable : problems).add(`${reasonOf(error)}.`);
      return null;
    }
  }

  /** Returns whether the file counts as present. `globsFrom` is the directory that its `paths:` start at. */
  async function load(path: string, standing: Standing, globsFrom?: string, importers: string[] = []) {
    if (!existsSync(path)) return false;
    const real = realPath(path);
    if (standing.origin !== "managed" && [path, real].some((name) => isExcluded(excludes, name))) return false;
    const known = files.get(real);
    // Imported from two places, a file applies wherever the wider of them does.
    if (known && (known.scope === null || standing.scope !== null || globsFrom)) return true;
    const text = read(path, real);
    if (text === null) return true;
    const { globs, body } = readFrontmatter(text);
    if (body.trim() === "") return false;
    const own = globsFrom && globs.length > 0 ? { ...standing, scope: { dir: globsFrom, globs } } : standing;
    files.set(real, { path: real, name: nameOf(real), text, ...own });
    if (importers.length < IMPORT_DEPTH && body.includes("@")) await loadImports(body, own, real, importers);
    return true;
  }

  async function loadImports(body: string, standing: Standing, importer: string, earlier: string[]) {
    const { importsIn } = await import("../../../obligations/rulebook/markdown.ts");
    const importers = [...earlier, importer];
    for (const mention of importsIn(body).slice(0, MOST_FILES)) {
      const named = mention.startsWith("~/") ? join(home, mention.slice(2)) : resolve(dirname(importer), mention);
      const path = isFile(named) ? named : named.replace(/[.,;:!?)]{1,4}$/, "");
      // Most other mentions are people and packages.
      if (!isFile(path)) {
        if (/\.md$/i.test(path)) problems.add(`${nameOf(importer)} imports ${nameOf(path)}, which does not exist.`);
      } else if (importers.includes(realPath(path)))
        problems.add(`${nameOf(realPath(path))} imports itself, and is read once.`);
      else if ((isProse(path) || IMPORTED_DATA.test(extname(path))) && mayReach(path, standing))
        await load(path, standing, undefined, importers);
    }
  }

  async function loadFolder(dir: string, standing: Standing, globsFrom: string): Promise<void> {
    if (!existsSync(dir) || walked.has(realPath(dir))) return;
    walked.add(realPath(dir));
    for (const entry of entriesOf(dir)) {
      const path = join(dir, entry.name);
      if (entry.isSymbolicLink() && !mayReach(path, standing)) continue;
      if (!isFile(path)) await loadFolder(path, standing, globsFrom);
      else if (entry.name.endsWith(".md")) await load(path, standing, globsFrom);
    }
  }

  function entriesOf(dir: string) {
    try {
      return readdirSync(dir, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      if (!isMissing(error)) unreadable.add(`${nameOf(dir)} could not be read: ${reasonOf(error)}.`);
      return [];
    }
  }

  return {
    load,
    loadFolder,
    result: () => ({ files: [...files.values()], problems: [...problems], unreadable: [...unreadable] }),
  };
}
