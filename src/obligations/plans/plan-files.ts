import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { orElse } from "../../base/errors/cannot-check.ts";
import { EXEMPT_FILE, HANDOVER_FILE, MARKER_FILE, REVIEW_LOG_FILE } from "../../base/files/names.ts";

export const TASK_PLAN_FILE = "task_plan.md";
export const FINDINGS_FILE = "findings.md";
export const PROGRESS_FILE = "progress.md";
export const PLAN_FILES: readonly string[] = [TASK_PLAN_FILE, FINDINGS_FILE, PROGRESS_FILE];
export const PLANNING_FOLDER = ".planning";

const OWN_FILES = new Set([MARKER_FILE, EXEMPT_FILE, REVIEW_LOG_FILE]);
const BESIDE_A_PLAN = new Set([...PLAN_FILES, HANDOVER_FILE]);
/** What planning-with-files keeps beside a plan in its gated and autonomous modes. */
const PLUGIN_STATE =
  /^(?:\.(?:mode|nonce|(?:plan-)?attestation(?:\.lock)?|stop_blocks|gate_last_ledger|(?:ledger|write)_lock)|ledger-[\w.-]+\.jsonl)$/;
const HALF_WRITTEN = /\.tmp\.\d+$/;

/** Whether a file is bookkeeping and not work. Paths are from the git root, with forward slashes; the root is "". */
export function isPlanningPath(path: string, planDirs: readonly string[]): boolean {
  if (path.startsWith(`${PLANNING_FOLDER}/`) || path.includes(`/${PLANNING_FOLDER}/`)) return true;
  const slash = path.lastIndexOf("/");
  const name = path.slice(slash + 1).replace(HALF_WRITTEN, "");
  if (OWN_FILES.has(name)) return true;
  return (BESIDE_A_PLAN.has(name) || PLUGIN_STATE.test(name)) && planDirs.includes(path.slice(0, Math.max(slash, 0)));
}

/** When a directory's plan was last written, in epoch milliseconds. Null where it holds none. */
export const planModifiedAt = (directory: string): number | null =>
  orElse(() => statSync(join(directory, TASK_PLAN_FILE)).mtimeMs, null);

export const hasPlanFile = (directory: string): boolean => existsSync(join(directory, TASK_PLAN_FILE));

/** The plan directory, if this is one of a plan's three files. A progress.md with no plan beside it is just a file. */
export function planDirectoryOf(absolutePath: string): string | null {
  const name = basename(absolutePath);
  if (!PLAN_FILES.includes(name)) return null;
  const directory = dirname(absolutePath);
  return name === TASK_PLAN_FILE || hasPlanFile(directory) ? directory : null;
}
