import { isAbsolute } from "node:path";
import { orElse, reasonOf } from "../../base/errors/cannot-check.ts";
import { EXEMPT_FILE } from "../../base/files/names.ts";
import type { Env } from "../../base/settings/places.ts";
import type { Store } from "../../base/storage/store.ts";
import { plural } from "../../base/text/wording.ts";
import { excuse, readExemptions, unexcuse } from "../../obligations/rulebook/exemptions.ts";
import { isOutsideClaude, recordOwnerExcusal } from "../../session/arming/owner-actions.ts";
import { findProject } from "../../session/arming/project.ts";
import type { Notice } from "./state.ts";

const RULE_HASH = /^[0-9a-f]{16}$/;

/** Excuses rules for the owner, and remembers each excusal so that they can be taken back in turn. */
export function openExcusals(store: Store, env: Env) {
  const made: { repo: string; hashes: string[] }[] = [];

  function tellRunningTurn(repo: string, hashes: string[], excused: boolean): void {
    if (isOutsideClaude(env)) recordOwnerExcusal(store, repo, hashes, excused);
  }

  function add(repo: string, cited: string[]): Notice {
    // A log can arrive with a clone, so neither the directory nor the hashes that it names are taken on trust.
    const hashes = [...new Set(cited)].filter((hash) => RULE_HASH.test(hash));
    if (hashes.length === 0) return { tone: "warning", text: "Not excused: the log gives no valid hash for the rule." };
    if (!isProjectRoot(repo)) return { tone: "warning", text: `Not excused: there is no project at "${repo}".` };
    const added = excuse(repo, hashes);
    tellRunningTurn(repo, hashes, true);
    if (added.length === 0) return { tone: "info", text: `Already excused in ${EXEMPT_FILE}.` };
    made.push({ repo, hashes: added });
    const when = isOutsideClaude(env) ? "" : " from your next prompt";
    return { tone: "good", text: `Excused ${plural(added.length, "rule")}${when}. Press u to undo.` };
  }

  function undo(): Notice {
    const last = made.at(-1);
    if (!last)
      return { tone: "info", text: `Nothing to undo. For older ones, use --undismiss or edit ${EXEMPT_FILE}.` };
    unexcuse(last.repo, last.hashes);
    tellRunningTurn(last.repo, last.hashes, false);
    made.pop();
    return { tone: "good", text: `Undone: ${plural(last.hashes.length, "rule")} back in force.` };
  }

  return {
    add: (repo: string, hashes: string[]) => reporting("Not excused", () => add(repo, hashes)),
    undo: () => reporting("Not undone", undo),
  };
}

/** The rules that are excused in a project. None are shown so while its list cannot be read. */
export function excusedIn(repo: string): ReadonlySet<string> {
  return new Set(isAbsolute(repo) ? orElse(() => readExemptions(repo), []) : []);
}

function isProjectRoot(repo: string): boolean {
  const project = findProject(repo);
  return project.root === repo && (project.isGit || project.marker !== null);
}

export function reporting(failure: string, action: () => Notice): Notice {
  try {
    return action();
  } catch (error) {
    return { tone: "bad", text: `${failure}: ${reasonOf(error)}` };
  }
}
