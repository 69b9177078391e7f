/** In the order in which they are kept when there are too many. */
export const KINDS = [
  "skipped",
  "focused",
  "special-cased",
  "failure-hidden",
  "run-narrowed",
  "types-silenced",
  "lint-silenced",
  "mocked",
  "deleted",
  "assertion-loosened",
  "assertion-removed",
  "expectation-changed",
  "input-changed",
] as const;

/** A change that may have weakened the tests, the type check or the lint. Whether it did, and whether that was asked for, is the review's call. */
export interface WeakenedTest {
  path: string;
  /** In the file as it is now. For what was removed, the line that took its place. */
  line: number;
  kind: (typeof KINDS)[number];
  /** The test's name, where the diff shows it. */
  test: string | null;
  /** The old lines, or "" if there were none. */
  before: string;
  /** The new lines, or "" if there are none. */
  after: string;
}
