import type { FileChange } from "../changes/file-change.ts";
import type { WeakenedTest } from "./candidate.ts";
import { editsOf } from "./edits.ts";
import { hasTestName, isTestFile } from "./test-files.ts";

const RECORDED_OUTPUT = /\.(?:snap|golden|ambr|approved\.\w+|verified\.\w+)$/i;
const DATA_FILE =
  /(?:^|\/)(?:tests?|specs?|testdata|(?:__)?fixtures(?:__)?)\/.*\.(?:json|ya?ml|csv|tsv|txt|xml|sql|out)$/i;

export const isTestData = (path: string): boolean => RECORDED_OUTPUT.test(path) || DATA_FILE.test(path);

/** Snapshots and fixtures whose old content was overwritten. */
export function findRewrittenData(change: FileChange): WeakenedTest[] {
  const flat = (lines: string[]) => lines.join("").replace(/[\s,]/g, "");
  const edits = editsOf(change).filter(({ removed, added }) => {
    const kept = new Set(added.map((line) => flat([line])));
    return flat(removed) !== flat(added) && removed.some((line) => flat([line]) && !kept.has(flat([line])));
  });
  if (change.kind === "deleted") return [];
  const isOutput = RECORDED_OUTPUT.test(change.path) || /expect|golden|want/i.test(change.path);
  return edits.map(({ line, removed, added }) => ({
    path: change.path,
    line,
    kind: isOutput ? "expectation-changed" : "input-changed",
    test: null,
    before: removed.join("\n"),
    after: added.join("\n"),
  }));
}

/** A test file that went where no runner looks, or that was deleted and cannot be read. */
export function findLostFile({ path, from, kind, withheld }: FileChange): WeakenedTest[] {
  const place = { path, line: 1, test: null };
  if (kind === "deleted" && withheld && hasTestName(path))
    return [{ ...place, kind: "deleted", before: path, after: "" }];
  const isHidden =
    from && hasTestName(from) && !hasTestName(path) && !(isTestFile(path) && /__tests__|\.rs$/.test(path));
  return isHidden ? [{ ...place, kind: "skipped", before: from, after: path }] : [];
}
