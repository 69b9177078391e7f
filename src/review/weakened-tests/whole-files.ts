import { addedLines, type FileChange } from "../../evidence/changes/file-change.ts";
import { hasTestName, isTestFile } from "../../evidence/languages.ts";
import type { WeakenedTest } from "./candidate.ts";
import { candidateOfEdit, editsOf } from "./edits.ts";

const RECORDED_OUTPUT = /\.(?:snap|golden|ambr|approved\.\w+|verified\.\w+)$/i;
const DATA_FILE =
  /(?:^|\/)(?:tests?|specs?|testdata|(?:__)?fixtures(?:__)?)\/.*\.(?:json|ya?ml|csv|tsv|txt|xml|sql|out)$/i;

export const isTestData = (path: string): boolean => RECORDED_OUTPUT.test(path) || DATA_FILE.test(path);

/** Snapshots and fixtures whose old content was overwritten. */
export function findRewrittenData(change: FileChange): WeakenedTest[] {
  if (change.kind === "deleted") return [];
  const isOutput = RECORDED_OUTPUT.test(change.path) || /expect|golden|want/i.test(change.path);
  return editsOf(change)
    .filter(({ removed }) => removed.length > 0)
    .map((edit) => candidateOfEdit(edit, change.path, isOutput ? "expectation-changed" : "input-changed"));
}

/** A test file that went where no runner looks, was taken out of the build, or was deleted and cannot be read. */
export function findLostFile(change: FileChange): WeakenedTest[] {
  const { path, from, kind, withheld } = change;
  const place = { path, line: 1, test: null };
  const tag =
    kind === "modified" &&
    path.endsWith("_test.go") &&
    addedLines(change).find(({ text }) => text.startsWith("//go:build"));
  if (tag) return [{ ...place, line: tag.line, kind: "skipped", before: "", after: tag.text }];
  if (kind === "deleted" && withheld && hasTestName(path))
    return [{ ...place, kind: "deleted", before: path, after: "" }];
  const isHidden =
    from && hasTestName(from) && !hasTestName(path) && !(isTestFile(path) && /__tests__|\.rs$/.test(path));
  return isHidden ? [{ ...place, kind: "skipped", before: from, after: path }] : [];
}
