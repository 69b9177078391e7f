import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathWithin, realPath } from "../../../base/files/paths.ts";
import { isFile } from "../../../base/files/read.ts";
import type { Env } from "../../../base/settings/places.ts";
import type { RuleSet } from "../../../obligations/rulebook/rule-set.ts";
import { approvesOutsideImports, MANAGED_DIR, readExcludes } from "./client-settings.ts";
import { createLoader, type Standing } from "./load-rule-files.ts";

export interface RuleSearch {
  /** Where Claude Code was started: `CLAUDE_PROJECT_DIR`. */
  launchDir: string;
  root: string;
  claudeDir: string;
  env: Env;
  /** From the git root. The rule files in the directories above each are loaded too. */
  paths: readonly string[];
  redact: (text: string) => string;
  /** Where the organisation's files are, if not in this system's usual place. */
  managedDir?: string;
}

type Loader = ReturnType<typeof createLoader>;

/**
 * The instruction files that Claude Code loads. Rules with `paths:` are all included, each with its scope, so that a
 * set taken at the start of a turn holds them as they were. Never throws for a file: it goes into `problems`.
 */
export async function discoverRules(search: RuleSearch): Promise<RuleSet> {
  const { claudeDir, env, redact, managedDir = MANAGED_DIR } = search;
  const root = realPath(search.root);
  const launchDir = realPath(search.launchDir);
  if (/^(1|true|yes|on)$/i.test(env.CLAUDE_CODE_DISABLE_CLAUDE_MDS ?? ""))
    return { root, launchDir, files: [], readsAgentsFiles: false, excludes: ["**"], problems: [], unreadable: [] };

  const home = realPath((process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir());
  const excludes = readExcludes({ claudeDir, projectDir: launchDir }, managedDir);
  let approved: boolean | undefined;
  const approvesOutside = () =>
    (approved ??= approvesOutsideImports(env.CLAUDE_CONFIG_DIR ? claudeDir : home, [root, launchDir]));
  const loader = createLoader({ root, launchDir, home, excludes, approvesOutside, redact });

  const everywhere = (origin: Standing["origin"]): Standing => ({ origin, scope: null, nested: false });
  await loader.load(join(managedDir, "CLAUDE.md"), everywhere("managed"));
  await loader.loadFolder(join(managedDir, ".claude", "rules"), everywhere("managed"), launchDir);
  await loader.load(join(claudeDir, "CLAUDE.md"), everywhere("user"));
  await loader.loadFolder(join(claudeDir, "rules"), everywhere("user"), launchDir);

  const isOtherCheckout = aboveNestedWorktree(root);
  const ancestors = lineage(launchDir);
  let readsAgentsFiles = true;
  for (const dir of ancestors) {
    const shared = !isOtherCheckout(dir) && (await loadShared(loader, dir, everywhere("project"), claudeDir));
    const local = await loader.load(join(dir, "CLAUDE.local.md"), everywhere("project"));
    if (shared || local) readsAgentsFiles = false;
  }
  if (readsAgentsFiles)
    for (const dir of ancestors) if (!isOtherCheckout(dir)) await loadAgents(loader, dir, everywhere("project"));

  for (const dir of nestedDirectories(launchDir, root, search.paths)) {
    const standing: Standing = { origin: "project", scope: { dir, globs: [] }, nested: true };
    const shared = await loadShared(loader, dir, standing, claudeDir);
    const local = await loader.load(join(dir, "CLAUDE.local.md"), standing);
    if (readsAgentsFiles && !shared && !local) await loadAgents(loader, dir, standing);
  }
  return { root, launchDir, readsAgentsFiles, excludes, ...loader.result() };
}

/** The files of a directory that are meant to be committed. Returns whether it has a CLAUDE.md. */
async function loadShared(loader: Loader, dir: string, standing: Standing, claudeDir: string): Promise<boolean> {
  const plain = await loader.load(join(dir, "CLAUDE.md"), standing);
  const dotClaude = join(dir, ".claude");
  // The walk passes through the home directory, whose .claude holds the user's files and not a project's.
  if (!existsSync(dotClaude) || realPath(dotClaude) === realPath(claudeDir)) return plain;
  const tucked = await loader.load(join(dotClaude, "CLAUDE.md"), standing);
  await loader.loadFolder(join(dotClaude, "rules"), standing, dir);
  return plain || tucked;
}

async function loadAgents(loader: Loader, dir: string, standing: Standing): Promise<void> {
  await loader.load(join(dir, "AGENTS.md"), standing);
  await loader.load(join(dir, ".claude", "AGENTS.md"), standing);
}

/** Each directory from the file system's root down to `dir`. */
function lineage(dir: string): string[] {
  return dirname(dir) === dir ? [dir] : [...lineage(dirname(dir)), dir];
}

/** The directories between the launch directory and each path, outermost first. */
function nestedDirectories(launchDir: string, root: string, paths: readonly string[]): string[] {
  const dirs = new Set<string>();
  for (const path of paths)
    for (let dir = dirname(join(root, path)); !dirs.has(dir) && pathWithin(launchDir, dir); dir = dirname(dir))
      dirs.add(dir);
  return [...dirs].sort();
}

/** From a worktree inside its main checkout, Claude Code passes over the main checkout's committed files. */
function aboveNestedWorktree(root: string): (dir: string) => boolean {
  const pointer = isFile(join(root, ".git")) ? readFileSync(join(root, ".git"), "utf8") : "";
  const named = /^gitdir: (.*)[\\/]\.git[\\/]worktrees[\\/]/.exec(pointer)?.[1];
  const main = named && realPath(resolve(root, named));
  return (dir) => !!main && pathWithin(main, dir) !== null && pathWithin(root, dir) === null;
}
