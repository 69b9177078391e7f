import { EXEMPT_FILE, MARKER_FILE, REVIEW_LOG_FILE } from "../../base/files/names.ts";
import { anyOf } from "../../base/text/any-of.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import { isMachineWritten } from "../../evidence/machine-written.ts";

const MOST_SMALL_CHARS = 1200;
const MOST_SMALL_LINES = 10;

const DOCUMENT = /\.(?:md|mdx|markdown|rst|adoc|txt|pdf)$|(?:^|\/)(?:README|LICEN[CS]E|CHANGELOG|NOTICE|AUTHORS)$/i;
const BUILD_SCRIPT = /(?:^|\/)(?:CMakeLists|requirements[^/]*|constraints)\.txt$/i;
const NOBODYS_WORK = anyOf(
  /(?:^|\/)(?:(?:docs?|reports?)\/(?:.*\/)?[^/]+|(?:[^/]*[._-])?report)\.(?:html?|json|xml|csv|svg|png|jpe?g)$/,
  /^(?:dist|out|target|coverage|test-results|playwright-report)\//,
  /(?:^|\/)(?:\.claude\/worktrees|\.worktrees)(?:\/|$)|^worktrees\//,
  /(?:^|\/)(?:__pycache__|node_modules|\.nyc_output|htmlcov|[^/]+\.egg-info)\//,
  /(?:^|\/)(?:\.coverage|\.DS_Store|\.eslintcache|nohup\.out|\.claude\/settings\.local\.json)$/,
  /\.(?:pyc|log|tsbuildinfo|sw[op])$/,
);
/** The header that code generators put at the top of what they write. */
const GENERATED_HEADER = /@generated\b|\bgenerated\b.{0,80}\bdo not (?:edit|modify)\b/i;
const OWN_IGNORE_LINES = ["", MARKER_FILE, EXEMPT_FILE, REVIEW_LOG_FILE];

const changedLines = ({ hunks }: FileChange): string[] =>
  hunks.flatMap(({ lines }) => lines.filter((line) => line[0] === "+" || line[0] === "-"));

/** The changes that a plan would be about: not documents or reports, and not what a tool wrote or left behind. */
export const plannableWork = (changes: readonly FileChange[]): FileChange[] =>
  changes.filter((change) => {
    const { path, hunks } = change;
    if ((DOCUMENT.test(path) && !BUILD_SCRIPT.test(path)) || NOBODYS_WORK.test(path)) return false;
    const top = hunks[0] && hunks[0].newStart <= 1 ? hunks[0].lines.slice(0, 3) : [];
    return !isMachineWritten(change) && !top.some((line) => GENERATED_HEADER.test(line)) && !isOwnIgnoreRule(change);
  });

function isOwnIgnoreRule(change: FileChange): boolean {
  if (!/(?:^|\/)\.gitignore$/.test(change.path)) return false;
  const lines = changedLines(change).map((line) => line.slice(1).trim().replace(/^\//, ""));
  // A last line that had no line break is removed and added again.
  return lines.every((line) => OWN_IGNORE_LINES.includes(line) || lines.indexOf(line) !== lines.lastIndexOf(line));
}

/** Whether the work is large enough to need a plan. */
export function isSubstantive(work: readonly FileChange[]): boolean {
  const newFiles = work.filter(({ kind }) => kind === "added").length;
  const lines = work.flatMap(changedLines);
  const chars = lines.reduce((sum, line) => sum + line.length - 1, 0);
  const isSpread = newFiles > 0 || work.length >= 2;
  return newFiles >= 2 || chars > MOST_SMALL_CHARS || (isSpread && lines.length > MOST_SMALL_LINES);
}
