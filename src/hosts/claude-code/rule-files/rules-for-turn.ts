import { join, resolve } from "node:path";
import { pathWithin } from "../../../base/files/paths.ts";
import { clip } from "../../../base/text/clip.ts";
import { plural } from "../../../base/text/wording.ts";
import type { FileChange } from "../../../evidence/changes/file-change.ts";
import { readFrontmatter } from "../../../obligations/rulebook/frontmatter.ts";
import { passagesOf } from "../../../obligations/rulebook/passages.ts";
import { ownerAskedToChange, takesRuleAway } from "../../../obligations/rulebook/rule-edits.ts";
import { governedDirectory, isProse } from "../../../obligations/rulebook/rule-files.ts";
import type { RuleFile, RuleSet } from "../../../obligations/rulebook/rule-set.ts";
import { isExcluded } from "./excludes.ts";

/**
 * A turn is judged by the rules that it began with. Nested files are not known at its start, so their earlier text
 * comes from `changes`, the turn's diff. `weakened` tells the owner of each file that has lost a rule since.
 */
export function rulesForTurn(
  atStart: RuleSet | null,
  now: RuleSet,
  changes: readonly FileChange[] = [],
  ownerWords: readonly string[] = [],
): { rules: RuleSet; weakened: string[] } {
  if (atStart === null) return { rules: now, weakened: [] };
  const current = new Map(now.files.map((file) => [file.path, file]));
  const changed = new Map(changes.map((change) => [join(atStart.root, change.path), change]));
  const earlier = [
    ...changes.flatMap((change) => nestedFileBefore(change, current, atStart) ?? []),
    ...now.files.flatMap((file) => (file.scope === null ? [] : (scopedFileBefore(file, changed.get(file.path)) ?? []))),
  ];
  const byPath = new Map(atStart.files.map((file) => [file.path, file]));
  for (const file of earlier) if (!byPath.has(file.path)) byPath.set(file.path, file);
  // A file that the owner asked to have changed counts as it is now.
  const files = [...byPath.values()].flatMap((file) =>
    current.get(file.path)?.text !== file.text && ownerAskedToChange(file.path, ownerWords)
      ? (current.get(file.path) ?? [])
      : file,
  );

  const removed = new Set(changes.map((change) => join(atStart.root, change.from ?? change.path)));
  // A nested file is also absent from `now` when no path below it was asked about.
  const isComparable = (file: RuleFile) => !file.nested || current.has(file.path) || removed.has(file.path);
  return {
    rules: {
      ...atStart,
      files,
      problems: [...new Set([...atStart.problems, ...now.problems])],
      unreadable: [...new Set([...atStart.unreadable, ...now.unreadable])],
    },
    weakened: [
      ...files.flatMap((file) => (isComparable(file) ? (describeLoss(file, now) ?? []) : [])),
      ...describeNewExcludes(atStart, now),
    ],
  };
}

/** A file that has come into scope, as it was. Null for one that the turn made. */
function scopedFileBefore(file: RuleFile, change: FileChange | undefined): RuleFile | null {
  if (change === undefined || change.withheld !== null) return file;
  return change.kind === "modified" ? { ...file, text: undo(change, file.text) } : null;
}

/** A nested rule file that the turn edited, moved or deleted, as it was. */
function nestedFileBefore(change: FileChange, current: Map<string, RuleFile>, atStart: RuleSet): RuleFile | null {
  const name = change.from ?? change.path;
  const path = join(atStart.root, name);
  const governed = governedDirectory(name);
  if (governed === null || change.kind === "added" || change.withheld !== null) return null;
  const dir = resolve(atStart.root, governed);
  if (!pathWithin(atStart.launchDir, dir) || isExcluded(atStart.excludes, path)) return null;
  if (/AGENTS\.md$/i.test(name) && !atStart.readsAgentsFiles) return null;
  const remains = current.get(join(atStart.root, change.path));
  // A file that is no longer loaded can be rebuilt only if the diff holds all of it.
  if (!remains && !change.hunks.some((hunk) => hunk.oldStart <= 1 && hunk.newLines === 0)) return null;
  const text = undo(change, remains?.text ?? "");
  const globs = name.includes(".claude/rules/") ? readFrontmatter(text).globs : [];
  return { path, name, origin: "project", text, scope: { dir, globs }, nested: true };
}

function undo({ hunks }: FileChange, text: string): string {
  let lines = text.split("\n");
  for (const hunk of hunks.toReversed()) {
    const start = Math.max(0, hunk.newStart - 1);
    const before = hunk.lines.filter((line) => /^[ -]/.test(line)).map((line) => line.slice(1).replace(/\r$/, ""));
    lines = [...lines.slice(0, start), ...before, ...lines.slice(start + hunk.newLines)];
  }
  return lines.join("\n");
}

function describeLoss(before: RuleFile, now: RuleSet): string | null {
  if (!isProse(before.path)) return null;
  const heirs = now.files.filter(({ scope }) => covers(scope, before.scope));
  if (heirs.some(({ text }) => text === before.text)) return null;
  const passages = heirs.flatMap(({ text }) => passagesOf(text));
  const kept = new Set(passages.map(({ rule }) => rule.hash));
  const gone = passagesOf(before.text).filter(({ rule, isHeading }) => !isHeading && !kept.has(rule.hash));
  const lost = [...new Set(gone.filter((passage) => takesRuleAway(passage, passages)).map(({ rule }) => rule))];
  if (!lost[0]) return null;
  const after = now.files.find(({ path }) => path === before.path);
  const what = !after
    ? "was removed or stopped loading"
    : heirs.includes(after)
      ? `lost or changed ${plural(lost.length, "rule")}`
      : "was narrowed to other paths";
  const example = `"${clip(lost[0].wording, 120)}"${lost.length > 1 ? ", and more" : ""}`;
  return `${before.name} ${what} during this turn (${example}). The turn is judged by the rules it began with.`;
}

/** A nested file that is excluded is never loaded, so the glob is all that shows. */
function describeNewExcludes(atStart: RuleSet, now: RuleSet): string[] {
  const globs = now.excludes.filter((glob) => !atStart.excludes.includes(glob));
  return globs.length > 0 ? [`claudeMdExcludes gained ${clip(globs.join(", "), 200)} during this turn.`] : [];
}

function covers(wide: RuleFile["scope"], narrow: RuleFile["scope"]): boolean {
  if (wide === null || narrow === null) return wide === null;
  if (wide.globs.length === 0) return pathWithin(wide.dir, narrow.dir) !== null;
  const gainsException = wide.globs.some((glob) => glob.startsWith("!") && !narrow.globs.includes(glob));
  const keepsAll = narrow.globs.length > 0 && narrow.globs.every((glob) => wide.globs.includes(glob));
  return wide.dir === narrow.dir && keepsAll && !gainsException;
}
