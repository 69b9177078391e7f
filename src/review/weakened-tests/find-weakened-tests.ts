import { clip } from "../../base/text/clip.ts";
import type { FileChange } from "../../evidence/changes/file-change.ts";
import { isSourceFile } from "../../evidence/languages.ts";
import { KINDS, type WeakenedTest } from "./candidate.ts";
import { beyondLayout } from "./layout.ts";
import { findLoosenedSettings } from "./loosened-settings.ts";
import { findLostAssertions } from "./lost-assertions.ts";
import { findMoves } from "./moves.ts";
import { configuresTests, findNarrowedRuns } from "./narrowed-runs.ts";
import { mayHoldTests, readRevision } from "./revisions.ts";
import { findSuppressions } from "./silenced-checks.ts";
import { findSpecialCases, mayHoldSpecialCase } from "./special-cases.ts";
import { findSwitchedOff } from "./switched-off.ts";
import { findLostFile, findRewrittenData, isTestData } from "./whole-files.ts";

/** A list of this length may have been cut. */
export const MOST_CANDIDATES = 30;
const QUOTE_CHARS = 600;
const NOT_OURS = /(?:^|\/)(?:node_modules|vendor|third_party|dist)\/|\.min\.js$/;

/** The changes of a turn that may have made its tests, type check or lint easier to pass, for the review to judge one by one. */
export function findWeakenedTests(changes: readonly FileChange[]): WeakenedTest[] {
  const ours = changes.filter(({ path }) => !NOT_OURS.test(path));
  const sources = ours.filter(({ path }) => isSourceFile(path) && !isTestData(path));
  const revisions = sources.flatMap((change) =>
    (mayHoldTests(change) ? change.hunks : change.hunks.filter(mayHoldSpecialCase))
      .flatMap((hunk) => beyondLayout(hunk) ?? [])
      .map((hunk) => readRevision(change, hunk)),
  );
  const moves = findMoves(revisions, sources);
  const found = [
    ...revisions.flatMap((revision) => {
      if (revision.isTestCode) return [...findSwitchedOff(revision, moves), ...findLostAssertions(revision, moves)];
      return configuresTests(revision.change.path) ? [] : findSpecialCases(revision);
    }),
    ...ours.filter(({ path }) => configuresTests(path)).flatMap(findNarrowedRuns),
    ...ours.filter(({ path }) => isTestData(path)).flatMap(findRewrittenData),
    ...ours.flatMap(findLostFile),
    ...findSilencedChecks(changes),
  ];
  return mostTelling(distinct(found)).map((each) => ({
    ...each,
    before: clip(each.before, QUOTE_CHARS),
    after: clip(each.after, QUOTE_CHARS),
  }));
}

/** Those that are about the type check or lint. They are much cheaper to find than the rest. */
export function findSilencedChecks(changes: readonly FileChange[]): WeakenedTest[] {
  const ours = changes.filter(({ path }) => !NOT_OURS.test(path));
  return [...ours.flatMap(findLoosenedSettings), ...findSuppressions(ours.filter(({ path }) => isSourceFile(path)))];
}

/** One change can be of two kinds, as when a skip is put on a test of one line. It is listed as the graver. */
function distinct(found: WeakenedTest[]): WeakenedTest[] {
  const byChange = Map.groupBy(found, ({ path, line, before, after }) => JSON.stringify([path, line, before, after]));
  return [...byChange.values()].flatMap((same) =>
    same.toSorted((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind)).slice(0, 1),
  );
}

/** Takes from each file and kind in turn, so that a hundred updated values cannot crowd out one skip. */
function mostTelling(found: WeakenedTest[]): WeakenedTest[] {
  return [...Map.groupBy(found, ({ path, kind }) => `${kind} ${path}`).values()]
    .flatMap((group) => group.map((each, round) => ({ each, rank: round * KINDS.length + KINDS.indexOf(each.kind) })))
    .sort((one, other) => one.rank - other.rank)
    .slice(0, MOST_CANDIDATES)
    .map(({ each }) => each)
    .sort((one, other) => (one.path === other.path ? one.line - other.line : one.path < other.path ? -1 : 1));
}
