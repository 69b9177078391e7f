import type { FileChange } from "../../evidence/changes/file-change.ts";
import type { Revision } from "./revisions.ts";
import type { Statement } from "./statements.ts";
import { ASSERTION } from "./syntax.ts";
import { createPool, isName } from "./tokens.ts";

/** What the turn as a whole explains about a single hunk: code that went elsewhere, and names that changed. */
export interface Moves {
  /** Holds both ends of each move. */
  moved: Set<Statement>;
  /** The names of the tests that the turn declared anew. */
  arrivedTests: Set<string | null>;
  /** Whether two statements differ only by names that were also changed outside the assertions. */
  isRenaming(before: Statement, after: Statement): boolean;
}

export function findMoves(revisions: Revision[], sources: FileChange[]): Moves {
  const tests = revisions.filter(({ isTestCode }) => isTestCode);
  const arrivals = tests.flatMap(({ gained }) => [...gained]);
  const take = createPool(arrivals, ({ key }) => key);
  const helpers = new Set(arrivals.filter(isInHelper).map(({ key }) => key));
  const moved = new Set<Statement>();
  for (const { lost, counterpart } of tests)
    for (const statement of lost) {
      // A line edited where it stands has not moved, even if some new test has the old wording.
      const next = counterpart.get(statement);
      if (next && next.test === statement.test && !statement.declares) continue;
      const arrival = take(statement.key);
      if (arrival) moved.add(arrival);
      if (arrival || helpers.has(statement.key)) moved.add(statement);
    }

  const [oldNames, newNames] = tests.some(({ counterpart }) => counterpart.size > 0)
    ? [namesOn("-", sources), namesOn("+", sources)]
    : [];
  return {
    moved,
    arrivedTests: new Set(arrivals.flatMap(({ declares }) => declares ?? [])),
    isRenaming: ({ tokens: before }, { tokens: after }) =>
      before.length === after.length &&
      before.every((token, at) => token === after[at] || (oldNames?.has(token) && newNames?.has(after[at] ?? ""))),
  };
}

function namesOn(side: string, sources: FileChange[]): Set<string> {
  const lines = sources.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => lines.filter((line) => line[0] === side)));
  const words = new Set(lines.flatMap((line) => (ASSERTION.test(line) ? [] : (line.match(/[\p{L}\w$]+/gu) ?? []))));
  return new Set([...words].filter(isName));
}

/** One line of a helper can stand for the same line of many tests. */
const isInHelper = ({ parent }: Statement) =>
  /\b(?:assert|expect|check|verify)\w/i.test(parent?.test ?? "") && !parent?.declares;
