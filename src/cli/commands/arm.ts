import { appendFileSync, existsSync, lstatSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { reasonOf } from "../../base/errors/cannot-check.ts";
import { MARKER_FILE, REVIEW_LOG_FILE } from "../../base/files/names.ts";
import { readText } from "../../base/files/read.ts";
import { type Env, findPlaces } from "../../base/settings/places.ts";
import { openStore } from "../../base/storage/store.ts";
import { ignoreTestOf } from "../../evidence/git/patterns/ignore-rules.ts";
import { REVIEWERS } from "../../models/reviewers.ts";
import { recordOwnerDisarm } from "../../session/arming/owner-actions.ts";
import { findProject } from "../../session/arming/project.ts";
import { checkSetup, type HookSetup, mayHaveHiddenKey, setupForHooks } from "./check-setup.ts";
import type { Invocation } from "./invocation.ts";

const MATERIAL = `A review here sends the plan files, diffs and new files, your CLAUDE.md and other rule files, the agent's commands
with the end of their output, your prompts and the agent's closing messages. Secrets that overseer recognises are
masked first. To see the requests without sending them, run --once --dry-run.`;

const NOTHING_IS_SENT =
  "There is no model to ask, so nothing leaves this machine. The checks that need none still run.";

function disclosure(setup: HookSetup, env: Env): string {
  const { settings } = setup.configuration;
  const maySend = setup.lack === null || mayHaveHiddenKey(setup, env);
  return maySend ? `${MATERIAL}\n\n${REVIEWERS[settings.reviewer].privacy(settings)}` : NOTHING_IS_SENT;
}

export function arm(invocation: Invocation): void {
  const { cwd, env, terminal } = invocation;
  const { root, isGit } = findProject(cwd);
  if (!isGit) throw new Error(`${root} is not in a git repository, and reviews rest on git. Run git init first.`);
  const marker = join(root, MARKER_FILE);
  const wasArmed = existsSync(marker);
  // "wx" does not write through a link that the repository brought.
  if (!wasArmed) writeFileSync(marker, "", { flag: "wx" });
  terminal.print(`${wasArmed ? "Already armed" : "Armed"}: ${marker}`);

  try {
    const added = addToGitignore(join(root, ".gitignore"));
    if (added.length > 0) terminal.print(`Added to .gitignore: ${added.join(", ")}`);
  } catch (error) {
    terminal.warn(`Add ${MARKER_FILE} and ${REVIEW_LOG_FILE} to .gitignore yourself: ${reasonOf(error)}`);
  }
  const setup = setupForHooks(invocation);
  terminal.print(`\n${disclosure(setup, env)}`);
  for (const { state, text } of checkSetup(setup, env)) if (state !== "ready") terminal.print(`\n${text}`);
}

function addToGitignore(path: string): string[] {
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
    throw new Error("it is a symbolic link, which git does not read");
  const text = readText(path) ?? "";
  const isIgnored = ignoreTestOf(text);
  const places = { [MARKER_FILE]: [""], [REVIEW_LOG_FILE]: ["", ".planning/any-plan/"] };
  const added = Object.entries(places)
    .filter(([name, folders]) => !folders.every((folder) => isIgnored(folder + name, false)))
    .map(([name]) => name);
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const start = text === "" || text.endsWith("\n") ? "" : newline;
  if (added.length > 0) appendFileSync(path, start + added.join(newline) + newline);
  return added;
}

/** The agent can run `--disable` too, so only a disarming that is plainly the owner's ends the turn's review. */
export function disarm({ cwd, env, terminal }: Invocation, { byOwner }: { byOwner: boolean }): void {
  const { root } = findProject(cwd);
  const removed: string[] = [];
  // There may be one in a folder on the way up, one at the root, and one in a linked worktree's main checkout.
  for (let marker = findProject(cwd).marker; marker !== null; marker = findProject(cwd).marker) {
    rmSync(marker);
    removed.push(marker);
  }
  if (byOwner) {
    const store = openStore(findPlaces(env).cacheDir);
    // The root's marker counts even when it is gone: the agent may have removed it earlier in this turn.
    for (const marker of new Set([...removed, join(root, MARKER_FILE)])) recordOwnerDisarm(store, marker);
  }
  terminal.print(removed.length > 0 ? `Disarmed: removed ${removed.join(" and ")}` : `${root} was not armed.`);
  if (!byOwner && removed.length > 0)
    terminal.print("Run from inside Claude Code, this leaves the turn under review. /overseer:disarm ends that too.");
}
